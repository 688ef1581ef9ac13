"""Chests and bodies: what the party learns of them, and that each card stays in one place."""

from collections import Counter

import pytest

from app.referee.decide import new_draft
from app.referee.transfer.copying import Picks, copy_from
from app.rules.book.library import Stack
from app.rules.features.chests import add_chest
from app.world.cards.card import Design
from tests.helpers.memory.crypt import Crypt
from tests.helpers.memory.invariants import check_entries, reloaded
from tests.helpers.memory.table import Table, refused
from tests.helpers.memory.two_rooms import AT_THE_DOOR, CRYPT, HALL

GAMES = ("aqua-somnia", "donjon", "escarmouche", "libre", "ruines")
BESIDE_THE_DOOR = (9.5, 3.5)


class Vault(Crypt):
    """Beside Aude, a chest holds a gem, two candles and 30 coins, unless it is `empty`."""

    def __init__(self, game="ruines", empty=False):
        super().__init__(game)
        self.coin = self.view().game.cards.currencies[0].id
        self.do("feature.create", kind="chest", x=BESIDE_THE_DOOR[0], y=BESIDE_THE_DOOR[1])
        [self.chest] = self.campaign.features
        if game == "donjon":
            self.do("character.edit", character=self.hero, field="sheet.capacity", value=9)
        if not empty:
            self.do("chest.stock", chest=self.chest, design={"name": "Gem"})
            self.do("chest.stock", chest=self.chest, design={"name": "Candle"}, quantity=2)
            self.do("chest.edit", chest=self.chest, coins={self.coin: 30})

    def do(self, type, /, **fields):
        before, entry = self.campaign, super().do(type, **fields)
        check_entries(before, [entry], self.campaign)
        return entry

    def loot(self, what, source=None, **fields):
        return self.do(
            f"loot.{what}", **{"by": self.player, "source": source or self.chest} | fields
        )

    def card(self, name):
        return next(c for c, d in self.campaign.held_by(self.chest) if d.name == name)

    def holdings(self, holder, campaign=None):
        campaign, found = campaign or self.campaign, Counter()
        for card, design in campaign.held_by(holder):
            found[design.name] += card.quantity
        return dict(found + Counter(coins=campaign.purse(holder).coins.get(self.coin, 0)))

    def known_of(self, seat):
        seen = self.view(seat)
        return list(seen.campaign.entities()), seen.sizes


FULL = {"Gem": 1, "Candle": 2, "coins": 30}


def test_until_it_is_opened_a_full_chest_is_an_empty_one():
    table = Vault(empty=True)
    table.do("pile.create", name="Hoard", stacks=[{"design": {"name": "Crown"}, "quantity": 3}])
    known = table.known_of(table.player)
    for type, fields in (
        ("chest.stock", {"design": {"name": "Gem"}}),
        ("chest.draw", {"pile": max(table.campaign.piles), "count": 2}),
        ("chest.edit", {"coins": {"gold": 30}, "locked": True}),
    ):
        table.do(type, chest=table.chest, **fields)
        assert table.known_of(table.player) == known and not table.told(seat=table.player)
    assert table.holdings(table.chest) == {"Gem": 1, "Crown": 2, "coins": 30}
    for card in (table.card("Gem").id, "no-such-card"):
        with refused("loot-shut"):
            table.loot("take", card=card)
        with refused("card-gone"):
            table.do("card.move", by=table.player, card=card, character=table.hero)


@pytest.mark.parametrize("game", GAMES)
def test_a_player_opens_it_and_takes_one_thing_and_then_all(game):
    table = Vault(game)
    had = Counter(table.holdings(table.hero))
    table.loot("open")
    assert table.holdings(table.chest, table.known) == FULL
    table.loot("take", card=table.card("Candle").id, quantity=1)
    assert table.told(seat=table.player) == "Aude takes Candle."
    assert table.holdings(table.chest) == FULL | {"Candle": 1}
    table.loot("take-all")
    assert Counter(table.holdings(table.hero)) - had == FULL and table.holdings(table.chest) == {}
    with refused("loot-empty"):
        table.loot("take-all")


