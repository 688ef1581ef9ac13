"""Stairs and traps in an archive, and copied to another campaign."""

import pytest

from tests.helpers.server.driver import Caller
from tests.helpers.server.host import imported

WOUND = {"kind": "wound", "dice": "1d6"}


def features(gm):
    return {each["name"]: each for scene in gm.get()["scenes"] for each in scene["features"]}


@pytest.fixture
def gm(client):
    gm = Caller.open_campaign(client, game="donjon", sample=False)
    gm.do("scene.create", name="Cellar")
    for kind, name in (("stairs", "Down"), ("trap", "Pit")):
        gm.do("feature.create", kind=kind, name=name, x=2.5, y=2.5)
    gm.do("stairs.link", stairs=features(gm)["Down"]["id"], to=gm.get()["scenes"][-1]["id"])
    gm.do("trap.set", trap=features(gm)["Pit"]["id"], impact=WOUND)
    return gm


def test_an_archive_keeps_them(client, gm):
    assert features(imported(client, gm.fetch("/export").content)) == features(gm)


@pytest.mark.parametrize(("game", "keeps_its_effect"), [("donjon", True), ("ruines", False)])
def test_copied_scenes_stay_linked_to_each_other(client, gm, game, keeps_its_effect):
    other = Caller.open_campaign(client, game=game, sample=False)
    other.post({"token": gm.reply["token"], "scenes": ["*"]}, to="/copies").raise_for_status()
    down, up, pit = map(features(other).get, ("Down", "", "Pit"))
    assert (down["to"], down["way_back"], up["to"]) == (up["scene"], up["id"], down["scene"])
    assert (pit["mechanism"] is not None) is keeps_its_effect
