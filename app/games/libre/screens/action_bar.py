"""Which of a character's actions get the large buttons, which the small, and which only a form."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.libre.actions.offers import Offering
from app.games.libre.actions.sides import aim_of
from app.games.libre.actions.uses import Use, uses_of
from app.games.libre.blueprint.actions import Targets
from app.games.libre.formulas.profile import Profile, profile
from app.games.libre.rolls import offers as rolls
from app.games.libre.turns import offers as turns
from app.games.libre.turns.turn import actions_left
from app.rules.proposal import Proposal, Rank
from app.world.campaign import Campaign
from app.world.cards.card import Place
from app.world.character import Character
from app.world.text import Text

LARGE_BUTTONS = 3
SMALL_BUTTONS = 6


def buttons(campaign: Campaign, character: Character, target: Character | None) -> list[Proposal]:
    one = profile(campaign, character)
    plain = list(rolls.proposals(campaign, character))
    ending = list(turns.proposals(campaign, character))
    if not (uses := list(uses_of(one))):
        return [*plain, *ending]
    is_spent = bool(ending) and not any(use.action.takes and _can_play(one, use) for use in uses)
    if is_spent:
        ending = [replace(each, rank=Rank.MAIN) for each in ending]
    own = list(_ranked(Offering(one), uses, target, is_spent))
    room = LARGE_BUTTONS - sum(each.rank is Rank.MAIN for each in (*own, *ending))
    plain = [
        each if n < room and not is_spent else replace(each, rank=Rank.QUICK)
        for n, each in enumerate(plain)
    ]
    return [*ending, *own, *plain]


def _ranked(
    offering: Offering, uses: list[Use], target: Character | None, is_spent: bool
) -> Iterator[Proposal]:
    """In a fight, the large buttons are for what has a target, and then for ending the turn."""
    one, ordered = offering.one, sorted(uses, key=lambda use: _unlikeliness(offering, use, target))
    shared = {use.action.name for use in uses if use.fields}
    large, small, has_aimed = 0 if is_spent else LARGE_BUTTONS, SMALL_BUTTONS, False
    for use in ordered:
        is_aimed = use.action.target is not Targets.NONE
        is_shown = (
            _suits(offering, use, target)
            and use.action.name not in shared
            and (not is_spent or _can_play(one, use))
        )
        is_minor = has_aimed and not is_aimed and one.campaign.is_fighting(one.character.id)
        if is_shown and large and not is_minor:
            large, has_aimed = large - 1, has_aimed or is_aimed
            yield offering.button(use, Rank.MAIN, target)
        elif is_shown and small:
            small -= 1
            button = offering.button(use, Rank.QUICK, target)
            is_a_skill = use.field and use.subject and not is_aimed
            yield replace(button, label=Text("plain", text=use.subject)) if is_a_skill else button
        else:
            yield offering.button(use, Rank.FORM)


def _suits(offering: Offering, use: Use, target: Character | None) -> bool:
    if use.action.target is Targets.NONE:
        return True
    return target is not None and offering.around.is_aimed_at(aim_of(use.action), target)


def _unlikeliness(offering: Offering, use: Use, target: Character | None) -> tuple[bool, ...]:
    """Sorts the likeliest first. Among equals, cards come before the sheet."""
    one, around, action = offering.one, offering.around, use.action
    is_aimed = action.target is not Targets.NONE
    is_fighting = one.campaign.is_fighting(one.character.id)
    dues = ((gauge, use.worth(one, formula) or 0) for gauge, formula in action.cost.items())
    is_stowed = use.held is not None and use.held[0].place is not Place.EQUIPPED
    return (
        action.when_down != one.is_down,
        is_aimed != is_fighting,
        any(due > one.values.get(gauge, 0) for gauge, due in dues),
        is_aimed and target is not None and not around.is_within(around.range_of(use), target),
        is_stowed and action.card != "power",
        bool(use.row) and not is_aimed,
    )


def _can_play(one: Profile, use: Use) -> bool:
    left = actions_left(one.campaign, one.character.id)
    return (use.action.when_down or not one.is_down) and (left is None or use.action.takes <= left)
