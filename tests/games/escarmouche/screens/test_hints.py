"""What the table says and asks between one step and the next."""

from tests.games.escarmouche.support import status
from tests.helpers.memory.table import ENGLISH
from tests.helpers.server.driver import Caller
from tests.helpers.server.pages import drawer, words


def budget(table, character):
    return ENGLISH(status(table, character).budget)


def test_whoever_has_declared_is_told_what_comes_next(table):
    aude, brute = table.hero(), table.foe(attack=3)
    table.fight()
    assert budget(table, aude) == "One technique for this round, or none"
    table.act("renounce", aude)
    table.act("charge", brute)
    assert {budget(table, one) for one in (aude, brute)} == {"The GM rolls for the order next"}


def test_a_hero_beyond_rest_is_not_told_to_rest(table):
    assert budget(table, table.hero(hit_points=-6)) == "Needs healing: rest will not do"


def test_the_gms_drawers_explain_their_blanks_and_leave_the_order_to_the_tracker(client):
    gm = Caller.open_campaign(client, sample=False, game="escarmouche")
    assert "Leave the range empty for melee" in words(drawer(gm, "add", ""))
    gm.do("character.create", name="Aude", place=True)
    gm.do("fight.start")
    assert "escarmouche.reorder" not in drawer(gm, "character", gm.heroes()[0]["id"])
