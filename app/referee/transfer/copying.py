"""Copies chosen things from one of a GM's campaigns into another."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pydantic import JsonValue

from app.referee.decide import Context, Outcome, finish_draft, new_draft
from app.rules.draft import Draft
from app.rules.game import Game, game_of
from app.rules.shared.roll_tables import tables_of
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.character import AWAY, BESTIARY, Character, Passport
from app.world.entity import Entity, Id, Model
from app.world.journal.entry import Kind
from app.world.queries.features import features_on
from app.world.refusal import Invalid, Missing
from app.world.scene import Scene, on_scene
from app.world.seats.seat import Seat
from app.world.text import Text, Words

ALL = "*"
WORD = re.compile(r"[0-9a-z]+")
"""An id that is made of others, such as a purse's, joins them with something else."""


class Picks(Model):
    """Ids from the other campaign. "*" is all that a group offers."""

    heroes: tuple[Id, ...] = ()
    adversaries: tuple[Id, ...] = ()
    cards: tuple[Id, ...] = ()
    piles: tuple[Id, ...] = ()
    scenes: tuple[Id, ...] = ()
    tables: tuple[Id, ...] = ()
    house_rules: tuple[Id, ...] = ()


def copyable(source: Campaign, game: Game) -> dict[str, dict[str, Words]]:
    """The names of what can be picked, by group. Another game lends only what has no rules."""
    scenes: dict[str, Words] = {id: scene.name for id, scene in source.scenes.items()}
    if source.setup.game != game.id:
        return {"scenes": scenes, "tables": {id: t.name for id, t in source.roll_tables.items()}}
    kept = [one for one in source.characters.values() if one.shelf != AWAY and not one.master]
    edited = {*source.setup.tables, *source.roll_tables}
    rules = {s.id: s.label for s in game.book.settings if s.id in source.setup.house_rules}
    return {
        "heroes": {one.id: one.name for one in kept if one.is_hero},
        "adversaries": {one.id: one.name for one in kept if not one.is_hero},
        "cards": {id: design.name for id, design in source.designs.items() if design.listed},
        "piles": {id: pile.name for id, pile in source.piles.items()},
        "scenes": scenes,
        "tables": {id: t.title for id, t in tables_of(game, source).items() if id in edited},
        "house_rules": {**rules, **game.book.copyable_state},
    }


def copy_from(
    campaign: Campaign, seat: Seat, source: Campaign, picks: Picks, context: Context
) -> Outcome:
    draft = new_draft(campaign, seat, context)
    _copy(draft, source, picks)
    return finish_draft(campaign, draft, context)


def _copy(draft: Draft, source: Campaign, picks: Picks) -> None:
    """The copies are new things. A rule table or a house rule replaces this campaign's."""
    chosen, draft.kind = _resolved(picks, copyable(source, game_of(draft))), Kind.EDIT
    originals = list(_Originals(draft, source, chosen))
    ids = _same_designs(draft.campaign, originals)
    for id in sorted(each.id for each in originals if WORD.fullmatch(each.id)):
        ids[id] = ids.get(id) or draft.new_id()
    copies = (type(each).model_validate(_renamed(each.to_json(), ids)) for each in originals)
    here = draft.campaign.designs
    draft.put_all(c for c in copies if c.id not in here or getattr(c, "listed", False))
    setup, theirs = draft.campaign.setup, source.setup
    tables = {id: theirs.tables[id] for id in chosen.tables if id in theirs.tables}
    state = {
        id: theirs.state[id]
        for id in chosen.house_rules
        if id in game_of(draft).book.copyable_state
    }
    rules = {id: theirs.house_rules[id] for id in chosen.house_rules if id not in state}
    draft.put(setup.but(tables=setup.tables | tables, house_rules=setup.house_rules | rules))
    for key, value in state.items():
        game_of(draft).book.copy_state(draft, key, value)
    count = sum(len(ids) for _, ids in chosen)
    draft.note(Text("copying.done", n=count, campaign=theirs.name), icon="copy", secret=True)


