"""Characters that the GM adds to a scene while the table is on another."""

import pytest

from app.games import GAMES
from tests.helpers.memory.table import Table

GHOUL = {"name": "Ghoul", "side": "adversary"}
WAYS = {
    "character.create": {**GHOUL, "place": True},
    "character.copy": {"figure": GHOUL},
}


def with_a_crypt(table):
    player = table.join("Inès")
    table.do("scene.create", name="Crypt")
    return player, max(table.campaign.scenes)


def known(table, seat):
    return [one.name for one in table.view(seat).campaign.characters.values()]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_waits_unseen_on_the_scene_being_drawn(game, way):
    table = Table(game, sample=True)
    player, crypt = with_a_crypt(table)
    seen = table.view(player).campaign.but(seq=0)
    table.do(way, **WAYS[way], scene=crypt)
    assert table.told(seat=player) == ""
    assert table.view(player).campaign.but(seq=0) == seen
    ghoul = table.id("Ghoul")
    assert [t.scene for t in table.campaign.tokens.values() if t.character == ghoul] == [crypt]
    table.do("scene.open", scene=crypt, override=True)
    assert ghoul in table.view(player).campaign.placed
    table.do("journal.undo")
    assert "Ghoul" not in known(table, player)


def test_one_who_is_hidden_stays_so_and_a_name_in_use_is_numbered(table):
    player, crypt = with_a_crypt(table)
    table.foe("Ghoul")
    table.do("character.create", **GHOUL, place=True, scene=crypt)
    table.do("character.create", name="Wight", side="adversary", hidden=True, scene=crypt)
    table.do("scene.open", scene=crypt)
    assert known(table, player) == ["Ghoul", "Ghoul 2"]


def test_they_go_to_the_bin_with_their_scene_and_come_back_with_it(table):
    player, crypt = with_a_crypt(table)
    table.do("character.create", **GHOUL, place=True, scene=crypt)
    table.give(table.id("Ghoul"), "Bone", "item")
    table.do("scene.delete", scene=crypt)
    assert not (table.campaign.characters or table.campaign.cards)
    table.do("bin.restore", scrap=max(table.campaign.scraps))
    assert known(table, player) == []
    table.do("scene.open", scene=crypt)
    assert (known(table, player), len(table.campaign.cards)) == (["Ghoul"], 1)


def test_one_who_leaves_the_bin_after_its_scene_has_opened_is_in_play(table):
    player, crypt = with_a_crypt(table)
    table.do("character.create", **GHOUL, place=True, scene=crypt)
    table.do("character.delete", character=table.id("Ghoul"))
    table.do("scene.open", scene=crypt)
    table.do("bin.restore", scrap=max(table.campaign.scraps))
    assert known(table, player) == ["Ghoul"]
