"""Sets the sample on the table, in the GM's language."""

from collections.abc import Iterable

from app.games.aqua_somnia.archetypes.creatures import bring
from app.games.aqua_somnia.coins import TOKEN
from app.games.aqua_somnia.falling.sanctuaries import discover, note_sanctuaries
from app.games.aqua_somnia.fights.clock import StartClock, tick
from app.games.aqua_somnia.fights.initiative import PassTurn
from app.games.aqua_somnia.fights.melee import engage
from app.games.aqua_somnia.heroes.reputation import SetReputation
from app.games.aqua_somnia.library import library
from app.games.aqua_somnia.sample import contents
from app.games.aqua_somnia.sample.contents import Role, Zones
from app.games.aqua_somnia.tile import Creature, Reputation, tile_of, write
from app.games.aqua_somnia.turn import note_turn
from app.games.aqua_somnia.words import Bond
from app.rules.cards.money import credit
from app.rules.content.copies import enter, lay_out, next_names
from app.rules.draft import Draft
from app.rules.turns import start_fight
from app.world.character import Character
from app.world.fights.encounter import Encounter
from app.world.scene import Layout, Scene, Token, Zone, token_id
from app.world.text import Text, Translate

Cast = dict[str, Character]


def set_sample(draft: Draft, translate: Translate) -> None:
    stagehand = Stagehand(draft, translate)
    quay = stagehand.draw(draft.campaign.setup.scene, "scene", contents.QUAY)
    cast = {key: stagehand.cast(role, quay) for key, role in contents.OPENING.items()}
    cast["otter"] = _otter(draft, stagehand, cast["ilyas"])
    for pile in library(translate).piles.values():
        lay_out(draft, pile)
    _tell_their_past(draft, stagehand, cast)
    _open_the_fight(draft, stagehand, cast)
    _prepare_the_rest(draft, stagehand)


class Stagehand:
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

    def cast(self, role: Role, scene: str, shelf: str = "", name: str = "") -> Character:
        draft, figure = self._draft, self._figures[role.figure]
        one = enter(draft, figure.but(name=name or figure.name), shelf)
        draft.put(one.but(hidden=role.hidden, veiled=role.veiled))
        write(draft, one.id, pv=tile_of(one).pv - role.wounds)
        id, (x, y) = token_id(scene, one.id), role.at
        draft.put(Token(id=id, scene=scene, character=one.id, x=x, y=y))
        return draft.character(one.id)

    def shelve(self, roles: Iterable[Role], encounter: Encounter) -> None:
        for key, figure in self._figures.items():
            kin = [role for role in roles if role.figure == key]
            for role, name in zip(kin, next_names(figure.name, (), len(kin)), strict=True):
                self.cast(role, encounter.scene, encounter.id, name)


def _otter(draft: Draft, stagehand: Stagehand, master: Character) -> Character:
    words = {
        key: stagehand.word(f"otter.{key}") for key in ("name", "trait", "passive", "weakness")
    }
    otter = bring(draft, master, Creature.model_validate(words), Bond.ORDINARY)
    x, y = contents.OTTER
    draft.put(draft.campaign.placed[otter.id].but(x=x, y=y))
    return otter


def _tell_their_past(draft: Draft, stagehand: Stagehand, cast: Cast) -> None:
    word = stagehand.word
    for hero, tokens in contents.TOKENS.items():
        credit(draft, draft.campaign.purse(cast[hero].id), {TOKEN.id: tokens})
    known = Reputation(word=word("ondine.word"), nickname=word("ondine.nickname"))
    write(draft, cast["ondine"].id, reputation=known)
    SetReputation(reputation=Reputation(word=word("group.word"), nickname=word("group"))).run(draft)
    discover(draft, word("sanctuary"), offerings=(cast["ondine"].id, cast["maelle"].id))
    note_sanctuaries(draft, inside="")


def _open_the_fight(draft: Draft, stagehand: Stagehand, cast: Cast) -> None:
    """The Ringer has struck, so it is for the heroes to play."""
    StartClock(goal=stagehand.word("goal")).run(draft)
    for _ in range(contents.STROKES):
        tick(draft)
    start_fight(draft, (one.id for one in cast.values()))
    for hero, enemy in contents.MELEES:
        engage(draft, cast[hero], cast[enemy])
    note_turn(draft, cast["ringer"].id, actions=0)
    PassTurn().run(draft)
    draft.note(Text("aqua-somnia.sample.opening"), icon="quill")


def _prepare_the_rest(draft: Draft, stagehand: Stagehand) -> None:
    word = stagehand.word
    draft.put(Scene(id=draft.new_id(), name=word("sanctuary"), talk=True))
    palace = stagehand.draw(draft.new_id(), "palace", contents.PALACE)
    for key, episode in contents.EPISODES.items():
        name, notes = word(key), word(f"{key}.notes")
        encounter = Encounter(
            id=draft.new_id(), name=name, notes=notes, scene=palace, ambush=episode.ambush
        )
        stagehand.shelve(episode.roles, draft.put(encounter))
