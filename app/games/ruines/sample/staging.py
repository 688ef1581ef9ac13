"""Sets the sample on the table, in the GM's language."""

from collections.abc import Callable
from typing import Any

from app.games.ruines.conditions import Condition
from app.games.ruines.gear import Traits, new_card
from app.games.ruines.sample.contents import ADVERSARIES, GEAR, HEROES, ZONES
from app.games.ruines.sheet import AdversarySheet, HeroSheet
from app.games.ruines.ties import MELEE, engage, set_stake
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.turns import advance, start_fight
from app.world.card import Design
from app.world.character import Character, Side
from app.world.entity import Json
from app.world.scene import Token, Zone, token_id
from app.world.text import Text, Translate

Word = Callable[[str], str]


def set_sample(draft: Draft, translate: Translate) -> None:
    def word(key: str) -> str:
        return translate(Text(f"ruines.sample.{key}"))

    scene = draft.put(draft.campaign.scenes[draft.campaign.setup.scene].but(name=word("scene")))
    for key, (terrain, outline) in ZONES.items():
        zone = {"name": word(key), "terrain": terrain, "outline": outline}
        draft.put(Zone.model_validate({"id": draft.new_id(), "scene": scene.id, **zone}))
    cast = {name: _hero(draft, word, name) for name in HEROES}
    cast |= {key: _adversary(draft, word, key) for key in ADVERSARIES}
    _play_first_round(draft, cast)


def _play_first_round(draft: Draft, cast: dict[str, Character]) -> None:
    draft.note(Text("ruines.sample.opening"), icon="quill")
    start_fight(draft, (character.id for character in cast.values()))
    for hero, enemy in (("Milava", "grey-wolf"), ("Radomir", "raider")):
        engage(draft, cast[hero].id, cast[enemy].id)
        engage(draft, cast[enemy].id, cast[hero].id)
    set_stake(draft, cast["Radomir"].id, cast["raider"].id, MELEE, 2)
    tie = Text("ruines.verdict.tie", name=cast["Radomir"].named, rival=cast["raider"].named, n=2)
    draft.note(tie, rule="ruines.double-or-nothing", icon="cross")
    set_condition(draft, cast["ash-wolf"].id, Condition.BLEEDING)
    advance(draft)
    advance(draft)


def _hero(draft: Draft, word: Word, name: str) -> Character:
    given = HEROES[name]
    flaws = {f"{nth}_flaw": word(f"{name.lower()}.{nth}-flaw") for nth in ("first", "second")}
    sheet = HeroSheet.model_validate({**given["sheet"], **flaws, "levels": given["levels"]})
    hero = _enter(draft, name, Side.HERO, sheet.to_json(), given)
    for key in given["gear"]:
        traits = dict(GEAR[key].get("traits", {}))
        if "feat" in traits:
            traits["feat"] = {**traits["feat"], "name": word(f"{key}.feat")}
        fields = {**GEAR[key], "traits": Traits.model_validate(traits).to_json()}
        design = draft.put(Design(id=draft.new_id(), name=word(key), **fields))
        draft.put(new_card(draft.new_id(), design, hero.id, draft.campaign))
    return hero


def _adversary(draft: Draft, word: Word, key: str) -> Character:
    given = ADVERSARIES[key]
    arms = {
        arm: word(given["sheet"][arm]) for arm in ("weapon", "missile") if arm in given["sheet"]
    }
    sheet = AdversarySheet.model_validate({**given["sheet"], **arms})
    return _enter(draft, word(key), Side.ADVERSARY, sheet.to_json(), given)


def _enter(draft: Draft, name: str, side: Side, sheet: Json, given: dict[str, Any]) -> Character:
    character = Character(id=draft.new_id(), name=name, side=side, icon=given["icon"], sheet=sheet)
    (x, y), scene = given["at"], draft.campaign.setup.scene
    id = token_id(scene, character.id)
    draft.put(Token(id=id, scene=scene, character=character.id, x=x, y=y))
    return draft.put(character.but(hidden=given.get("hidden", False)))
