"""A page that aims an area follows the table, and shows only what its seat knows."""

import json

import pytest

pytestmark = pytest.mark.anyio


async def aiming(table, client):
    """The sample's mage, played by Inès, with a fireball; and that command."""
    await table.start(client, "donjon")
    ids = {one.name: one.id for one in table.campaign.cast}
    await table.do("character.assign", character=ids["Orsane"], seat=table.player.id)
    await table.do("token.place", character=ids["Orsane"], x=6.5, y=7.5)
    traits = {"damage": "2d6", "range": 9, "resist": 4}
    design = {"name": "Fireball", "kind": "spell", "traits": traits, "area": {"size": 2}}
    await table.do("card.create", character=ids["Orsane"], design=design)
    for _ in range(3):
        await table.do("fight.next")
    command = {"type": "donjon.cast", "character": ids["Orsane"], "card": max(table.campaign.cards)}
    return ids, command


async def test_a_hidden_victim_changes_nothing_of_a_players_preview(table, client):
    ids, command = await aiming(table, client)
    await table.do("character.hide", character=ids["Goblin"])
    focus = {"aiming": json.dumps(command), "aim": [12.5, 6.5]}
    player, gm = (table.open(seat, **focus) for seat in (table.player, table.gm))
    before = await table.shown(player)
    assert ">?<" in before["victims"]
    assert "%" not in before["victims"] + before["aim-bar"]
    await table.do("token.place", character=ids["Goblin"], x=11.5, y=6.5)
    assert await table.shown(player) == before
    assert "Cast on 1 target" in before["aim-bar"]
    assert "Cast on 2 targets" in (await table.shown(gm))["aim-bar"]
    await table.do("token.place", character=ids["Nilo"], x=11.5, y=5.5)
    assert "Hits Nilo" in (await table.shown(player))["aim-bar"]
    await table.check([player, gm], "a move into the area")


async def test_what_cannot_be_aimed_leaves_a_bar_to_close(table, client):
    ids, command = await aiming(table, client)
    others = (command | {"card": "gone"}, command | {"character": ids["Slinger"]}, [], {})
    for text in ("{", *map(json.dumps, others)):
        shown = await table.shown(table.open(table.player, aiming=text, aim=[9, 6]))
        assert "aim-cancel" in shown["aim-bar"]
        assert "aim-confirm" not in shown["aim-bar"]