def test_only_a_hero_beside_it_learns_that_it_is_locked():
    table = Vault()
    table.do("chest.edit", chest=table.chest, locked=True)
    with refused("chest-locked"):
        table.loot("open")
    table.move(table.hero, (7.5, 3.5))
    with refused("loot-too-far"):
        table.loot("open")


def test_nobody_loots_through_a_wall_or_finds_a_chest_in_the_fog():
    table = Vault()
    table.do("feature.edit", feature=table.chest, x=10.5, y=3.5)
    with refused("not-found"):
        table.loot("open")
    table.swing()
    table.move(table.hero, CRYPT)
    table.swing(False)
    table.move(table.hero, BESIDE_THE_DOOR)
    with refused("loot-too-far"):
        table.loot("open")


def test_what_an_open_chest_holds_shows_only_while_the_party_sees_it():
    table = Vault()
    table.loot("open")
    table.move(table.hero, CRYPT)
    known = table.known_of(table.player)
    table.do("chest.stock", chest=table.chest, design={"name": "Snake"})
    assert table.holdings(table.chest, table.known) == {} and table.known_of(table.player) == known
    table.move(table.hero, HALL)
    assert table.holdings(table.chest, table.known) == FULL | {"Snake": 1}


def test_of_two_players_who_reach_for_one_card_the_second_is_told_who_has_it():
    table = Vault()
    other = table.join("Malo", table.add("Basile", (8.5, 3.5), side="hero"))
    table.loot("open")
    gem = table.card("Gem")
    table.loot("take", card=gem.id, moved=gem.moved)
    for seat in (other, table.player):
        for given in ({"moved": gem.moved}, {}):
            with refused("card-taken"):
                table.loot("take", by=seat, card=gem.id, **given)
    assert table.holdings(table.hero) == {"Gem": 1}


def test_a_player_takes_back_a_taking_but_not_an_opening():
    table = Vault()
    table.loot("open")
    before = table.state
    table.loot("take-all")
    table.do("journal.undo", by=table.player)
    assert table.state == before
    with refused("undo-rolled"):
        table.do("journal.undo", by=table.player)


def test_what_does_not_fit_stays_in_the_chest():
    """An Aqua Somnia card holder has five slots."""
    table = Vault("aqua-somnia", empty=True)
    held = sum(card.place == "hand" for card, _ in table.campaign.held_by(table.hero))
    table.do("chest.stock", chest=table.chest, design={"name": "Candle"}, quantity=8)
    table.loot("open")
    table.loot("take-all")
    assert table.holdings(table.chest) == {"Candle": 8 - (5 - held)}
    assert "no room for the rest" in table.told()
    with refused("no-room"):
        table.loot("take-all")
    with refused("no-room"):
        table.loot("take", card=table.card("Candle").id)
    table.loot("take", card=table.card("Candle").id, overflow=True)
    assert table.holdings(table.hero)["Candle"] == 8


def test_in_a_fight_opening_takes_the_action_and_taking_needs_the_turn():
    table = Vault("donjon")
    table.do("fight.start", dice=[2, 5])
    with refused("out-of-turn"):
        table.loot("open")
    table.do("fight.next")
    table.loot("open")
    with refused("donjon.acted"):
        table.do("donjon.attack", by=table.player, character=table.hero, target=table.rat)
    table.loot("take-all", coins_only=True)
    table.do("fight.next")
    with refused("out-of-turn"):
        table.loot("take-all")


@pytest.mark.parametrize("game", GAMES)
def test_every_game_charges_a_fighter_for_a_search(game):
    table = Vault(game)
    table.do("fight.start", fighters=[table.hero])
    while table.campaign.fight.turn not in (table.hero, "hero"):
        table.do("fight.next")
    before = table.campaign.fight
    table.loot("open")
    assert table.campaign.fight != before


def test_a_card_that_the_gm_takes_out_goes_back_to_its_deck():
    table = Vault(empty=True)
    table.do("pile.create", name="Hoard", stacks=[{"design": {"name": "Crown"}}])
    [deck] = table.campaign.piles
    table.do("chest.draw", chest=table.chest, pile=deck)
    table.do("chest.remove", chest=table.chest, card=table.card("Crown").id)
    assert table.holdings(deck) == {"Crown": 1} and table.holdings(table.chest) == {}


