"""The dice that a fighter holds for rerolls: its allies', and those that analysis has won."""

from collections.abc import Iterator

from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.rerolls import Means
from app.games.aqua_somnia.words import Condition
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.text import Text
from app.world.waiting.question import Cost, Option


def spare_dice(campaign: Campaign, one: Character) -> Iterator[Means]:
    for effect in campaign.effects_about(one.id):
        if effect.condition == Condition.INSIGHT and effect.character == one.id:
            yield _means(effect, "insight", Text("aqua-somnia.reroll.insight"), Colour.BLUE)
        if effect.condition == Condition.CHEERING and effect.other == one.id and effect.about:
            giver, die = campaign.characters[effect.character], Colour(effect.about)
            label = Text("aqua-somnia.reroll.cheered", name=giver.named, die=die.label)
            yield _means(effect, f"cheered.{giver.id}", label, die)


def _means(effect: Effect, id: str, label: Text, die: Colour) -> Means:
    cost = Cost("effects", effect.id, ("stacks",), 1, die.label)
    return Means(Option(f"reroll.{id}", label, costs=(cost,), icon="die"), colour=die)
