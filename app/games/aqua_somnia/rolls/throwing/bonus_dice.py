"""The dice thrown beside a character's own: a bonus keeps the best, and a malus the worst."""

from app.games.aqua_somnia.character.conditions import Condition, unfelt_states
from app.rules.book.labels import Labelled
from app.rules.draft import Draft
from app.rules.effects import condition_id, condition_on, count_down, modifiers_on, set_condition
from app.world.character import Character
from app.world.effect import Effect, Until

MOST_AT_ONCE = 3
"""More would hardly change the odds. Those that serve once are kept for the next roll."""


class RollType(Labelled, prefix="aqua-somnia.boosted"):
    """What a modifier applies to. Each of its points is one die."""

    ACTION = "action"
    COMBAT = "combat"


def take_extra_dice(draft: Draft, one: Character, roll: RollType) -> tuple[int, int]:
    """How many bonus dice and how many malus dice go with a roll. They cancel one another."""
    campaign = draft.campaign
    idle = {held.card.id for held in unfelt_states(campaign, one)}
    net = sum(term.amount for to, term in modifiers_on(campaign, one.id, idle) if to == roll)
    dice = [each for each in campaign.effects_on(one.id) if each.condition == Condition.BONUS_DIE]
    net += sum(die.until is not Until.CLEARED for die in dice)
    for single in (die for die in dice if die.until is Until.CLEARED):
        taken = max(0, min(single.stacks, MOST_AT_ONCE - net))
        net += taken
        if taken < single.stacks:
            draft.put(single.but(stacks=single.stacks - taken))
        else:
            draft.remove(single)
    count_down(draft, Until.ROLL, one.id)
    return max(0, min(net, MOST_AT_ONCE)), max(0, min(-net, MOST_AT_ONCE))


def add_bonus_die(draft: Draft, character: str) -> None:
    _set_apart(draft, draft.campaign.effects_on(character))
    held = condition_on(draft.campaign, character, Condition.BONUS_DIE)
    set_condition(
        draft, character, Condition.BONUS_DIE, stacks=min(held.stacks + 1, 99) if held else 1
    )


def set_lasting_dice_apart(draft: Draft) -> None:
    """A die that was given a duration leaves the stack of those that serve once."""
    _set_apart(draft, draft.campaign.effects_of_kind(Condition.BONUS_DIE))


def _set_apart(draft: Draft, effects: list[Effect]) -> None:
    for stack in effects:
        is_the_stack = stack.id == condition_id(stack.character, Condition.BONUS_DIE)
        if is_the_stack and stack.until is not Until.CLEARED:
            draft.remove(stack)
            draft.put(stack.but(id=draft.new_id(), stacks=1))
            if stack.stacks > 1:
                set_condition(draft, stack.character, stack.condition, stacks=stack.stacks - 1)
