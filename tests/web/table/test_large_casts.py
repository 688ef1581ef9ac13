"""Every game plays with a cast of up to the stated limit."""

import gc

import pytest

from app.games import GAMES
from app.referee.offers import offers
from app.world import limits
from app.world.campaign import Campaign
from tests.helpers.memory.table import Table
from tests.helpers.server.driver import Caller

A_SIDE = 56
"""Past the 30 and the 50 at which lists are apt to stop. Larger casts are slow to offer to."""


def muster(do, side, number):
    for done in range(0, number, 20):
        do("character.create", name=side, side=side, count=min(20, number - done), place=True)


def check_screens(gm, player, actors):
    """The pages as they open, then each of those characters' offers."""
    for seat in (player, gm):
        path = seat.client.get(seat.reply["seat_url"]).headers["location"]
        assert seat.client.get(path).status_code == 200
    for actor in actors:
        assert gm.client.get(path, params={"character": actor}).status_code == 200
        assert gm.fetch(f"/offers?character={actor}").status_code == 200
    assert player.fetch("/offers").status_code == 200


@pytest.mark.parametrize("game", GAMES)
def test_a_large_cast_has_its_pages_its_offers_and_a_fight(client, game):
    gm = Caller.open_campaign(client, sample=False, game=game)
    muster(gm.do, "hero", A_SIDE)
    muster(gm.do, "adversary", A_SIDE)
    cast = [one["id"] for one in gm.get()["characters"]]
    player, actors = gm.invite("Inès"), (cast[0], cast[-1])
    if not GAMES[game].solo:
        gm.do("character.assign", character=cast[0], seat=player.seat)
    check_screens(gm, player, actors)
    assert gm.fetch("/offers").status_code == 200
    gm.do("fight.start", fighters=cast)
    for _ in range(2):
        check_screens(gm, player, actors)
        gm.do("fight.next", override=True)
    assert len(gm.get()["fight"]["order"]) == 2 * A_SIDE


def test_the_lists_of_ruines_and_of_the_referee_hold_the_whole_cast():
    table = Table()
    for side, number in (("hero", 1), ("adversary", limits.CAST - 1)):
        muster(table.do, side, number)
    hero, *foes = cast = list(table.campaign.characters)
    table.do("ruines.group", character=foes[0], others=foes[1:], dice=[1])
    assert f"{1 + 4 + len(foes) - 1}" in table.told()
    table.do("character.affect", characters=cast, impact={"kind": "wound", "amount": 1})
    assert {table.sheet(one)["vaillance"] for one in cast} == {11}
    table.do("fight.start", fighters=cast, ambush="adversary")
    table.do("fight.reorder", order=cast[::-1])
    [onslaught] = table.view().game.book.gm_proposals(table.campaign)
    assert onslaught.command.attacks == dict.fromkeys(foes, hero)


def test_the_offers_of_a_fight_do_not_each_keep_a_copy_of_the_campaign():
    """There are four for each pair of enemies, and a copy grows with the cast."""

    def campaigns():
        gc.collect()
        return sum(type(each) is Campaign for each in gc.get_objects())

    table = Table()
    for side in ("hero", "adversary"):
        muster(table.do, side, 10)
    table.do("fight.start", ambush="adversary")
    before, found = campaigns(), offers(table.view())
    assert len(found) > 10 * 10
    assert campaigns() - before < 10
