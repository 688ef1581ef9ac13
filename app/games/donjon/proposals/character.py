"""Everything that one character could do now, the likeliest first."""

from collections.abc import Iterator

from app.games.donjon import dealing, encumbrance, health, turn
from app.games.donjon.care import Bandage, Bleed, Use
from app.games.donjon.death import Revive
from app.games.donjon.followers import camp_of
from app.games.donjon.gear import Kind
from app.games.donjon.health import State, is_bleeding, state_of
from app.games.donjon.movement import Move, approach
from app.games.donjon.profile import Profile, profile
from app.games.donjon.proposals import fighting, forms
from app.rules.proposal import Proposal, Rank
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def proposals(campaign: Campaign, character: Character) -> Iterator[Proposal]:
    """A form is found by its command's type, so the forms come first."""
    if character.absent:
        return
    one, so_far = profile(campaign, character), turn.turn_of(campaign, character.id)
    if state_of(one) is State.STANDING:
        yield from forms.proposals(one, outside_a_fight=not so_far)
    if so_far:
        yield from fighting.proposals(one, so_far)
    elif is_bleeding(one):
        yield Proposal(Bleed(character=one.id), Text("donjon.do.bleed"), health.RULE, "drop")
    if state_of(one) is State.DEAD:
        yield Proposal(Revive(character=one.id), Text("donjon.do.revive"), health.RULE, "heart")
    yield from _care(one)
    if dealing.awaits_cards(one):
        deal, rank = dealing.Deal(character=one.id), Rank.MINOR if so_far else Rank.MAIN
        label, hint = Text("donjon.do.deal"), Text("donjon.hint.deal", n=dealing.room_of(one))
        yield Proposal(deal, label, encumbrance.RULE, "cards", rank, hint)
    if over := encumbrance.excess(one):
        shed = encumbrance.Shed(character=one.id)
        yield Proposal(shed, Text("donjon.do.shed", n=over), encumbrance.RULE, "trash")


def _care(one: Profile) -> Iterator[Proposal]:
    """Its own potions, and what it can do for the fallen of its side."""
    potions = {h.design.name: h for h in one.cards if h.design.kind == Kind.POTION}
    for name, held in potions.items():
        drink = Use(character=one.id, card=held.card.id)
        yield Proposal(drink, Text("donjon.do.drink", card=name), health.RULE, "flask")
    remedy = next((held for held in potions.values() if held.traits.healing), None)
    for friend in _fallen_friends(one):
        if approach(one, friend.id):
            move = Move(character=one.id, target=friend.id)
            yield Proposal(move, Text("donjon.do.join", name=friend.name), turn.RULE, "boot")
        if is_bleeding(friend):
            bandage = Bandage(character=one.id, target=friend.id)
            label = Text("donjon.do.bandage", name=friend.name)
            yield Proposal(bandage, label, health.RULE, "heart")
        if remedy:
            dose = Use(character=one.id, card=remedy.card.id, target=friend.id)
            label = Text("donjon.do.dose", name=friend.name, card=remedy.design.name)
            yield Proposal(dose, label, health.RULE, "flask")


def _fallen_friends(one: Profile) -> list[Profile]:
    campaign, camp = one.campaign, camp_of(one.campaign, one.character)
    friends = (profile(campaign, h) for h in campaign.party if h.id != one.id and h.side is camp)
    return [friend for friend in friends if state_of(friend) in (State.GROUNDED, State.COMA)]
