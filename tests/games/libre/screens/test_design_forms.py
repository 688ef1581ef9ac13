"""A drawer that is opened and saved changes nothing, whatever its part holds."""

from html.parser import HTMLParser

import pytest

from app.web.page.forms import command_body
from tests.games.libre.screens.test_pages import MARKUP, pages
from tests.helpers.server.driver import Caller

OPTIONS = [{"label": "A = 1", "value": -3}, {"label": MARKUP, "value": 7}]
COLUMNS = [
    {"label": MARKUP, "name": "item", "kind": "text"},
    {"label": "Weight", "start": 2, "least": 1, "most": 9},
    {"label": "State", "kind": "choice", "options": OPTIONS, "start": 7},
    {"label": "Size", "kind": "die", "start": 3},
]
SIMPLE = {
    "bounded": {"start": 2, "least": 0, "most": 5},
    "ticked": {"kind": "switch", "start": 1},
    "chosen": {"kind": "choice", "options": OPTIONS, "start": 7},
    "odd_die": {"kind": "die", "start": 7},
    "picked": {"kind": "roll", "formula": "5d7 + @odd_die >= 12"},
    "typed": {"kind": "roll", "formula": "2d20kh1-@bounded # steady"},
    "line": {"kind": "text"},
}
OTHERS = {
    "stress": {"kind": "gauge", "start": 6, "empty": True, "rest": "-1", "action": "test"},
    "wind": {"kind": "gauge", "start": 6, "refills": True, "rest": "max(1, @bounded)"},
    "gear": {"kind": "list", "columns": COLUMNS, "action": "test", "side": "hero"},
    "load": {"kind": "computed", "formula": "(@gear + @gear.weight) / 7", "section": MARKUP},
    "story": {"kind": "notes", "side": "adversary"},
}


class Controls(HTMLParser):
    """What a browser would send of the drawer's form."""

    def __init__(self, html):
        super().__init__()
        self.fields, self.open = [], ""
        form = html[html.index('<form class="stack design"') :]
        self.feed(form[: form.index("</form>")])

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        is_unticked = given.get("type") in ("checkbox", "radio") and "checked" not in given
        if tag in ("input", "select", "textarea") and not is_unticked:
            self.fields.append([given["name"], given.get("value")])
        elif tag == "option" and self.open and ("selected" in given or self.fields[-1][1] is None):
            self.fields[-1][1] = given["value"]
        self.open = tag if tag in ("select", "textarea") else self.open

    def handle_data(self, data):
        if self.open == "textarea":
            self.fields[-1][1] = data

    def handle_endtag(self, tag):
        self.open = "" if tag == self.open else self.open


@pytest.fixture
def gm(client):
    gm = Caller.open_campaign(client, False, "libre")
    gm.do("libre.save-action", action={"name": "test", "steps": [{"roll": "r", "dice": "@field"}]})
    for name, settings in (SIMPLE | OTHERS).items():
        gm.do("libre.save-field", field={"name": name, "label": MARKUP, **settings})
    for name, settings in SIMPLE.items():
        gm.do("libre.save-card-field", field={"name": name, "label": MARKUP, **settings})
    sick = {"name": "Très-malade", "label": MARKUP, "description": MARKUP, "icon": "down"}
    modifiers = {"modifier": -1, "wind_max": 2}
    gm.do(
        "libre.save-condition",
        condition=sick | {"modifiers": modifiers, "until": "day", "lasts": 3},
    )
    return gm


def design(gm):
    return gm.get()["state"]["blueprint"] | {"edition": 0}


def save_untouched(gm, query):
    before, html = design(gm), pages(gm, query)
    assert "<img src=x" not in html
    gm.post(
        command_body((name, value or "") for name, value in Controls(html).fields)
    ).raise_for_status()
    assert design(gm) == before, query


def test_fields_and_conditions(gm):
    for name in SIMPLE | OTHERS:
        save_untouched(gm, f"drawer=field&subject={name}")
    for name in SIMPLE:
        save_untouched(gm, f"drawer=card-field&subject={name}")
    save_untouched(gm, "drawer=condition&subject=Très-malade")


def test_the_games_settings(gm):
    for down, initiative in (
        ("", ""),
        ("@stress >= @stress_max", "1d(@odd_die) + @load"),
        ("@wind=0 or @stress = @stress_max", "@load"),
        ("@wind = 0 or @ticked", "2d6kh1 - @load"),
    ):
        gm.do("libre.edit-game", name=MARKUP, pitch=MARKUP, down=down, initiative=initiative)
        save_untouched(gm, "drawer=game")


def test_a_player_gets_none_of_these_drawers(gm):
    player = gm.invite("Inès")
    names = ("field", "skills", "condition", "card-field", "game")
    assert "stack design" not in pages(player, *(f"drawer={name}" for name in names))