@dataclass(frozen=True)
class _Originals:
    """All that the picks need, as it is to arrive, but still under its old ids."""

    draft: Draft
    source: Campaign
    picks: Picks

    def __iter__(self) -> Iterator[Entity]:
        source, picks = self.source, self.picks
        characters = {*picks.heroes, *picks.adversaries}
        characters |= {id for id, one in source.characters.items() if one.master in characters}
        carriers = characters | self._chests()
        holders = carriers | {*picks.piles}
        cards = [card for card in source.cards.values() if card.holder in holders]
        listed, piles = {*picks.cards}, {*picks.piles}
        for id in sorted({*listed, *(card.design for card in cards)}):
            yield source.designs[id].but(listed=id in listed)
        for card in cards:
            deck = card.deck if card.deck in piles else ""
            handle = card.face_down and self.draft.new_id()
            yield card.but(deck=deck, face_down=handle, moved=self.draft.seq)
        yield from (self._character(source.characters[id]) for id in sorted(characters))
        yield from (purse for purse in source.purses.values() if purse.holder in carriers)
        yield from (
            effect
            for effect in source.effects.values()
            if effect.character in characters and source.characters[effect.character].is_hero
            if effect.other in ("", *characters) and effect.about not in source.zones
        )
        yield from (source.piles[id] for id in picks.piles)
        yield from (source.roll_tables[id] for id in picks.tables if id in source.roll_tables)
        for id in picks.scenes:
            yield from self._scene(source.scenes[id])

    def _chests(self) -> set[str]:
        """Another game knows neither their cards nor their coins."""
        scenes = self.picks.scenes if self.source.setup.game == game_of(self.draft).id else ()
        return {each.id for id in scenes for each in features_on(self.source, id)}

    def _character(self, one: Character) -> Character:
        """A hero comes into play, for anyone to pick. An adversary goes to the bestiary."""
        one = one.but(player=None, lent_to=None, absent=False, hidden=False, shelf="")
        one = one.but(searched=False)
        if one.passport:
            id = f"{self.draft.campaign.id}-{self.draft.new_id()}"
            one = one.but(passport=Passport(id=id, is_copy=True))
        rested = game_of(self.draft).sheets.rested_in(self.source, one)
        return one if one.is_hero else one.but(shelf=BESTIARY, sheet=rested)

    def _scene(self, scene: Scene) -> Iterator[Entity]:
        """Under unbroken fog, with nobody there, and without what only its own game knows."""
        source, game = self.source, game_of(self.draft)
        terrains = [terrain.id for terrain in game.map.terrains] or [""]
        if source.setup.game != game.id:
            borders = {key: border.but(skill="") for key, border in scene.borders.items()}
            scene = scene.but(weather="", borders=borders)
        yield scene
        for zone in on_scene(source.zones, scene):
            yield zone if zone.terrain in terrains else zone.but(terrain=terrains[0])
        yield from (*on_scene(source.walls, scene), *on_scene(source.doors, scene))
        yield from on_scene(source.lights, scene)
        for feature in features_on(source, scene.id):
            shut = feature.but(opened=False)
            yield shut if source.setup.game == game.id else shut.but(mechanism=None)
        yield from (
            each.but(author=self.draft.seat.id) for each in on_scene(source.drawings, scene)
        )


def _resolved(picks: Picks, offered: Mapping[str, Mapping[str, Words]]) -> Picks:
    chosen = {}
    for group, ids in picks:
        known = offered.get(group, {})
        chosen[group] = tuple(known if ALL in ids else dict.fromkeys(ids))
        if any(id not in known for id in chosen[group]):
            raise Missing("not-found", field=group)
    if not any(chosen.values()):
        raise Invalid("copying.nothing")
    return picks.but(**chosen)


def _same_designs(campaign: Campaign, originals: list[Entity]) -> dict[str, str]:
    """A design that the campaign already has is not doubled."""

    def content(design: Design) -> str:
        return design.model_dump_json(exclude={"id", "listed"})

    own = {content(design): design.id for design in campaign.designs.values()}
    designs = (each for each in originals if isinstance(each, Design))
    return {each.id: id for each in designs if (id := own.get(content(each)))}


def _renamed(value: JsonValue, ids: Mapping[str, str]) -> JsonValue:
    """A game's sheet may name a card or a character anywhere."""
    match value:
        case str():
            return WORD.sub(lambda word: ids.get(word[0], word[0]), value)
        case dict():
            return {str(_renamed(key, ids)): _renamed(item, ids) for key, item in value.items()}
        case list():
            return [_renamed(item, ids) for item in value]
    return value
