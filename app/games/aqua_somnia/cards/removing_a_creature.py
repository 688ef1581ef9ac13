"""A creature that leaves the table, and what becomes of what it carried."""

from app.games.aqua_somnia.avatars.no_transfers import is_avatar, pool_coins
from app.games.aqua_somnia.terms import CardKind
from app.rules.cards.money import transfer
from app.rules.cards.moving import discard, hand_to, relocate
from app.rules.draft import Draft
from app.rules.turns import leave_fight
from app.world.cards.card import STASH
from app.world.character import Character
from app.world.journal.change import strings_in
from app.world.refusal import Conflict


def remove_from_play(draft: Draft, one: Character) -> None:
    """Raises `Conflict` while an open question is about it."""
    for pause in draft.campaign.pauses.values():
        if one.id in (*pause.cast, *strings_in([pause.command, pause.inputs])):
            raise Conflict("deciding", name=one.named)
    send_away(draft, one)


def send_away(draft: Draft, one: Character) -> None:
    leave_fight(draft, one.id)
    _leave_belongings(draft, one)
    draft.remove(one, *draft.campaign.belongings(one.id), *draft.campaign.attached_to(one.id))


def _leave_belongings(draft: Draft, one: Character) -> None:
    """They go to the stash, or to its master if that is an avatar."""
    campaign = draft.campaign
    heir = one.master if is_avatar(campaign, one) else ""
    for card, design in campaign.held_by(one.id):
        if design.kind == CardKind.STATE:
            discard(draft, card)
        elif heir:
            hand_to(draft, card, heir)
        else:
            giver = (one.master or one.id) if one.is_hero else None
            draft.put(relocate(draft, card, STASH).but(left_by=giver))
    for purse in (campaign.purse(one.id, banked) for banked in (False, True)):
        if one.is_hero and not heir:
            pool_coins(draft, one, purse.coins)
        transfer(draft, purse, campaign.purse(heir), purse.coins)