def test_a_chest_goes_to_the_bin_and_back_with_what_it_holds():
    table = Vault()
    dungeon = table.campaign.setup.scene
    table.do("feature.delete", feature=table.chest)
    assert not table.campaign.cards
    table.do("scene.create", name="Inn", show=True)
    table.do("scene.delete", scene=dungeon)
    chest, scene = sorted(table.campaign.scraps)
    with refused("scene-in-the-bin"):
        table.do("bin.restore", scrap=chest)
    for scrap in (scene, chest):
        table.do("bin.restore", scrap=scrap)
    table.do("scene.delete", scene=dungeon)
    assert not table.campaign.cards
    table.do("bin.restore", scrap=max(table.campaign.scraps))
    assert table.holdings(table.chest, reloaded(table.campaign)) == FULL


def test_a_copy_of_the_scene_has_a_shut_chest_with_cards_of_its_own():
    table = Vault()
    table.loot("open")
    table.do("scene.copy", scene=table.campaign.setup.scene)
    copy = table.campaign.features[max(table.campaign.features)]
    table.loot("take-all")
    assert table.holdings(copy.id) == FULL and not copy.opened


@pytest.mark.parametrize(("game", "holds"), [("ruines", FULL), ("donjon", {})])
def test_another_campaign_of_the_same_game_copies_what_it_holds(game, holds):
    table, other = Vault(), Table(game)
    table.loot("open")
    picks = Picks(scenes=(table.campaign.setup.scene,))
    there = copy_from(other.campaign, other.campaign.gm, table.campaign, picks, other._context())
    [chest] = there.campaign.features.values()
    assert table.holdings(chest.id, there.campaign) == holds and not chest.opened
    assert len(there.campaign.cards) == len(holds.keys() - {"coins"})


def test_a_sample_stocks_a_chest_in_one_call():
    table = Vault(empty=True)
    draft = new_draft(table.campaign, table.campaign.gm, table._context())
    cards = [Design(id="", name="Gem"), Stack(design=Design(id="", name="Candle"), quantity=2)]
    chest = add_chest(draft, table.campaign.setup.scene, HALL, cards, {"gold": 30}, locked=True)
    assert table.holdings(chest.id, draft.campaign) == FULL and chest.locked


def fell(table, *designs):
    for design in designs:
        table.do("card.give", design=design, character=table.rat)
    table.do("money.grant", characters=[table.rat], coins={table.coin: 7})
    table.do("character.veil", character=table.rat)
    with refused("not-a-body"):
        table.loot("open", table.rat)
    table.wound(table.rat, 99)
    while table.questions:
        table.answer(table.options[-1])


@pytest.mark.parametrize("game", GAMES)
def test_a_veiled_body_shows_what_it_carries_once_it_is_searched(game):
    table = Vault(game, empty=True)
    fell(table, {"name": "Key"})
    assert table.holdings(table.rat, table.known) == {}
    with refused("loot-unsearched"):
        table.loot("take-all", table.rat)
    table.loot("open", table.rat)
    assert table.holdings(table.rat, table.known) == {"Key": 1, "coins": 7}
    table.loot("take-all", table.rat)
    assert table.holdings(table.hero)["Key"] == 1 and table.holdings(table.rat) == {}


@pytest.mark.parametrize(
    ("game", "kind"), [("ruines", "talent"), ("escarmouche", "spell"), ("aqua-somnia", "weapon")]
)
def test_what_the_game_does_not_count_as_loot_stays_on_the_body_unseen(game, kind):
    table = Vault(game, empty=True)
    fell(table, {"name": "Its own", "kind": kind})
    table.loot("open", table.rat)
    table.loot("take-all", table.rat)
    assert table.holdings(table.rat) == {"Its own": 1}
    assert table.holdings(table.rat, table.known) == {}


def test_a_body_out_of_sight_or_on_its_feet_again_keeps_its_secrets():
    table = Vault("libre", empty=True)
    fell(table, {"name": "Key"})
    table.loot("open", table.rat)
    table.move(table.hero, CRYPT)
    assert table.holdings(table.rat, table.known) == {}
    with refused("not-found"):
        table.loot("take-all", table.rat)
    table.move(table.hero, AT_THE_DOOR)
    table.wound(table.rat, 5, kind="heal")
    assert table.holdings(table.rat, table.known) == {}
