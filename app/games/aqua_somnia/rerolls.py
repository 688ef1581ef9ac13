"""The ways to pay for a reroll, and the question that offers them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count

from app.games.aqua_somnia.dice import Colour
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.journal.change import read
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt

RULE = "aqua-somnia.reroll"
KEEP = Option("accept", Text("aqua-somnia.reroll.keep"), icon="check")


@dataclass(frozen=True, slots=True)
class Means:
    """A way to pay for a reroll, with the option's one cost."""

    option: Option
    spare: int = 0
    """What must be left afterwards: nobody rerolls their way to 0 PV."""
    colour: Colour | None = None
    """The die to throw instead of the same one."""
    payer: str = ""
    """Someone else, who has to agree."""

    def is_affordable(self, campaign: Campaign) -> int:
        [cost] = self.option.costs
        left = read(campaign, cost.collection, cost.id, cost.path)
        return int(isinstance(left, int) and left - cost.amount >= self.spare)


def chosen_means(
    play: Play, key: str, name: Name, regret: Text, hopes: Mapping[Means, Text], minor: bool = False
) -> Means | None:
    """Offers those that can be paid, each with what it may bring. None keeps the die."""

    def offered(means: Means) -> Option:
        costs = () if means.payer else means.option.costs
        return replace(means.option, detail=hopes[means], costs=costs)

    left = {m.option.id: m for m in hopes if play.look(f"{key}.{m.option.id}", m.is_affordable)}
    for asked in count():
        prompt = Prompt(name.character, regret, (*map(offered, left.values()), KEEP), RULE, minor)
        means = left.pop(str(play.ask(f"{key}.ask.{asked}", prompt).value), None)
        if means is None or not means.payer or _agrees(play, f"{key}.{means.payer}", name, means):
            break
    return means


def _agrees(play: Play, key: str, name: Name, means: Means) -> bool:
    pay = replace(means.option, id="pay", label=Text("aqua-somnia.reroll.pay"))
    refuse = Option("refuse", Text("aqua-somnia.reroll.refuse"), icon="close")
    title = Text("aqua-somnia.reroll.asked", name=name)
    return play.ask(key, Prompt(means.payer, title, (pay, refuse), RULE)).value == "pay"
