"""The dice that a fighter holds for rerolls: its allies', and those that analysis has won."""

from collections.abc import Iterator

from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.fights.equipment import narration
from app.games.aqua_somnia.rolls.reroll import RerollMeans, reroll_means
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import DiceInHand
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.text import Words
from app.world.waiting.question import Cost


def reroll_dice(campaign: Campaign, one: Character) -> Iterator[RerollMeans]:
    for effect in campaign.effects_about(one.id):
        if effect.condition == Condition.INSIGHT and effect.character == one.id:
            option = narration.reroll_by_analysis(_cost(effect, Colour.BLUE))
            yield RerollMeans(option, colour=Colour.BLUE)
        if effect.condition == Condition.CHEERING and effect.other == one.id and effect.about:
            giver, die = campaign.characters[effect.character], Colour(effect.about)
            yield RerollMeans(
                narration.reroll_by_an_ally(giver.named, die, _cost(effect, die)), colour=die
            )


def die_without_bonus(campaign: Campaign, one: Character, label: Words, die: Colour) -> DiceInHand:
    means = (*reroll_dice(campaign, one), *reroll_means(campaign, one))
    return DiceInHand(one.named, label, die, one.is_hero, means=means)


def _cost(effect: Effect, die: Colour) -> Cost:
    return Cost("effects", effect.id, ("stacks",), 1, die.label)
