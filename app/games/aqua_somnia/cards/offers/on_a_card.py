"""What each card offers its holder, beyond being moved about."""

from collections.abc import Iterator

from app.games.aqua_somnia.card_traits import HeldCard, carried
from app.games.aqua_somnia.cards.crafting.patent import CopyRecipe, Patent
from app.games.aqua_somnia.cards.crafting.recipes import Learn, is_learnt
from app.games.aqua_somnia.cards.loot.creature_cards import Release
from app.games.aqua_somnia.cards.loot.ingredients import (
    GIVE_INGREDIENTS,
    TakeIngredient,
    ingredient_quality,
    is_edible,
)
from app.games.aqua_somnia.cards.loot.searching import SearchCreature, search_qualities
from app.games.aqua_somnia.cards.loot.selling import SellCreature
from app.games.aqua_somnia.cards.loot.treasure import DrawTreasure, has_treasure
from app.games.aqua_somnia.cards.offers.action_bar import CARD_FIELDS, following_a_recipe
from app.games.aqua_somnia.cards.playing.information_and_contact import Contact, Information
from app.games.aqua_somnia.cards.playing.voyance import Voyance
from app.games.aqua_somnia.cards.playing.whistle import Whistle, called_by
from app.games.aqua_somnia.character.traits import trait_for
from app.games.aqua_somnia.terms import CardKind, Knack, Spell
from app.rules.proposal import Input, Proposal, Rank, Widget, people
from app.world.campaign import Campaign
from app.world.cards.card import Card, Place
from app.world.character import Character
from app.world.text import Text


def card_proposals(campaign: Campaign, one: Character, card: Card) -> Iterator[Proposal]:
    held = HeldCard(card, campaign.designs[card.design])
    if card.place is Place.BANK:
        return
    match held.design.kind:
        case CardKind.SPELL:
            yield from _spell(campaign, one, held)
        case CardKind.WHISTLE:
            yield _whistle(campaign, one, held)
        case CardKind.CREATURE:
            yield from _creature(one, held)
        case CardKind.RECIPE:
            yield from _recipe(campaign, one, held)
        case CardKind.PROTOTYPE:
            yield _patent(one, held)
    renders = held.design.kind in GIVE_INGREDIENTS and card.place is not Place.EQUIPPED
    if renders and trait_for(campaign, one, Knack.CRAFT):
        yield from _ingredients(one, held)


def _spell(campaign: Campaign, one: Character, held: HeldCard) -> Iterator[Proposal]:
    others = [other for other in campaign.met if other.id != one.id]
    target, spell = others[0].id if others else "", held.traits.spell
    label, card = Text(f"aqua-somnia.cards.do.{spell}"), held.card.id
    who = CARD_FIELDS.one_of("target", people(others))
    if spell is Spell.VOYANCE and others:
        see = Voyance(character=one.id, card=card, target=target)
        yield Proposal(see, label, "aqua-somnia.spell-cards", "eye", Rank.FORM, inputs=(who,))
    elif kind := {Spell.INFORMATION: Information, Spell.CONTACT: Contact}.get(spell):
        what = Input("what", Text(f"aqua-somnia.cards.input.what.{spell}"), Widget.TEXT)
        inputs = (who, what) if others else (what,)
        command = kind(character=one.id, card=card, target=target)
        yield Proposal(
            command, label, "aqua-somnia.spell-cards", held.design.icon, Rank.FORM, inputs=inputs
        )
    elif spell is Spell.BREVET:
        prototypes = (e for e in carried(campaign, one.id) if e.design.kind == CardKind.PROTOTYPE)
        yield from (_patent(one, prototype) for prototype in prototypes)


def _whistle(campaign: Campaign, one: Character, held: HeldCard) -> Proposal:
    is_out = called_by(campaign, held.card.id)
    label = Text("aqua-somnia.cards.do.send-home" if is_out else "aqua-somnia.cards.do.whistle")
    blow = Whistle(character=one.id, card=held.card.id)
    return Proposal(blow, label, "aqua-somnia.whistle", "paw")


def _creature(one: Character, held: HeldCard) -> Iterator[Proposal]:
    traits, card, rule = held.traits, held.card.id, "aqua-somnia.loot"
    sale = SellCreature(character=one.id, card=card)
    bounty = Text(f"aqua-somnia.cards.bounty.{traits.die}")
    yield Proposal(sale, Text("aqua-somnia.cards.do.sell"), rule, "coin", hint=bounty)
    *better, least = search_qualities(traits)
    finds = Text("aqua-somnia.cards.finds", quality=least.label)
    if better:
        finds = Text("aqua-somnia.cards.finds.either", quality=least.label, better=better[0].label)
    search = SearchCreature(character=one.id, card=card)
    yield Proposal(search, Text("aqua-somnia.cards.do.search"), rule, "pouch", hint=finds)
    if has_treasure(traits):
        draw = DrawTreasure(character=one.id, card=card)
        yield Proposal(draw, Text("aqua-somnia.cards.do.treasure"), rule, "chest")
    release = Release(character=one.id, card=card)
    yield Proposal(release, Text("aqua-somnia.cards.do.release"), "aqua-somnia.cards", "up")


def _ingredients(one: Character, held: HeldCard) -> Iterator[Proposal]:
    hint, rule = ingredient_quality(held).label, "aqua-somnia.ingredients"
    render = TakeIngredient(character=one.id, card=held.card.id)
    yield Proposal(render, Text("aqua-somnia.cards.do.ingredient"), rule, "leaf", hint=hint)
    if is_edible(held):
        yield Proposal(
            render.but(cooking=True), Text("aqua-somnia.cards.do.cooking"), rule, "bowl", hint=hint
        )


def _recipe(campaign: Campaign, one: Character, held: HeldCard) -> Iterator[Proposal]:
    if is_learnt(held):
        yield following_a_recipe(campaign, one, held)
    else:
        learn = Learn(character=one.id, card=held.card.id)
        yield Proposal(learn, Text("aqua-somnia.cards.do.learn"), "aqua-somnia.craft", "book")
    if held.traits.original:
        copy = CopyRecipe(character=one.id, card=held.card.id)
        yield Proposal(copy, Text("aqua-somnia.cards.do.copy"), "aqua-somnia.invent", "copy")


def _patent(one: Character, prototype: HeldCard) -> Proposal:
    patent = Patent(character=one.id, card=prototype.card.id)
    return Proposal(
        patent,
        Text("aqua-somnia.cards.do.patent", card=prototype.design.name),
        "aqua-somnia.invent",
        "quill",
    )
