"""The sample: a fight against the clock on a drowned quay, and the adventure that follows it."""

from collections.abc import Iterable

from app.games.aqua_somnia.archetypes.familiar import add_creature
from app.games.aqua_somnia.character.actions import Turn
from app.games.aqua_somnia.character.coins import TOKEN
from app.games.aqua_somnia.content.library import library
from app.games.aqua_somnia.content.sample_layout import (
    MELEES,
    OPENING,
    OTTER,
    PALACE,
    PLANNED_FIGHTS,
    QUAY,
    STROKES,
    TOKENS,
    Placement,
    Zones,
)
from app.games.aqua_somnia.falling.sanctuaries.known import add_sanctuary, write_sanctuaries
from app.games.aqua_somnia.fights.clock import StartClock, tick
from app.games.aqua_somnia.fights.melee.engagement import engage
from app.games.aqua_somnia.fights.turns.turn_order import PassTurn
from app.games.aqua_somnia.heroes.reputation import SetReputation
from app.games.aqua_somnia.sheet import Creature, Reputation, tile_of
from app.games.aqua_somnia.terms import Bond
from app.rules.cards.money import credit
from app.rules.cards.ready_copies import add_character, add_pile, next_names
from app.rules.draft import Draft
from app.rules.turns import start_fight
from app.world.character import Character
from app.world.fights.encounter import Encounter
from app.world.scene import Layout, Scene, Token, Zone, token_id
from app.world.text import Text, Translate

Cast = dict[str, Character]


def set_sample(draft: Draft, translate: Translate) -> None:
    builder = SampleBuilder(draft, translate)
    quay = builder.draw(draft.campaign.setup.scene, "scene", QUAY)
    cast = {key: builder.place(placement, quay) for key, placement in OPENING.items()}
    cast["otter"] = _otter(draft, builder, cast["ilyas"])
    for pile in library(translate).piles.values():
        add_pile(draft, pile)
    _tell_their_past(draft, builder, cast)
    _open_the_fight(draft, builder, cast)
    _prepare_the_rest(draft, builder)


class SampleBuilder:
    def __init__(self, draft: Draft, translate: Translate) -> None:
        self._draft, self._translate = draft, translate
        self._figures = library(translate).figures

    def word(self, key: str) -> str:
        return self._translate(Text(f"aqua-somnia.sample.{key}"))

    def draw(self, scene: str, key: str, zones: Zones) -> str:
        draft = self._draft
        for place, (terrain, outline) in zones.items():
            name = self.word(place)
            draft.put(
                Zone(id=draft.new_id(), scene=scene, name=name, terrain=terrain, outline=outline)
            )
        return draft.put(Scene(id=scene, name=self.word(key), layout=Layout.ZONES)).id

    def place(self, placement: Placement, scene: str, shelf: str = "", name: str = "") -> Character:
        draft, figure = self._draft, self._figures[placement.figure]
        one = add_character(draft, figure.but(name=name or figure.name), shelf)
        draft.put(one.but(hidden=placement.hidden, veiled=placement.veiled))
        draft.write_sheet(one.id, pv=tile_of(one).pv - placement.wounds)
        id, (x, y) = token_id(scene, one.id), placement.at
        draft.put(Token(id=id, scene=scene, character=one.id, x=x, y=y))
        return draft.character(one.id)

    def shelve(self, placements: Iterable[Placement], encounter: Encounter) -> None:
        for key, figure in self._figures.items():
            kin = [placement for placement in placements if placement.figure == key]
            for placement, name in zip(kin, next_names(figure.name, (), len(kin)), strict=True):
                self.place(placement, encounter.scene, encounter.id, name)


def _otter(draft: Draft, builder: SampleBuilder, master: Character) -> Character:
    words = {key: builder.word(f"otter.{key}") for key in ("name", "trait", "passive", "weakness")}
    otter = add_creature(draft, master, Creature.model_validate(words), Bond.ORDINARY)
    x, y = OTTER
    draft.put(draft.campaign.placed[otter.id].but(x=x, y=y))
    return otter


def _tell_their_past(draft: Draft, builder: SampleBuilder, cast: Cast) -> None:
    word = builder.word
    for hero, tokens in TOKENS.items():
        credit(draft, draft.campaign.purse(cast[hero].id), {TOKEN.id: tokens})
    known = Reputation(word=word("ondine.word"), nickname=word("ondine.nickname"))
    draft.write_sheet(cast["ondine"].id, reputation=known)
    SetReputation(reputation=Reputation(word=word("group.word"), nickname=word("group"))).run(draft)
    add_sanctuary(draft, word("sanctuary"), offerings=(cast["ondine"].id, cast["maelle"].id))
    write_sanctuaries(draft, inside="")


def _open_the_fight(draft: Draft, builder: SampleBuilder, cast: Cast) -> None:
    """The Ringer has struck, so it is for the heroes to play."""
    StartClock(goal=builder.word("goal")).run(draft)
    for _ in range(STROKES):
        tick(draft)
    start_fight(draft, (one.id for one in cast.values()))
    for hero, enemy in MELEES:
        engage(draft, cast[hero], cast[enemy])
    Turn.write(draft, cast["ringer"].id, actions=0)
    PassTurn().run(draft)
    draft.note(Text("aqua-somnia.sample.opening"), icon="quill")


def _prepare_the_rest(draft: Draft, builder: SampleBuilder) -> None:
    word = builder.word
    draft.put(Scene(id=draft.new_id(), name=word("sanctuary"), talk=True))
    palace = builder.draw(draft.new_id(), "palace", PALACE)
    for key, fight in PLANNED_FIGHTS.items():
        name, notes = word(key), word(f"{key}.notes")
        encounter = Encounter(
            id=draft.new_id(), name=name, notes=notes, scene=palace, ambush=fight.ambush
        )
        builder.shelve(fight.placements, draft.put(encounter))
