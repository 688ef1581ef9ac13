"""Characters out of play can be thousands, so a command goes over only those that it touched."""

from app.rules.draft import Draft
from app.world.caching.indexes import differences, differing
from app.world.campaign import Campaign
from app.world.cards.card import Card
from app.world.character import Character
from app.world.entity import Json


def shelved_to_review(draft: Draft) -> list[Character]:
    """Those whose sheet, cards or effects have changed, or all of them if the blueprint has."""
    before, now = draft.before, draft.campaign
    if _setup_states(before) != _setup_states(now):
        return [one for one in now.characters.values() if one.shelf]
    ids = set(differing(before.characters, now.characters))
    ids.update(card.holder for card in differences(before.cards, now.cards))
    for design in filter(before.designs.__contains__, differing(before.designs, now.designs)):
        ids.update(card.holder for card in now.where(Card, "design", design))
    ids.update(effect.character for effect in differences(before.effects, now.effects))
    return [one for id in sorted(ids) if (one := now.characters.get(id)) and one.shelf]


def _setup_states(campaign: Campaign) -> list[Json]:
    """Where the blueprint is kept. A campaign that is being opened has none."""
    return [setup.state for setup in campaign.setups.values()]
