"""Sets the sample on the table, in the GM's language."""

from app.games.ruines.conditions import Condition
from app.games.ruines.journey.stages import plan_journey
from app.games.ruines.library import library
from app.games.ruines.sample.contents import EPISODES, OPENING, STAGES, Part
from app.games.ruines.sample.maps import BELFRY, FORD, Zones
from app.games.ruines.ties import MELEE, engage, set_stake
from app.rules.content.copies import enter, next_names
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.turns import advance, start_fight
from app.world.character import Character
from app.world.fights.encounter import Encounter
from app.world.scene import Scene, Token, Zone, token_id
from app.world.text import Text, Translate


def set_sample(draft: Draft, translate: Translate) -> None:
    stagehand = Stagehand(draft, translate)
    ford = stagehand.draw(Scene(id=draft.campaign.setup.scene, name=stagehand.word("scene")), FORD)
    cast = {key: stagehand.cast(part, ford) for key, part in OPENING.items()}
    _play_first_round(draft, cast)
    _prepare_the_rest(draft, stagehand)


class Stagehand:
    def __init__(self, draft: Draft, translate: Translate) -> None:
        self._draft, self._translate = draft, translate
        self._figures = library(translate).figures

    def word(self, key: str) -> str:
        return self._translate(Text(f"ruines.sample.{key}"))

    def draw(self, scene: Scene, zones: Zones) -> str:
        for key, (terrain, outline) in zones.items():
            id, name = self._draft.new_id(), self.word(key)
            zone = Zone(id=id, scene=scene.id, name=name, terrain=terrain, outline=outline)
            self._draft.put(zone)
        return self._draft.put(scene).id

    def cast(self, part: Part, scene: str, shelf: str = "", name: str = "") -> Character:
        figure = self._figures[part.figure]
        figure = figure.but(
            name=self.word(part.name) if part.name else name or figure.name,
            sheet={**figure.sheet, **part.sheet},
            secret=figure.secret if shelf else "",
        )
        one = enter(self._draft, figure, shelf).but(hidden=part.hidden, veiled=part.veiled)
        if part.at:
            id, (x, y) = token_id(scene, one.id), part.at
            self._draft.put(Token(id=id, scene=scene, character=one.id, x=x, y=y))
        return self._draft.put(one)

    def shelve(self, parts: tuple[Part, ...], encounter: Encounter) -> None:
        for key in dict.fromkeys(part.figure for part in parts):
            kin = [part for part in parts if part.figure == key]
            names = next_names(self._figures[key].name, (), len(kin))
            for part, name in zip(kin, names, strict=True):
                self.cast(part, encounter.scene, encounter.id, name)


def _play_first_round(draft: Draft, cast: dict[str, Character]) -> None:
    draft.note(Text("ruines.sample.opening"), icon="quill")
    start_fight(draft, (character.id for character in cast.values()))
    for hero, enemy in (("milava", "grey-wolf"), ("radomir", "raider")):
        engage(draft, cast[hero].id, cast[enemy].id)
        engage(draft, cast[enemy].id, cast[hero].id)
    set_stake(draft, cast["radomir"].id, cast["raider"].id, MELEE, 2)
    tie = Text("ruines.verdict.tie", name=cast["radomir"].named, rival=cast["raider"].named, n=2)
    draft.note(tie, rule="ruines.double-or-nothing", icon="cross")
    set_condition(draft, cast["ash-wolf"].id, Condition.BLEEDING)
    advance(draft)
    advance(draft)


def _prepare_the_rest(draft: Draft, stagehand: Stagehand) -> None:
    word = stagehand.word
    plan_journey(draft, word("journey"), STAGES)
    belfry = stagehand.draw(Scene(id=draft.new_id(), name=word("belfry"), weather="fog"), BELFRY)
    for key, episode in EPISODES.items():
        encounter = Encounter(
            id=draft.new_id(),
            name=word(key),
            notes=word(f"{key}.notes"),
            scene=belfry if episode.at_the_belfry else "",
            ambush=episode.ambush,
        )
        stagehand.shelve(episode.parts, draft.put(encounter))
