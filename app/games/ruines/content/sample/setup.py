"""Sets the sample on the table, in the GM's language."""

from app.games.ruines.character.condition import Condition
from app.games.ruines.combat.zones.engagement import engage
from app.games.ruines.content.library import library
from app.games.ruines.content.sample.encounters import ENCOUNTERS, OPENING, STAGES, Placement
from app.games.ruines.content.sample.maps import BELFRY, FORD, Zones
from app.games.ruines.journey.stages import plan_journey
from app.games.ruines.rolls.double_or_nothing import MELEE, set_stake
from app.rules.cards.ready_copies import add_character, next_names
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.turns import advance, start_fight
from app.world.character import Character
from app.world.fights.encounter import Encounter
from app.world.scene import Scene, Token, Zone, token_id
from app.world.text import Text, Translate


def set_sample(draft: Draft, translate: Translate) -> None:
    writer = SampleWriter(draft, translate)
    ford = writer.draw(Scene(id=draft.campaign.setup.scene, name=writer.word("scene")), FORD)
    cast = {key: writer.place(placement, ford) for key, placement in OPENING.items()}
    _play_first_round(draft, cast)
    _prepare_the_rest(draft, writer)


class SampleWriter:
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

    def place(self, placement: Placement, scene: str, shelf: str = "", name: str = "") -> Character:
        figure = self._figures[placement.figure]
        figure = figure.but(
            name=self.word(placement.name) if placement.name else name or figure.name,
            sheet={**figure.sheet, **placement.sheet},
            secret=figure.secret if shelf else "",
        )
        one = add_character(self._draft, figure, shelf).but(
            hidden=placement.hidden, veiled=placement.veiled
        )
        if placement.at:
            id, (x, y) = token_id(scene, one.id), placement.at
            self._draft.put(Token(id=id, scene=scene, character=one.id, x=x, y=y))
        return self._draft.put(one)

    def shelve(self, placements: tuple[Placement, ...], encounter: Encounter) -> None:
        for key in dict.fromkeys(placement.figure for placement in placements):
            kin = [placement for placement in placements if placement.figure == key]
            names = next_names(self._figures[key].name, (), len(kin))
            for placement, name in zip(kin, names, strict=True):
                self.place(placement, encounter.scene, encounter.id, name)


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


def _prepare_the_rest(draft: Draft, writer: SampleWriter) -> None:
    word = writer.word
    plan_journey(draft, word("journey"), STAGES)
    belfry = writer.draw(Scene(id=draft.new_id(), name=word("belfry"), weather="fog"), BELFRY)
    for key, planned in ENCOUNTERS.items():
        encounter = Encounter(
            id=draft.new_id(),
            name=word(key),
            notes=word(f"{key}.notes"),
            scene=belfry if planned.at_the_belfry else "",
            ambush=planned.ambush,
        )
        writer.shelve(planned.placements, draft.put(encounter))
