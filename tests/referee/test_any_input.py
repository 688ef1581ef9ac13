"""Any command, with any values, gives an outcome or a refusal, and leaves a readable campaign."""

from enum import Enum
from functools import cache
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.games import GAMES
from app.games.ruines.sheet import AdversarySheet, HeroSheet
from app.referee.command_registry import command_types
from app.rules.command import Access
from app.world.campaign import ENTITIES
from app.world.refusal import Refusal
from tests.helpers.memory import invariants
from tests.helpers.memory.table import Table

GAME = GAMES["ruines"]
SENDABLE = {name: c for name, c in command_types(GAME).items() if c.access is not Access.REFEREE}

NUMBERS = st.sampled_from([0, 1, 2, 3, 12, -1, 99, 999, -999, 9999, 10_000, 2**63, 0.5])
WORDS = st.sampled_from(["", " ", "a", "gm", "{x}", "%s", "\0", "\ud800", "é" * 80, "/r 2d6", "d0"])
JUNK = st.recursive(
    st.none() | st.booleans() | NUMBERS | WORDS | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)


@cache
def paused_sample():
    """Irka is deciding about a missed shot; Milava's player is free to act."""
    table = Table(sample=True)
    player = table.join("Inès", table.id("Milava"))
    table.do("ruines.shot", character=table.id("Irka"), target=table.id("Gorvak"), dice=[1, 12])
    return table, player


def among(*groups):
    return st.sampled_from([each for group in groups for each in group])


def records(**fields):
    return st.fixed_dictionaries({}, optional=fields)


@cache
def plausible():
    """For each name of a field, values that get past validation and reach the rules."""
    table, _ = paused_sample()
    ids = {name: among(table.campaign.collection(name) or ["none"]) for name in ENTITIES}
    someone, people = ids["characters"], st.lists(ids["characters"], max_size=4)
    conditions, targets, kinds, weathers, skills = (
        among(choice.value for choice in choices)
        for choices in (
            GAME.effects.conditions, GAME.effects.modifier_targets, GAME.cards.kinds,
    GAME.map.weathers, GAME.map.skills
        )
    )  # fmt: skip
    impact = st.fixed_dictionaries(
        {"kind": among(["wound", "heal", "afflict", "cure", "modify"]), "condition": conditions},
        optional={"amount": NUMBERS, "target": targets, "lasts": NUMBERS},
    )
    traits = records(damage=NUMBERS, ammunition=NUMBERS, reach=among(["bow", "thrown"]))
    point = st.lists(NUMBERS | st.floats(-20, 20), min_size=2, max_size=2)
    sheet = sorted({*HeroSheet.model_fields, *AdversarySheet.model_fields, "levels.tir"})
    return {
        **dict.fromkeys(["character", "target"], someone),
        **dict.fromkeys(["characters", "others", "fighters", "order"], people),
        **dict.fromkeys(["card", "weapon"], ids["cards"]),
        **dict.fromkeys(["zone", "other"], ids["zones"]),
        **dict.fromkeys(["seat", "to"], ids["seats"]),
        **dict.fromkeys(["name", "text", "expr", "source"], WORDS),
        **{name: ids[f"{name}s"] for name in ("token", "effect")},
        "question": among([table.questions[0].id]),
        "option": among(table.options),
        "shares": st.dictionaries(ids["cards"] | among(["vaillance"]), NUMBERS, max_size=2),
        "attacks": st.dictionaries(someone, someone, max_size=3),
        "field": among(["name", "icon", "secret", "side", "sheet"], (f"sheet.{f}" for f in sheet)),
        "value": NUMBERS | WORDS | JUNK,
        "sheet": st.dictionaries(among(sheet), NUMBERS, max_size=2),
        "design": records(name=WORDS, kind=kinds, traits=traits, impacts=st.lists(impact)),
        "counters": records(wear=NUMBERS, ammunition=NUMBERS, thrown=NUMBERS),
        "impact": impact,
        "point": point,
        "outline": st.lists(point, min_size=3, max_size=5),
        "prediction": st.lists(NUMBERS, max_size=3),
        "terrain": among(terrain.id for terrain in GAME.map.terrains),
        "weather": weathers,
        "skill": skills,
    }


@cache
def bodies(name):
    def values(name, field):
        kinds = (field.annotation, *get_args(field.annotation))
        for kind in kinds:
            if isinstance(kind, type) and issubclass(kind, Enum):
                return among(member.value for member in kind)
        return plausible().get(name, st.booleans() if bool in kinds else NUMBERS)

    fields = SENDABLE[name].model_fields
    needed = {key: values(key, field) for key, field in fields.items() if field.is_required()}
    optional = {key: values(key, field) for key, field in fields.items() if key not in needed}
    sound = st.fixed_dictionaries(needed, optional=optional)
    spoilt = st.builds(lambda body, key, junk: {**body, key: junk}, sound, among(fields), JUNK)
    return st.one_of(sound, sound.map(dict), spoilt)


@pytest.mark.parametrize("name", SENDABLE)
@settings(max_examples=15)
@given(data=st.data())
def test_any_values_give_an_outcome_or_a_refusal(name, data):
    sample, player = paused_sample()
    table, body = sample.fork(), data.draw(bodies(name))
    seats = [table.gm] if SENDABLE[name].access is Access.GM else [table.gm, player]
    try:
        table.do(name, by=data.draw(among(seats)), **body)
    except Refusal as refusal:
        invariants.check_wording(refusal.text)
        return
    invariants.check_entries(sample.campaign, table.journal[len(sample.journal) :], table.campaign)
    assert invariants.reloaded(table.campaign) == table.campaign
    invariants.check_questions(table)
    campaign = table.campaign
    invariants.check_wording([GAME.status(campaign, one) for one in campaign.characters.values()])
    subject = SENDABLE[name].model_validate(body).subject(campaign) or min(campaign.characters)
    invariants.check_wording([offer.proposal for offer in table.offers(None, subject)])
