"""Playing a card's actions from the card itself."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.libre.actions.act import Act
from app.games.libre.actions.aiming import Surroundings
from app.games.libre.actions.offers import Offering
from app.games.libre.actions.sides import aim_of
from app.games.libre.actions.uses import uses_of
from app.games.libre.blueprint.actions import OwnAction, Targets
from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.blueprint.parts import is_for
from app.games.libre.card_traits import actions_on
from app.games.libre.formulas.profile import profile
from app.rules.proposal import Proposal
from app.world.campaign import Campaign
from app.world.cards.card import Card
from app.world.character import Character
from app.world.text import Text


def actions(
    campaign: Campaign, one: Character, card: Card, target: Character | None
) -> Iterator[Proposal]:
    """Each says whom it is aimed at. The drawer has already named the card."""
    offering = Offering(profile(campaign, one))
    for use in (use for use in uses_of(offering.one) if use.card == card.id):
        form = offering.form(replace(use, subject=""), target)
        aimed = None if offering.is_aimable(form.command) else campaign.characters.get(form.target)
        yield replace(form, hint=Text("libre.card.aimed-at", name=aimed.named)) if aimed else form


def using(campaign: Campaign, card: Card, target: str) -> Act | None:
    """A card with no dice or effects of its own plays the first action that suits the target."""
    design, holder = campaign.designs[card.design], campaign.characters[card.holder]
    own = actions_on(blueprint_of(campaign), design)
    if design.dice or design.impacts or design.light.reach or not own:
        return None
    around, other = Surroundings(profile(campaign, holder)), campaign.characters.get(target)
    is_on_holder = target == holder.id

    def suits(action: OwnAction) -> bool:
        if action.target is Targets.NONE:
            return is_on_holder
        return other is not None and around.is_aimed_at(aim_of(action), other)

    action = max(own, key=lambda each: (is_for(each.side, holder), suits(each)))
    # The holder is only the default target, and an attack is never turned on it.
    is_aimed = not is_on_holder or (action.target is not Targets.NONE and suits(action))
    targets = (target,) if is_aimed else ()
    return Act(character=holder.id, action=action.name, card=card.id, targets=targets)


def needs_a_target(campaign: Campaign, card: Card) -> bool:
    act = using(campaign, card, card.holder) if card.holder in campaign.characters else None
    if act is None or act.targets:
        return False
    return blueprint_of(campaign).action(act.action).target is not Targets.NONE
