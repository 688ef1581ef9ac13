"""Many cards or creatures at once, in a time that grows only with their number."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from app.referee.commands.cards.making import checked_design
from app.referee.commands.preparation.bestiary import checked_figure
from app.rules.book.library import Figure
from app.rules.cards.money import check_coins, credit
from app.rules.cards.moving import give, own_designs, relocate
from app.rules.cards.ready_copies import add_character
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.game import Game, game_of
from app.world import limits
from app.world.caching.indexes import IndexedCollection
from app.world.campaign import Campaign
from app.world.cards.card import Design, Place, Spot
from app.world.cards.purse import Coins
from app.world.character import BESTIARY, Character
from app.world.entity import Count, Entity, Id, Json, Model, Prose
from app.world.refusal import Invalid, Missing
from app.world.text import Text

Many = Field(min_length=1, max_length=limits.IMPORTED_ROWS)
MOST_HELD = 500


class ImportDesigns(Command):
    """Adds designs to the library.

    One that has an `id` replaces that one, and so all its copies.
    """

    type = "design.import"
    open_to_the_shelved = True

    designs: Annotated[tuple[Json, ...], Many]

    def run(self, draft: Draft) -> None:
        draft.put_all([self._design(draft, body) for body in self.designs])
        draft.note(Text("spreadsheet.got.cards", n=len(self.designs)), icon="cards", secret=True)

    def _design(self, draft: Draft, body: Json) -> Design:
        body, designs = {"id": "", **body, "listed": True}, draft.campaign.designs
        design = checked_design(game_of(draft), draft.campaign, body, designs.get(str(body["id"])))
        old = draft.find(designs, design.id) if design.id else None
        return design if old else design.but(id=draft.new_id())


class CardDetails(Model):
    """How one copy of a card is kept. By default, it is as a new one is."""

    place: Place | None = None
    slot: Id = ""
    face_down: bool = False
    counters: dict[Id, Count] = Field(default_factory=dict, max_length=20)
    history: Prose = ""


class Held(CardDetails):
    design: Design
    quantity: Count = 1


class CheckedFigure(Figure):
    """From a spreadsheet, whose reader has checked its sheet and its coins. It has no cards."""


class Creature(Model):
    figure: Figure
    replaces: Id = ""
    """One of the bestiary, whose pictures it keeps."""
    held: tuple[Held, ...] = Field(default=(), max_length=MOST_HELD)
    """Cards besides the figure's, which are new and single."""
    banked: Coins = Field(default_factory=dict)
    hidden: bool | None = None
    veiled: bool | None = None
    """Without them, it stays as it was."""
    outfit: bool = False
    """It also gets what its sheet comes with, as one that is made on screen does."""


class ImportCreatures(Command):
    """Adds creatures to the bestiary, or replaces some."""

    type = "bestiary.import"
    open_to_the_shelved = True

    creatures: Annotated[tuple[Creature, ...], Many]

    def run(self, draft: Draft) -> None:
        replaced = {each.replaces for each in self.creatures} - {""}
        game, campaign = game_of(draft), draft.campaign
        if any(draft.character(id).shelf != BESTIARY for id in replaced):
            raise Missing("not-found", field="replaces")
        owned: list[Entity] = [card for card in campaign.cards.values() if card.holder in replaced]
        draft.remove(*owned, *(p for p in campaign.purses.values() if p.holder in replaced))
        hands, made = _hands(draft, self.creatures), list[Entity]()
        whole = draft.campaign
        empty = replace(
            whole,
            characters=IndexedCollection({}),
            cards=IndexedCollection({}),
            purses=IndexedCollection({}),
        )
        for creature, hand in zip(self.creatures, hands, strict=True):
            if creature.banked:
                check_coins(game, creature.banked, "banked")
            figure, old = creature.figure, campaign.characters.get(creature.replaces)
            if not isinstance(figure, CheckedFigure):
                figure = checked_figure(game, whole, figure.but(cards=()), old)
            # It is equipped in a campaign that holds nobody else, which is quick to copy.
            draft.campaign = empty.but(designs={each.design.id: each.design for each in hand})
            _enter(draft, creature, figure, hand, old)
            made += _made_in(draft.campaign, whole)
        draft.campaign = whole
        draft.put_all(made)
        told = Text("spreadsheet.got.bestiary", n=len(self.creatures))
        draft.note(told, icon="wolf", secret=True)


def check_held(game: Game, held: Held, field: str) -> None:
    """Any of the game's slots will do: a card stays where it is when its kind is changed."""
    if held.place not in (None, *game.cards.places):
        raise Invalid("invalid.choice", field=f"{field}.place")
    designs = (Design(id="", name="?", kind=str(kind.value)) for kind in game.cards.kinds)
    if held.slot and all(slot.value != held.slot for d in designs for slot in game.cards.slots(d)):
        raise Invalid("invalid.choice", field=f"{field}.slot")


def _hands(draft: Draft, creatures: tuple[Creature, ...]) -> list[tuple[Held, ...]]:
    """Each one's cards, made from the campaign's own copies of their designs."""
    hands = [(*(Held(design=d) for d in one.figure.cards), *one.held) for one in creatures]
    # A spreadsheet gives one and the same object for each card that it spells the same.
    cards = {id(each): each for hand in hands for each in hand}
    keys = {place: each.design.model_dump_json() for place, each in cards.items()}
    game, campaign, designs = game_of(draft), draft.campaign, dict[str, Design]()
    for place, each in cards.items():
        if keys[place] not in designs:
            own = campaign.designs.get(each.design.id)
            designs[keys[place]] = checked_design(game, campaign, each.design.to_json(), own)
        check_held(game, each, "held")
    owned = dict(zip(designs, own_designs(draft, list(designs.values())), strict=True))
    ready = {place: each.but(design=owned[keys[place]]) for place, each in cards.items()}
    return [tuple(ready[id(each)] for each in hand) for hand in hands]


def _enter(
    draft: Draft, creature: Creature, figure: Figure, hand: tuple[Held, ...], old: Character | None
) -> None:
    one = add_character(draft, figure, BESTIARY, old)
    hidden = one.hidden if creature.hidden is None else creature.hidden
    veiled = (one.veiled if creature.veiled is None else creature.veiled) and not one.is_hero
    if (hidden, veiled) != (one.hidden, one.veiled):
        draft.put(one.but(hidden=hidden, veiled=veiled))
    for each in hand:
        _give_held(draft, each, one.id)
    if creature.banked:
        credit(draft, draft.campaign.purse(one.id, banked=True), creature.banked)
    if creature.outfit:
        game_of(draft).sheets.starting_gear(draft, draft.character(one.id))


def _made_in(alone: Campaign, whole: Campaign) -> Iterator[Entity]:
    yield from (design for id, design in alone.designs.items() if id not in whole.designs)
    for collection in (alone.characters, alone.cards, alone.purses):
        yield from collection.values()


def _give_held(draft: Draft, held: Held, holder: str) -> None:
    card = give(draft, held.design, holder, held.quantity)
    if held.place or held.counters or held.history or held.face_down:
        handle = draft.new_id() if held.face_down else None
        kept = card.but(
            counters=card.counters | held.counters, history=held.history, face_down=handle
        )
        relocate(draft, kept, Spot(held.place, holder, held.slot) if held.place else card.spot)


COMMANDS = (ImportDesigns, ImportCreatures)
