"""An avatar goes from one campaign to another, through the server."""

import pytest

from tests.helpers.server.driver import Caller
from tests.helpers.server.pages import page

pytestmark = pytest.mark.rule("aqua-somnia.avatar")
SHEET = {"passive": "Feels the currents", "weakness": "Fire", "motto": "All water leads somewhere"}


class World:
    def __init__(self, client, game="aqua-somnia"):
        self.gm = Caller.open_campaign(client, sample=False, game=game)
        self.player = self.gm.invite("Inès")

    def hero(self, name, **sheet):
        self.gm.do("character.create", name=name, sheet=sheet)
        id = self.gm.heroes()[-1]["id"]
        self.gm.do("character.assign", character=id, seat=self.player.seat)
        return id

    def send(self, character, there, by=None):
        body = {"character": character, "token": there.player.reply["token"]}
        return (by or self.player).post(body, to="/crossings")

    @property
    def wealth(self):
        state = self.gm.get()
        cards = sorted((card["name"], card["place"]) for card in state["cards"] if card["place"])
        return cards, {purse["banked"]: purse["coins"] for purse in state["purses"]}


@pytest.fixture
def home(client):
    return World(client)


@pytest.fixture
def abroad(client):
    return World(client)


@pytest.fixture
def ondine(home):
    hero = home.hero("Ondine", **SHEET)
    for name, kind in (("Boat kit", "kit"), ("Lantern", "object"), ("Soaked", "state")):
        home.gm.do("card.give", character=hero, design={"name": name, "kind": kind})
    home.gm.do("money.grant", characters=[hero], coins={"gold": 10, "token": 3})
    home.player.do("money.bank", character=hero, coins={"token": 2})
    home.player.do("aqua-somnia.become-avatar", character=hero)
    return hero


def test_it_takes_its_nature_and_its_belongings_and_finds_the_rest_again(home, abroad, ondine):
    there = home.send(ondine, abroad).json()["character"]
    purses = {False: {"gold": 10, "token": 1}, True: {"token": 2}}
    assert abroad.wealth == ([("Boat kit", "bank"), ("Lantern", "hand")], purses)
    assert (home.wealth, home.player.heroes()) == (([("Soaked", "equipped")], {}), [])
    sheet = abroad.player.heroes()[0]["sheet"]
    assert {field: sheet[field] for field in SHEET} == SHEET | {"motto": ""}

    abroad.gm.do("aqua-somnia.admit", character=there)
    abroad.gm.do("money.grant", characters=[there], coins={"gold": 5})
    assert abroad.send(there, home).json()["character"] == ondine
    assert home.player.heroes()[0]["sheet"]["motto"] == SHEET["motto"]
    assert home.wealth[1][False]["gold"] == 15 and abroad.wealth == ([], {})


def test_it_leaves_once_and_no_undo_doubles_what_it_took(home, abroad, client, ondine):
    granted = home.gm.do("money.grant", characters=[ondine], coins={"gold": 1})
    assert home.send(ondine, abroad).status_code == 200
    assert home.send(ondine, World(client)).json()["code"] == "not-found"
    for world, seq in (
        (home, granted),
        (home, home.gm.get()["seq"]),
        (abroad, abroad.gm.get()["seq"]),
    ):
        undo = {"type": "journal.undo", "seq": seq, "rewind": True}
        assert world.gm.post(undo).json()["code"] == "undo-final"


def test_a_refusal_at_either_end_moves_nothing(home, abroad, client, ondine):
    plain, before = home.hero("Anselme"), home.wealth
    stranger = home.gm.invite("Malo")
    assert home.send(ondine, World(client, "ruines")).json()["code"] == "another-game"
    assert home.send(ondine, abroad, by=stranger).json()["code"] == "not-yours"
    assert home.send(plain, abroad).json()["code"] == "no-passport"
    assert home.send(ondine, home).json()["code"] == "invalid.choice"
    home.gm.do("fight.start")
    assert home.send(ondine, abroad).json()["code"] == "cannot-leave-now"
    assert (home.wealth, abroad.gm.heroes()) == (before, [])


