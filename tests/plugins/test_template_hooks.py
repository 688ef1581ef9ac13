import re

import pytest

from app.folders import TEMPLATES
from app.games import INSTALLED, Faulty
from app.i18n.language import in_english
from app.plugins.loading import load_game
from app.plugins.template_hooks import HOOKS, Need, check_names, check_screens
from app.rules.hooks.screens import Screens
from tests.helpers.server.driver import ROOT
from tests.plugins.packages import joust_as

SHARED = "\n".join(path.read_text("utf-8") for path in TEMPLATES.rglob("*.html"))


class WithPanel(Screens):
    def panel(self, campaign):
        return "a journey"


class WithDrawer(Screens):
    gm_drawers = ("heraldry",)


@pytest.fixture
def folder(tmp_path):
    return joust_as(tmp_path, "joust") / "templates"


def check(folder, screens, *files):
    for file in files:
        (folder / file).parent.mkdir(exist_ok=True)
        (folder / file).touch()
    check_names(folder)
    check_screens(folder, screens())


@pytest.mark.parametrize(
    ("screens", "files", "told"),
    [
        (Screens, ["stances.html"], "stances.html is not a known hook. The nearest is stance.html"),
        (Screens, ["head.htm"], "head.htm is not a known hook. The nearest is head.html"),
        (Screens, ["drawer/make.html"], "drawer/ is not a known hook. The nearest is drawers/"),
        (Screens, ["drawers/maker.html"], "The nearest is drawers/make.html"),
        (Screens, ["drawers/heraldry.html"], "nor listed in Screens.gm_drawers"),
        (Screens, ["panel.html"], "panel.html would never be drawn"),
        (WithPanel, [], "panel.html is missing, and its Screens.panel needs it"),
        (WithDrawer, [], "drawers/heraldry.html is missing, and its Screens.gm_drawers needs it"),
        (WithDrawer, ["drawers/herald.html"], "The nearest is drawers/heraldry.html"),
    ],
)
def test_a_misspelt_or_unmatched_hook_is_named(folder, screens, files, told):
    with pytest.raises(Faulty) as caught:
        check(folder, screens, *files)
    assert told in in_english(caught.value.text)


@pytest.mark.parametrize("file", ["sheet.html", "new_character.html", "glance.html"])
def test_a_required_hook_is_missed(folder, file):
    (folder / file).unlink()
    with pytest.raises(Faulty) as caught:
        check(folder, Screens)
    assert in_english(caught.value.text) == f"templates/{file} is missing."


def test_a_glance_needs_its_macro(folder):
    (folder / "glance.html").write_text("{% macro chips(one) %}{% endmacro %}")
    with pytest.raises(Faulty, match="macro-missing"):
        check(folder, Screens)


def test_a_games_own_parts_and_an_editors_leftovers_are_no_fault(tmp_path):
    folder = joust_as(tmp_path, "joust") / "templates"
    files = ("panel.html", "drawers/make.html", "parts/any.html", ".DS_Store", "sheet.html~")
    assert check(folder, WithPanel, *files) is None


@pytest.mark.parametrize("id", INSTALLED)
def test_each_built_in_game_passes_the_same_checks(id):
    assert load_game(id).id == id


def test_the_shared_pages_take_each_hook_and_no_other():
    taken = set(re.findall(r'"games/" ~ [\w.]+ ~ "/([\w/]+)\.html"', SHARED))
    assert taken == {hook.name for hook in HOOKS if hook.need is not Need.REPLACES_OURS}


def test_no_template_passes_over_a_missing_one():
    games = "".join(path.read_text("utf-8") for path in (ROOT / "app").rglob("*.html"))
    assert "ignore missing" not in SHARED + games


def test_the_manual_lists_each_hook():
    manual = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
    assert [hook.file for hook in HOOKS if f"`{hook.file}`" not in manual] == []
