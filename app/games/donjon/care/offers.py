"""A character's own potions, and what it can do for the fallen of its side."""

from collections.abc import Iterator

from app.games.donjon.card_traits import CardKind, HeldCard
from app.games.donjon.care.bandage import Bandage
from app.games.donjon.care.potion import Use
from app.games.donjon.characters.followers import side_of
from app.games.donjon.characters.profile import Profile, profile
from app.games.donjon.health.coma import is_bleeding
from app.games.donjon.health.hit_points import state_of
from app.games.donjon.turns.movement import Move, squares_towards
from app.rules.proposal import Proposal
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def proposals(campaign: Campaign, character: Character) -> Iterator[Proposal]:
    one = profile(campaign, character)
    potions = {held.design.name: held for held in one.cards if held.kind == CardKind.POTION}
    for name, potion in potions.items():
        drink = Use(character=one.id, card=potion.card.id)
        yield Proposal(drink, Text("donjon.do.drink", card=name), "donjon.hit-points", "flask")
    remedy = next((potion for potion in potions.values() if potion.traits.healing), None)
    for ally in _fallen_allies(one):
        yield from _help(one, ally, remedy)


def _help(one: Profile, ally: Profile, remedy: HeldCard | None) -> Iterator[Proposal]:
    if squares_towards(one, ally.id):
        label = Text("donjon.do.join", name=ally.name)
        yield Proposal(Move(character=one.id, target=ally.id), label, "donjon.movement", "boot")
    if is_bleeding(ally):
        command = Bandage(character=one.id, target=ally.id)
        label = Text("donjon.do.bandage", name=ally.name)
        yield Proposal(command, label, "donjon.hit-points", "heart")
    if remedy:
        dose = Use(character=one.id, card=remedy.card.id, target=ally.id)
        label = Text("donjon.do.dose", name=ally.name, card=remedy.design.name)
        yield Proposal(dose, label, "donjon.hit-points", "flask")


def _fallen_allies(one: Profile) -> list[Profile]:
    campaign, side = one.campaign, side_of(one.campaign, one.character)
    allies = (profile(campaign, h) for h in campaign.party if h.id != one.id and h.side is side)
    return [ally for ally in allies if state_of(ally).is_fallen]
