"""What each card offers its holder, beyond being moved about."""

from collections.abc import Iterator

from app.games.aqua_somnia.abilities import trait_for
from app.games.aqua_somnia.belongings import creatures, forms, loot, using, whistles
from app.games.aqua_somnia.belongings.holding import carried, worded
from app.games.aqua_somnia.belongings.recipes import (
    CRAFT,
    INVENT,
    CopyRecipe,
    Learn,
    Patent,
    is_learnt,
)
from app.games.aqua_somnia.belongings.voices import Contact, Information
from app.games.aqua_somnia.inputs import people
from app.games.aqua_somnia.traits import Held
from app.games.aqua_somnia.words import Kind, Knack, Spell
from app.rules.proposal import Input, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.cards.card import Card, Place
from app.world.character import Character


def proposals(campaign: Campaign, one: Character, card: Card) -> Iterator[Proposal]:
    held = Held(card, campaign.designs[card.design])
    if card.place is Place.BANK:
        return
    match held.design.kind:
        case Kind.SPELL:
            yield from _spell(campaign, one, held)
        case Kind.WHISTLE:
            yield _whistle(campaign, one, held)
        case Kind.CREATURE:
            yield from _creature(one, held)
        case Kind.RECIPE:
            yield from _recipe(campaign, one, held)
        case Kind.PROTOTYPE:
            yield _patent(one, held)
    renders = held.design.kind in loot.RENDERABLE and card.place is not Place.EQUIPPED
    if renders and trait_for(campaign, one, Knack.CRAFT):
        yield from _renderings(one, held)


def _spell(campaign: Campaign, one: Character, held: Held) -> Iterator[Proposal]:
    others = [other for other in campaign.cast if other.id != one.id]
    target, spell = others[0].id if others else "", held.traits.spell
    label, card = worded(f"do.{spell}"), held.card.id
    who = forms.ask("target", Widget.ONE_OF, people(others))
    if spell is Spell.VOYANCE and others:
        see = using.Voyance(character=one.id, card=card, target=target)
        yield Proposal(see, label, using.RULE, "eye", Rank.FORM, inputs=(who,))
    elif kind := {Spell.INFORMATION: Information, Spell.CONTACT: Contact}.get(spell):
        what = Input("what", worded(f"input.what.{spell}"), Widget.TEXT)
        inputs = (who, what) if others else (what,)
        command = kind(character=one.id, card=card, target=target)
        yield Proposal(command, label, using.RULE, held.design.icon, Rank.FORM, inputs=inputs)
    elif spell is Spell.BREVET:
        prototypes = (e for e in carried(campaign, one.id) if e.design.kind == Kind.PROTOTYPE)
        yield from (_patent(one, prototype) for prototype in prototypes)


def _whistle(campaign: Campaign, one: Character, held: Held) -> Proposal:
    is_out = whistles.called_by(campaign, held.card.id)
    label = worded("do.send-home" if is_out else "do.whistle")
    blow = whistles.Whistle(character=one.id, card=held.card.id)
    return Proposal(blow, label, whistles.RULE, "paw")


def _creature(one: Character, held: Held) -> Iterator[Proposal]:
    traits, card, rule = held.traits, held.card.id, creatures.RULE
    sale, bounty = loot.SellCreature(character=one.id, card=card), worded(f"bounty.{traits.die}")
    yield Proposal(sale, worded("do.sell"), rule, "coin", hint=bounty)
    *better, least = loot.finds_on(traits)
    finds = worded("finds", quality=least.label)
    if better:
        finds = worded("finds.either", quality=least.label, better=better[0].label)
    search = loot.SearchCreature(character=one.id, card=card)
    yield Proposal(search, worded("do.search"), rule, "pouch", hint=finds)
    if loot.hoards(traits):
        draw = loot.DrawTreasure(character=one.id, card=card)
        yield Proposal(draw, worded("do.treasure"), rule, "chest")
    release = creatures.Release(character=one.id, card=card)
    yield Proposal(release, worded("do.release"), "aqua-somnia.cards", "up")


def _renderings(one: Character, held: Held) -> Iterator[Proposal]:
    hint, rule = loot.yield_of(held).label, "aqua-somnia.ingredients"
    render = loot.Render(character=one.id, card=held.card.id)
    yield Proposal(render, worded("do.ingredient"), rule, "leaf", hint=hint)
    if loot.is_game(held):
        yield Proposal(render.but(cooking=True), worded("do.cooking"), rule, "bowl", hint=hint)


def _recipe(campaign: Campaign, one: Character, held: Held) -> Iterator[Proposal]:
    if is_learnt(held):
        yield forms.follow(campaign, one, held)
    else:
        learn = Learn(character=one.id, card=held.card.id)
        yield Proposal(learn, worded("do.learn"), CRAFT, "book")
    if held.traits.original:
        copy = CopyRecipe(character=one.id, card=held.card.id)
        yield Proposal(copy, worded("do.copy"), INVENT, "copy")


def _patent(one: Character, prototype: Held) -> Proposal:
    patent = Patent(character=one.id, card=prototype.card.id)
    return Proposal(patent, worded("do.patent", card=prototype.design.name), INVENT, "quill")
