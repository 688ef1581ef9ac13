"""Taking a blow in someone's place: a bodyguard, a monk, or a familiar."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.games.aqua_somnia.abilities import has
from app.games.aqua_somnia.asking import Befalls, agrees
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.words import HELD_FAST, Bond, Condition
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Count
from app.world.line import Line
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt

TANK, MONK, FAMILIAR = "aqua-somnia.archetypes", "aqua-somnia.monk", "aqua-somnia.familiar"


@dataclass(frozen=True, slots=True)
class Guard:
    name: Name
    rule: str
    relays: tuple[Name, ...] = ()
    """Those to whom a monk could pass the wound on."""


@dataclass(frozen=True, slots=True)
class Threat:
    victim: Name
    amount: int
    guards: tuple[Guard, ...]


def interpose(play: Play, threat: Threat) -> None:
    """Each guard is asked in turn, until someone takes it."""
    for guard in threat.guards:
        if taker := _taker(play, threat, guard):
            told = Text("aqua-somnia.guard.takes", name=taker, victim=threat.victim)
            play.say(Line(told, rule=guard.rule, icon="shield"))
            return play.at_end(_land, taker.character, threat.amount)
    return play.at_end(_land, threat.victim.character, threat.amount)


class Interpose(Befalls[Threat]):
    type = "aqua-somnia.interpose"
    inputs = Threat
    rule = staticmethod(interpose)

    amount: Count

    def run(self, draft: Draft) -> Threat:
        victim = draft.character(self.victim)
        return Threat(victim.named, self.amount, tuple(guards_of(draft.campaign, victim)))


def guards_of(campaign: Campaign, victim: Character) -> Iterator[Guard]:
    if has(campaign, victim.id, Condition.WARDED):
        return
    side = (one for one in campaign.fighters if one.side is victim.side and one.id != victim.id)
    allies = [one for one in side if tile_of(one).pv and not one.absent]
    unable = Condition.FRENZY, Condition.OUT_OF_CONTROL, *HELD_FAST
    able = [one for one in allies if not has(campaign, one.id, *unable)]
    yield from (Guard(o.named, TANK) for o in able if has(campaign, o.id, Condition.BODYGUARD))
    for monk in (one for one in able if has(campaign, one.id, Condition.LINKED)):
        others = (one for one in allies if one.id != monk.id and not one.hidden)
        yield Guard(monk.named, MONK, tuple(one.named for one in others))
    pets = (one for one in able if one.master == victim.id)
    yield from (Guard(o.named, FAMILIAR) for o in pets if tile_of(o).bond is not Bond.SUMMONED)


def _taker(play: Play, threat: Threat, guard: Guard) -> Name | None:
    key, relays = f"guard.{guard.name.character}", {one.character: one for one in guard.relays}
    question = Text("aqua-somnia.guard.ask", name=threat.victim, n=threat.amount)
    while True:
        take = Text("aqua-somnia.guard.take", name=guard.name)
        options = (
            Option("take", take, icon="shield", toll=threat.amount),
            *(
                Option(id, Text("aqua-somnia.guard.relay", name=name), icon="swap")
                for id, name in relays.items()
            ),
            Option("accept", Text("aqua-somnia.guard.let", name=threat.victim), icon="close"),
        )
        prompt = Prompt(guard.name.character, question, options, guard.rule, guard.rule == FAMILIAR)
        answer = str(play.ask(f"{key}.{guard.rule}.{len(relays)}", prompt).value)
        relay = relays.pop(answer, None)
        if relay is None:
            return guard.name if answer == "take" else None
        plea = Text(
            "aqua-somnia.guard.plea", name=guard.name, victim=threat.victim, n=threat.amount
        )
        if agrees(play, f"{key}.{answer}", answer, plea, MONK):
            return relay


def _land(draft: Draft, character: str, amount: int) -> None:
    draft.game.wound(draft, character, amount)
