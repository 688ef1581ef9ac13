"""A sheet's long texts are for whoever plays it, and the GM."""

from app.games.libre.sheet import sheet_of
from tests.games.libre.screens.test_pages import pages
from tests.helpers.server.driver import Caller


def test_other_players_read_neither_long_texts_nor_texts_set_aside(table):
    owner, other = table.join("Inès", plays=table.aude), table.join("Marc")
    for label, kind in (("Motto", "text"), ("Past", "notes")):
        table.field(label, kind)
    written = {"notes": "A spy", "motto": "Onward", "past": "A thief"}
    for name, text in written.items():
        table.do("character.edit", character=table.aude, field=f"sheet.texts.{name}", value=text)
    table.do("libre.delete-field", name="past")

    def read_by(seat):
        return sheet_of(table.view(seat).campaign.characters[table.aude]).texts

    assert read_by(owner) == read_by(table.gm) == written
    assert read_by(other) == {"notes": "", "motto": "Onward"}


def test_only_those_who_may_read_them_are_shown_their_boxes(client):
    gm = Caller.open_campaign(client, False, "libre")
    gm.do("character.create", name="Aude", sheet={"texts": {"notes": "A spy"}})
    query = f"tab=sheets&character={gm.get()['characters'][0]['id']}"
    assert "A spy" in pages(gm, query)
    seen = pages(gm.invite("Marc"), query)
    assert "sheet.numbers.health" in seen and "sheet.texts.notes" not in seen