def test_it_is_absent_and_hands_nothing_over_until_the_gm_admits_it(home, abroad, ondine):
    there = home.send(ondine, abroad).json()["character"]
    abroad.gm.do("character.create", name="Anselme")
    gift = {
        "type": "money.give",
        "character": there,
        "target": abroad.gm.heroes()[1]["id"],
        "coins": {"gold": 1},
    }
    abroad.gm.do("time.new-night")
    assert abroad.player.heroes()[0]["absent"]
    assert abroad.player.post(gift).json()["code"] == "aqua-somnia.not-admitted"
    [admit] = [offer for offer in abroad.gm.get("/offers") if offer["rule"] == "aqua-somnia.avatar"]
    abroad.gm.do(**admit["command"])
    assert not abroad.player.heroes()[0]["absent"]
    assert abroad.player.post(gift).json()["code"] == "aqua-somnia.own-avatar"


def test_in_a_fight_the_gm_admits_it_with_one_press(home, abroad, ondine):
    abroad.gm.do("character.create", name="Anselme")
    abroad.gm.do("fight.start")
    home.send(ondine, abroad)
    html = page(abroad.gm)
    assert "aqua-somnia.admit" in html and "subject=aqua-somnia.admit" not in html


def test_nothing_passes_between_it_and_its_players_other_heroes(home, ondine):
    other = home.hero("Anselme")
    lantern = next(card["id"] for card in home.player.get()["cards"] if card["name"] == "Lantern")
    for command in (
        {"type": "card.move", "card": lantern, "character": other},
        {"type": "money.give", "character": ondine, "target": other, "coins": {"gold": 1}},
    ):
        assert home.player.post(command).json()["code"] == "aqua-somnia.own-avatar"
    second = {"type": "aqua-somnia.become-avatar", "character": other}
    assert home.player.post(second).json()["code"] == "aqua-somnia.one-avatar"


def test_a_world_with_no_place_for_its_nature_pays_a_token_a_night(home, ondine):
    home.gm.do("time.new-night")
    home.gm.do("character.edit", character=ondine, field="sheet.out_of_place", value=True)
    home.gm.do("time.new-night")
    assert home.wealth[1][False]["token"] == 2


def test_a_duplicate_is_marked_as_a_copy(home, ondine):
    home.gm.do("character.copy", character=ondine)
    assert [hero["passport"]["is_copy"] for hero in home.gm.heroes()] == [False, True]


def test_the_slots_that_it_bought_travel_with_it(home, abroad, ondine):
    pocket = {"name": "Pocket", "kind": "object", "traits": {"slots": 2}}
    home.gm.do("card.give", character=ondine, design=pocket)
    card = next(card["id"] for card in home.gm.get()["cards"] if card["name"] == "Pocket")
    home.player.do("card.use", card=card)
    there = home.send(ondine, abroad).json()["character"]
    assert abroad.player.heroes()[0]["sheet"]["holder"] == 7
    # As an avatar that arrived without its slots would be.
    abroad.gm.do("character.edit", character=there, field="sheet.holder", value=5)
    abroad.send(there, home)
    assert home.player.heroes()[0]["sheet"]["holder"] == 7


def test_it_draws_no_second_starter_pack_whoever_had_the_first(home, abroad, ondine):
    def draw(world, hero, **share):
        command = {"type": "aqua-somnia.starter-pack", "character": hero, **share}
        return world.player.post(command).json().get("code")

    brother = home.hero("Anselme")
    assert draw(home, ondine, gold=3, cards=["soin"], gear="knife") is None
    assert draw(home, brother, gold=4, cards=["contact"]) is None
    there = home.send(ondine, abroad).json()["character"]
    abroad.gm.do("aqua-somnia.admit", character=there)
    for share, code in (
        ({"gold": 4}, "no-gold"),
        ({"cards": ["soin"]}, "no-card"),
        ({"cards": ["contact"]}, "no-card"),
        ({"gear": "bow"}, "has-gear"),
    ):
        assert draw(abroad, there, **share) == f"aqua-somnia.pack.{code}"
    assert draw(abroad, there, gold=2) is None
    abroad.send(there, home)
    assert [draw(home, brother, gold=gold) for gold in (2, 1)] == ["aqua-somnia.pack.no-gold", None]
