"""Which buttons are in the action bar, which wait under the tile, and what their forms ask."""

import re

import pytest

from app.web.table.bar import bar_for, form_for
from tests.games.aqua_somnia.fight_table import FightTable, trait
from tests.helpers.memory.table import ENGLISH
from tests.helpers.server.driver import Caller
from tests.helpers.server.pages import page


@pytest.fixture
def table():
    return FightTable()


@pytest.fixture
def gm(client):
    return Caller.open_campaign(client, False, "aqua-somnia")


def bar(table, hero):
    return bar_for(table.view(), table.campaign.characters[hero], None, ())


def labels(buttons):
    return [ENGLISH(button.proposal.label) for button in buttons]


def form(table, hero, name, seat=None, **filled):
    one = table.campaign.characters.get(hero)
    return form_for(table.view(seat), one, f"aqua-somnia.{name}", tuple(filled.items()))


def under_the_tile(seat, hero):
    html = page(seat, tab="sheets", character=hero)
    section = html.partition('id="other-actions"')[2].partition("</section>")[0]
    return re.findall(r"tab=table&amp;drawer=offer&amp;subject=aqua-somnia\.([\w-]+)", section)


def test_only_traits_take_a_large_button(table):
    cook = bar(table, table.hero(first_trait={"name": "Cooking"}, skills=["Swimming"]))
    assert labels(cook.own) == ["Cooking"]
    assert labels(cook.quick) == ["General action", "Without the trait", "Swimming"]
    assert labels(bar(table, table.hero("Blank")).own) == ["General action"]


def test_the_bar_leaves_out_what_is_seldom_done(table):
    hero = table.hero(tokens=1, first_trait=trait("craft"), heroic="Swell")
    table.give(hero, "Shell", "fetish")
    assert [ENGLISH(each.label) for each in bar(table, hero).forms] == ["Swell"]
    assert bar(table, hero).minor == []


def test_what_is_seldom_done_is_under_the_tile_of_whoever_may_do_it(gm, player):
    player.do("aqua-somnia.make", name="Zoé", major="cook-apron", minor="ferry-pole")
    [hero] = (one["id"] for one in gm.heroes())
    gm.do("money.grant", characters=[hero], coins={"token": 1})
    own = ["tame", "make-fetish", "tinker", "invent"]
    assert under_the_tile(player, hero) == own
    assert under_the_tile(gm, hero) == ["improvement", *own]
    assert under_the_tile(gm.invite("Sam"), hero) == []
    assert "other-actions" not in page(player, tab="sheets", character=hero, window="sheet")
    gm.do("character.create", name="Eel", side="adversary", place=True)
    gm.do("fight.start")
    assert under_the_tile(gm, hero) == ["analyse", "flee"]
    assert under_the_tile(player, hero) == []


@pytest.mark.parametrize(("name", "usual"), [("flee", 5), ("analyse", 5), ("pray", 2)])
def test_the_gm_alone_can_set_how_hard_these_rolls_are(table, name, usual):
    hero = table.hero_of("priest", first_trait=trait("flee", "analyse", die="violet"))
    player = table.join("Inès", hero)
    table.fight(hero, table.foe())
    assert form(table, hero, name).offer.odds.of("win") * 6 == usual
    assert form(table, hero, name, difficulty="genial").offer.odds.of("win") * 6 == 1
    assert "difficulty" not in [each.name for each in form(table, hero, name, player).inputs]


def test_in_a_fight_an_opposed_roll_can_leave_the_action(table):
    hero = table.hero()
    table.fight(hero, table.foe())
    assert form(table, hero, "opposed", free="true").proposal.command.free


def test_the_gm_is_asked_which_sanctuary_only_when_there_is_a_choice(table):
    assert [each.name for each in form(table, "", "visit").inputs] == ["name", "abandoned"]
    table.do("aqua-somnia.visit", name="Chapel")
    table.do("aqua-somnia.visit", sanctuary="outside")
    assert [each.name for each in form(table, "", "visit").inputs] == ["sanctuary"]


def test_a_summoner_has_a_contract_to_sign_in_the_bar_only_until_the_first(table):
    def in_the_bar():
        return "aqua-somnia.pact" in [each.command.type for each in bar(table, hero).forms]

    hero = table.hero_of("summoner")
    assert in_the_bar()
    table.act("pact", hero, name="Eel")
    assert not in_the_bar() and form(table, hero, "pact")


def test_an_adversarys_bar_does_not_ask_for_the_rank_that_is_on_its_tile(table):
    assert bar(table, table.foe()).forms == []


def test_capturing_and_breaking_a_fetish_say_what_follows(table):
    hero, _ = table.hero(), table.foe(pv=0)
    table.give(hero, "Shell", "fetish")
    assert "Cards tab" in ENGLISH(form(table, hero, "capture").proposal.hint)
    assert "repaired" in ENGLISH(form(table, hero, "damage-fetish").proposal.hint)
