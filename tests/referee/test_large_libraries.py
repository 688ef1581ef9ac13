"""A big library is paid for when it is imported, and not at each command after that."""

import pytest

from app.games import GAMES
from app.world.journal.change import Change, apply
from app.world.scene import Walls
from tests.helpers.memory.large_libraries import counted_calls, table_with_library
from tests.helpers.memory.table import Table


def play_a_little(table, hero, player):
    table.do("chat.say", text="Bonsoir")
    table.view(player)
    table.do("character.edit", character=hero, field="name", value=f"Aude {table.campaign.seq}")
    table.view(player)
    table.do("character.create", name="Loup", side="adversary")
    table.view(player)
    table.do("journal.undo")
    table.view(player)


@pytest.mark.parametrize("game", [id for id, game in GAMES.items() if not game.solo])
def test_an_ordinary_command_calls_nothing_for_each_creature_or_card(game):
    def work(count):
        table = table_with_library(count, game)
        hero = table.campaign.party[0].id
        player = table.join("Inès", plays=hero)
        play_a_little(table, hero, player)
        with counted_calls() as calls:
            play_a_little(table, hero, player)
        return calls

    few, many = work(1), work(300)
    assert {name: n for name, n in (many - few).items() if n >= 300} == {}


@pytest.mark.parametrize("game", GAMES)
def test_an_import_and_its_undo_grow_no_faster_than_their_rows(game):
    def work(count):
        with counted_calls() as calls:
            table = table_with_library(count, game)
            table.do("journal.undo")
            table.do("journal.undo")
        assert table.state == Table(game, sample=True).state
        return calls.total()

    work(1)
    none, some, more = work(1), work(31), work(301)
    assert more - none < 11 * (some - none)


def test_a_player_knows_nothing_of_the_bestiary_or_of_what_it_carries():
    table = table_with_library(3)
    player = table.join("Inès")
    ogre, known = table.id("Ogre 1"), table.view(player)
    assert table.campaign.held_by(ogre)
    assert ogre in known.hidden & known.unnamed
    assert ogre not in known.campaign.characters
    assert not known.campaign.held_by(ogre)
    assert "Gourdin" not in {design.name for design in known.campaign.designs.values()}


def test_many_changes_to_one_mapping_copy_it_once():
    walls = Walls(id="w", scene="s", segments={f"w{n}": (0, 0, n, 1) for n in range(200)})
    campaign = Table().campaign.with_entity("walls", "w", walls)
    changes = [Change("walls", "w", ("segments", f"w{n}"), None, None) for n in range(199)]
    with counted_calls() as calls:
        after = apply(campaign, changes)
    assert after.walls["w"].segments == {"w199": walls.segments["w199"]}
    assert len(campaign.walls["w"].segments) == 200
    assert calls["items"] < 20
