"""The builder's page, and the sentences in the Rules tab."""

from tests.games.libre.screens.test_pages import MARKUP, pages
from tests.helpers.server.driver import Caller


def test_the_gms_words_stay_text_and_a_player_gets_only_the_heroes_rules(client):
    gm, named = Caller.open_campaign(client, False, "libre"), {"label": MARKUP, "name": "odd"}
    gm.do("libre.save-field", field=named | {"kind": "gauge", "section": MARKUP})
    gm.do("libre.save-condition", condition=named)
    bands = [named | {"when": "@r > @odd"}, {"name": "rest"}]
    roll = {"roll": "r", "label": MARKUP, "dice": f"1d6 # '\"{MARKUP}", "bands": bands}
    steps = [roll, {"if": "@r.odd", "change": "odd", "by": 1}, {"mark": "odd"}]
    gm.do("libre.save-action", action=named | {"description": MARKUP, "steps": steps})
    gm.do("libre.save-action", action={"label": "Devour", "side": "adversary"})
    html = pages(gm, "window=game&played=1", "window=game&topic=sheet", "tab=rules")
    assert "&lt;img src=x&gt;" in html and "<img src=x" not in html
    seen = pages(gm.invite("Inès"), "window=game&tab=rules")
    assert 'class="own-rule"' in seen and 'id="builder"' not in seen and "Devour</h3>" not in seen
