"""An area by the API."""

import pytest

from tests.helpers.server.driver import Caller


@pytest.fixture
def gm(client):
    return Caller.open_campaign(client, game="donjon")


@pytest.fixture
def ids(gm):
    return {each["name"]: each["id"] for each in gm.get()["characters"]}


@pytest.fixture
def breath(gm, ids):
    """The command by which the sample's mage breathes a cone, without its aim."""
    traits = {"damage": "1d6", "resist": 2}
    design = {"name": "Breath", "kind": "spell", "traits": traits}
    gm.do("card.create", character=ids["Orsane"], design=design | {"area": {"shape": "cone"}})
    gm.do("token.place", character=ids["Orsane"], x=8.5, y=4.5)
    for _ in range(3):
        gm.do("fight.next")
    offers = gm.get("/offers", character=ids["Orsane"])
    command = next(each["command"] for each in offers if each["label"] == "Breath")
    assert command.pop("aim") == [8.5, 5.5]
    return command | {"target": ""}


def test_the_odds_route_gives_one_victims(gm, ids, breath):
    aimed = breath | {"aim": [8.5, 7]}
    # Of the 36 throws of 2d6, 3 are over a Sagesse of 10.
    assert gm.post(aimed, f"/odds?victim={ids['Skeleton']}").json()["win"] == "1/12"
    missed = gm.post(aimed, f"/odds?victim={ids['Goblin']}")
    assert (missed.status_code, missed.json()["code"]) == (404, "area.not-caught")
    assert gm.post(breath).json()["code"] == "area.needs-aim"
