"""What is out of play. A bestiary can hold thousands, so it is set apart once, for every seat."""

from app.world.caching.state import derived, derived_value
from app.world.campaign import Campaign
from app.world.cards.card import Card
from app.world.cards.purse import Purse


@derived_value
def shelved_ids(campaign: Campaign) -> frozenset[str]:
    return frozenset(campaign.characters).difference(one.id for one in campaign.cast)


@derived
def cards_in_play(campaign: Campaign) -> list[Card]:
    shelved = shelved_ids(campaign)
    return [card for card in campaign.cards.values() if card.holder not in shelved]


@derived
def purses_in_play(campaign: Campaign) -> list[Purse]:
    shelved = shelved_ids(campaign)
    return [purse for purse in campaign.purses.values() if purse.holder not in shelved]
