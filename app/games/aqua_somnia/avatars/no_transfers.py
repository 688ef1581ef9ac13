"""What can pass to or from an avatar, by hand or through the stash: nothing."""

from app.games.aqua_somnia.avatars.avatar import is_waiting
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.card import STASH, Card, Spot
from app.world.cards.purse import Coins
from app.world.character import Character

RULE = "aqua-somnia.avatar"
POOLED = "pooled"
"""The key, in the campaign's state, of the coins that characters have put in the stash."""


def check_gift(draft: Draft, giver: Character, receiver: Character) -> None:
    """Page 10, "Pour éviter les abus"."""
    pair = giver, receiver = [_principal(draft.campaign, one) for one in (giver, receiver)]
    for one in pair:
        _require_admitted(draft, one)
    _require_apart(draft, giver.id == receiver.id or not any(one.passport for one in pair))


def check_stash(draft: Draft, card: Card, to: Spot) -> None:
    campaign = draft.campaign
    if to == STASH and card.holder in campaign.characters:
        _require_apart(draft, not is_avatar(campaign, draft.character(card.holder)))
    elif card.spot == STASH and to.holder in campaign.characters:
        _require_admitted(draft, _principal(campaign, draft.character(to.holder)))
        _require_apart(draft, may_take(campaign, draft.character(to.holder), card))


def may_take(campaign: Campaign, one: Character, card: Card) -> bool:
    """What the party won is anyone's. What someone left there is a gift from them."""
    if card.left_by is None:
        return True
    giver = campaign.characters.get(card.left_by)
    if giver and _principal(campaign, giver).id == _principal(campaign, one).id:
        return True
    return not (is_avatar(campaign, one) or (giver and is_avatar(campaign, giver)))


def stash_for(campaign: Campaign, one: Character) -> Coins:
    pooled = _pooled(campaign) if is_avatar(campaign, one) else {}
    return {id: n - pooled.get(id, 0) for id, n in campaign.purse("").coins.items()}


def pool_coins(draft: Draft, one: Character, coins: dict[str, int]) -> None:
    """Others take back what was pooled before they touch what the party won."""
    campaign, pooled = draft.campaign, _pooled(draft.campaign)
    if is_avatar(campaign, one):
        _require_admitted(draft, _principal(campaign, one))
        won, gives = stash_for(campaign, one), any(n > 0 for n in coins.values())
        takes_a_gift = any(-coins.get(id, 0) > won.get(id, 0) for id, n in pooled.items() if n)
        _require_apart(draft, not (gives or takes_a_gift))
        return
    _note_pooled(draft, {id: pooled.get(id, 0) + coins.get(id, 0) for id in {**pooled, **coins}})


def recount_pooled_coins(draft: Draft) -> None:
    """What the GM has taken from the stash is no longer pooled."""
    _note_pooled(draft, _pooled(draft.campaign))


def _note_pooled(draft: Draft, coins: dict[str, int]) -> None:
    setup, pooled = draft.campaign.setup, {id: n for id, n in coins.items() if n > 0}
    if pooled != setup.state.get(POOLED, {}):
        draft.put(setup.but(state={**setup.state, POOLED: pooled}))


def _pooled(campaign: Campaign) -> dict[str, int]:
    """Never more than the stash holds, since the GM can take from it."""
    stored, stash = campaign.setup.state.get(POOLED), campaign.purse("").coins
    noted = stored.items() if isinstance(stored, dict) else ()
    return {id: min(n, stash.get(id, 0)) for id, n in noted if isinstance(n, int)}


def _principal(campaign: Campaign, one: Character) -> Character:
    """A familiar counts as its master."""
    return campaign.characters.get(one.master, one)


def is_avatar(campaign: Campaign, one: Character) -> bool:
    """Or the familiar of one."""
    return _principal(campaign, one).passport is not None


def _require_admitted(draft: Draft, one: Character) -> None:
    draft.require(not is_waiting(one), "aqua-somnia.not-admitted", RULE, name=one.named)


def _require_apart(draft: Draft, allowed: bool) -> None:
    draft.require(allowed, "aqua-somnia.own-avatar", RULE)
