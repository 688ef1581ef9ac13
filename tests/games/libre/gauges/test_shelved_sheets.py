"""A creature of the bestiary is looked at again only when something can have changed it."""

import pytest

from app.games.libre.gauges import limits

CHARM = {"id": "", "name": "Charm", "modifiers": [{"target": "health_max", "amount": 5}]}


@pytest.fixture
def ogre(table):
    """At 15, thanks to a charm on top of its own 10."""
    figure = {"name": "Ogre", "sheet": {"numbers": {"health": 15, "health_max": 10}}}
    held = [{"design": CHARM, "place": "equipped"}]
    table.do("bestiary.import", creatures=[{"figure": figure, "held": held}])
    assert table.sheet(table.id("Ogre"))["numbers"]["health"] == 15
    return table.id("Ogre")


def test_it_gets_a_new_field(table, ogre):
    table.field("Nerve", "gauge", start=5)
    assert table.sheet(ogre)["numbers"]["nerve"] == 5


def test_its_gauge_comes_down_when_its_card_is_weakened(table, ogre):
    [(_, design)] = table.campaign.held_by(ogre)
    weaker = {**CHARM, "id": design.id, "modifiers": [{"target": "health_max", "amount": 2}]}
    table.do("design.import", designs=[weaker])
    assert table.sheet(ogre)["numbers"]["health"] == 12


def test_a_new_design_concerns_only_those_who_hold_the_card(table, ogre, monkeypatch):
    table.do("bestiary.import", creatures=[{"figure": {"name": f"Rat {n}"}} for n in range(20)])
    [(_, design)] = table.campaign.held_by(ogre)
    looked_at, profile = set(), limits.Profile
    monkeypatch.setattr(limits, "Profile", lambda c, one: looked_at.add(one.id) or profile(c, one))
    table.do("design.import", designs=[{**CHARM, "id": design.id, "name": "Amulet"}])
    assert {id for id in looked_at if table.campaign.characters[id].shelf} == {ogre}


def test_its_gauge_comes_down_when_its_card_is_taken(table, ogre):
    [(card, _)] = table.campaign.held_by(ogre)
    table.do("card.move", card=card.id, place="stash")
    assert table.sheet(ogre)["numbers"]["health"] == 10
