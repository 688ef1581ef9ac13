"""The manual says what the code does."""

import re

import pytest

from app.games import GAMES
from app.games.ruines.gear import Traits
from app.games.ruines.sheet import AdversarySheet, HeroSheet, Resources
from app.games.ruines.skills import Skill
from app.referee.catalogue import command_types
from app.rules.command import Access, Command
from app.world.effect import Impact
from tests.manual.pages import MANUAL
from tests.support import ENGLISH


def test_every_command_is_documented_with_its_senders_and_its_fields():
    rows = re.findall(r"^\| `([\w-]+\.[\w-]+)` \| (\w+) \|([^|]*)\|", MANUAL, re.MULTILINE)
    documented = {
        name: (who.upper(), set(fields.replace(",", " ").split())) for name, who, fields in rows
    }
    sendable = {
        name: (
            kind.access.name,
            {
                written(kind, field)
                for field in kind.model_fields.keys() - Command.model_fields.keys()
            },
        )
        for game in GAMES.values()
        for name, kind in command_types(game).items()
        if kind.access is not Access.REFEREE
    }
    assert documented == sendable


def written(kind, field):
    if kind.model_fields[field].is_required():
        return f"**`{field}`**"
    return (
        f"`{field}`†" if field in kind.gm_fields and kind.access is not Access.GM else f"`{field}`"
    )


@pytest.mark.parametrize("model", [HeroSheet, AdversarySheet, Resources, Traits, Impact, Skill])
def test_every_field_is_documented(model):
    names = map(str, Skill) if model is Skill else model.model_fields
    assert [name for name in names if f"`{name}`" not in MANUAL] == []


def test_the_manual_has_the_rulings_of_the_reference():
    rulings = (
        ENGLISH(rule.ruling) for game in GAMES.values() for rule in game.rules if rule.ruling
    )
    assert [ruling for ruling in rulings if ruling.replace("’", "'") not in MANUAL] == []
