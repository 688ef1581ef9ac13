"""axe-core finds nothing serious, and nothing is wider than a phone, in either theme."""

from itertools import cycle

import pytest
from axe_playwright_python.sync_playwright import Axe

from app.games import GAMES
from app.web.table.drawers import DRAWERS, GM_DRAWERS
from tests.helpers.server.driver import HOST_KEY, Caller

AUDIT = """async ([within, rules]) => {
    const options = { resultTypes: ["violations"], preload: false };
    if (rules) options.runOnly = rules;
    const { violations } = await axe.run(within, options);
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    const told = ({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 140)}`);
    const faults = serious.flatMap(told);
    const isWide = document.documentElement.scrollWidth > innerWidth;
    return isWide ? [...faults, "wider than the screen"] : faults;
}"""
LOOK = """async ([module, change]) => {
    const drawn = new Promise((done) => {
        document.addEventListener("table:updated", done, { once: true });
        setTimeout(done, 2000);
    });
    (await import(module)).look(change);
    await drawn;
}"""


class Auditor:
    def __init__(self, page):
        self.page, self.faults, self.themes = page, {}, cycle(("dark", "light"))

    def audit(self, name, within="html"):
        """A theme changes only colours. Drawers are made of the same parts, and take turns."""
        if not self.page.evaluate("Boolean(window.axe)"):
            self.page.evaluate(Axe().axe_script)
        for rules in (None,) if within == "#drawer" else (None, ["color-contrast"]):
            self.page.emulate_media(color_scheme=(theme := next(self.themes)))
            for fault in self.page.evaluate(AUDIT, [within, rules]):
                self.faults.setdefault(fault, f"{name}, {theme}")

    def visit(self, address):
        self.page.goto(address)
        self.audit(address)

    def look(self, within="#pane", **change):
        script = self.page.locator("script[src$='/table.js']").get_attribute("src")
        self.page.evaluate(LOOK, [script.replace("/table.js", "/page/focus.js"), change])
        self.audit(change, within)

    def report(self):
        return "\n".join(f"{fault} ({where})" for fault, where in self.faults.items())


def test_the_pages_around_the_table(devices, client, gm):
    at = Auditor(devices.blank(phone=True, language="fr"))
    for path in ("/", f"/host?key={HOST_KEY}", "/nowhere", "/host/campaigns"):
        at.visit(f"{client.base_url}{path}")
    at.visit(gm.reply["invite_url"])
    at.page.goto(Caller.open_campaign(client).reply["seat_url"])
    at.page.goto(gm.reply["seat_url"])
    at.visit(f"{at.page.url}/copies")
    assert not at.faults, at.report()


def test_the_shared_tabs_and_drawers(devices, client):
    """With one hero and no sample: axe goes through the whole page, however little it checks."""
    gm = Caller.open_campaign(client, sample=False)
    gm.do("character.create", name="Milava")
    at, milava = Auditor(devices.sit(gm, language="fr")), gm.heroes()[0]["id"]
    gm.invite("Inès")
    gm.do("note.create", title="The letter")
    gm.do("pause.raise")
    at.audit("the table")
    for tab in ("notes", "rules", "campaign"):
        at.look(tab=tab)
    at.look(grid="terrains")
    for section in ("adventure", "bestiary", "cards"):
        at.look(tab="prepare", section=section)
    at.look("#top", tab="table")
    # A drawer is opaque, and axe would measure everything behind it.
    at.page.locator("#table").evaluate("table => { table.style.display = 'none' }")
    for name in (*DRAWERS, *GM_DRAWERS):
        at.look("#drawer", drawer=name, subject=milava)
    assert not at.faults, at.report()


@pytest.mark.parametrize("game", GAMES)
def test_each_games_screens_on_a_phone(devices, client, game):
    gm = Caller.open_campaign(client, game=game)
    at = Auditor(devices.sit(gm, phone=True, language="fr"))
    at.audit("the table")
    at.look(tab="sheets", character=gm.heroes()[0]["id"])
    at.look(tab="cards")
    assert not at.faults, at.report()
