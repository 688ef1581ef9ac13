"""What CONTRIBUTING.md asks of names, where a program can tell."""

import ast
from collections import Counter

import pytest

from app.games import INSTALLED
from tests.helpers.server.driver import ROOT

APP = ROOT / "app"
KIT = ("rules", "world", "dice")


def classes_in(paths):
    nodes = (node for path in paths for node in ast.parse(path.read_bytes()).body)
    return [n.name for n in nodes if isinstance(n, ast.ClassDef) and not n.name.startswith("_")]


def repeated(names):
    return [name for name, times in Counter(names).items() if times > 1]


def test_a_class_name_has_one_meaning():
    shared = (path for path in APP.rglob("*.py") if not path.is_relative_to(APP / "games"))
    names = classes_in(shared)
    assert "Campaign" in names
    assert repeated(names) == []


@pytest.mark.parametrize("game", INSTALLED)
def test_a_game_gives_no_second_meaning_to_a_name_of_the_kit(game):
    folders = ROOT / INSTALLED[game].folder, *(APP / name for name in KIT)
    assert repeated(classes_in(path for each in folders for path in each.rglob("*.py"))) == []
