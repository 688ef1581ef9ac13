"""A player's walk, in each game that has a map."""

import pytest

from tests.helpers.memory.table import Table, refused

GAMES = ["ruines", "aqua-somnia", "donjon", "escarmouche", "libre"]
START, ROUND_THE_CORNER = (1.5, 1.5), (5.5, 1.5)


class Corner(Table):
    """A wall comes down from the top, between the hero and the east."""

    def __init__(self, game="donjon", layout="grid", **scene):
        super().__init__(game)
        self.do("scene.edit", layout=layout, width=14, height=8, metres=1)
        self.do("wall.create", points=[(3, 0), (3, 4)])
        self.hero = self.add("Aude", START)
        self.player = self.join("Inès", self.hero)
        self.do("scene.edit", **scene)

    def add(self, name, point, side="hero"):
        self.do("character.create", name=name, side=side)
        self.do("token.place", character=self.id(name), x=point[0], y=point[1])
        return self.id(name)

    def walk(self, point):
        token = self.campaign.placed[self.hero].id
        return self.do("token.move", token=token, x=point[0], y=point[1], by=self.player)

    def at(self, character):
        return self.campaign.placed[character].point

    def start_the_turn_of(self, character, *others):
        self.do("fight.start", fighters=[character, *others])
        while self.campaign.fight.turn != character:
            self.do("fight.next")


@pytest.mark.parametrize("layout", ["grid", "hex", "free", "zones"])
@pytest.mark.parametrize("game", GAMES)
def test_a_token_goes_round_a_wall_and_never_through_one(game, layout):
    table = Corner(game, layout)
    table.walk(ROUND_THE_CORNER)
    assert table.at(table.hero) == ROUND_THE_CORNER
    table.do("wall.create", points=[(3, 4), (3, 8)])
    with refused("no-way"):
        table.walk(START)


def test_a_fight_counts_the_way_and_not_the_distance():
    """Two squares apart, and three down, one across and two up to walk: six, for a move of five."""
    table = Corner()
    table.start_the_turn_of(table.hero)
    with refused("donjon.too-far"):
        table.walk((3.5, 1.5))
    table.walk((3.5, 2.5))
    assert table.campaign.fight.states[table.hero]["moved"] == 5


def test_a_walk_reveals_what_is_seen_on_the_way():
    table = Corner(sight=True)
    table.do("wall.create", points=[(5, 3), (14, 3)])
    table.do("fog.paint", outline=[(0, 0), (5, 0), (5, 5), (0, 5)])
    far_south = table.campaign.setup.scene, (13.5, 3.5)
    assert table.campaign.is_fogged(*far_south)
    table.walk((3.5, 0.5))
    assert not table.campaign.is_fogged(*far_south) and table.campaign.is_out_of_sight(*far_south)


@pytest.mark.parametrize("game", GAMES)
def test_a_walk_stops_where_an_enemy_comes_into_sight(game):
    table = Corner(game, sight=True)
    table.do("fog.paint")
    orc = table.add("Orc", (9.5, 0.5), "adversary")
    entry = table.walk(ROUND_THE_CORNER)
    assert table.at(table.hero)[1] == 4.5 and orc in table.view(table.player).campaign.placed
    assert "Aude stops" in table.told(entry, table.player)
    with refused("undo-rolled"):
        table.do("journal.undo", by=table.player)
    table.walk(ROUND_THE_CORNER)
    assert table.at(table.hero) == ROUND_THE_CORNER


def test_a_stopped_walk_costs_what_was_walked_and_too_long_a_one_is_refused_all_the_same():
    table = Corner(sight=True)
    table.do("fog.paint")
    table.add("Orc", (9.5, 0.5), "adversary")
    table.start_the_turn_of(table.hero)
    with refused("donjon.too-far"):
        table.walk((9.5, 6.5))
    table.walk((4.5, 5.5))
    assert table.at(table.hero)[1] == 4.5
    assert table.campaign.fight.states[table.hero]["moved"] == 3


def test_a_stopped_walk_does_not_end_on_a_companion():
    table = Corner(dark=True)
    table.do("wall.create", points=[(0, 5), (14, 5)])
    table.do("wall.create", points=[(0, 6), (14, 6)])
    table.do("token.place", character=table.hero, x=0.5, y=5.5)
    table.do("character.edit", character=table.hero, field="darkvision", value=4)
    table.do("fog.paint")
    table.add("Malo", (3.5, 5.5))
    table.add("Orc", (7.5, 5.5), "adversary")
    table.walk((6.5, 5.5))
    assert table.at(table.hero) == (4.5, 5.5)


def test_every_spot_that_cannot_be_reached_gets_the_same_refusal():
    table = Corner(sight=True)
    table.do("wall.create", points=[(8, 0), (8, 2), (10, 2), (10, 0)])
    table.add("Orc", (6.5, 0.5), "adversary")
    table.do("fog.paint", outline=[(8, 0), (10, 0), (10, 2), (8, 2)])
    told = set()
    for open_ground_a_foe_and_a_closed_room in ((4.5, 0.5), (6.5, 0.5), (8.5, 0.5)):
        with refused("no-way") as refusal:
            table.walk(open_ground_a_foe_and_a_closed_room)
        told.add(refusal.value.text)
    assert len(told) == 1


def test_under_fog_painted_by_hand_a_token_walks_into_it_until_it_meets_a_wall():
    table = Corner(fog=True)
    entry = table.walk(ROUND_THE_CORNER)
    assert table.at(table.hero) == (2.5, 1.5)
    assert "something bars the way" in table.told(entry, table.player)


@pytest.mark.parametrize(
    ("game", "move"),
    [("donjon", "donjon.move"), ("ruines", "ruines.advance"), ("aqua-somnia", "aqua-somnia.move")],
)
def test_those_who_close_in_go_round_the_wall_and_each_other(game, move):
    table = Corner(game)
    orcs = [table.add(f"Orc {n}", (5.5 + n, 1.5), "adversary") for n in range(5)]
    for orc in orcs:
        table.do(move, character=orc, target=table.hero)
    spots = {table.at(orc) for orc in orcs}
    if game == "aqua-somnia":  # Even out of a fight, it counts a long move.
        assert all(spot != (5.5 + n, 1.5) for n, spot in enumerate(map(table.at, orcs)))
    else:
        assert all(max(abs(x - START[0]), abs(y - START[1])) == 1 for x, y in spots)
    assert len(spots) == 5


def test_whoever_finds_the_doorway_taken_closes_in_by_another_door():
    table = Corner()
    table.do("scene.edit", height=16)
    table.do("wall.create", points=[(3, 4), (3, 16)])
    for y in (1, 12):
        table.do("door.create", ends=(3, y, 3, y + 1), open=True)
    table.do("token.place", character=table.hero, x=2.5, y=1.5)
    for n in range(3):
        table.add(f"Orc {n}", (3.5, 0.5 + n), "adversary")
    last = table.add("Last", (5.5, 1.5), "adversary")
    table.do("donjon.move", character=last, target=table.hero)
    assert table.at(last) in [(1.5, 2.5), (2.5, 2.5)]


@pytest.mark.parametrize(("orc", "zone", "manoeuvres"), [(7.5, "West", 1), (11.5, "Middle", 0)])
def test_a_stopped_run_among_zones_costs_only_the_zones_entered(orc, zone, manoeuvres):
    table = Corner("ruines", "zones", sight=True, sight_range=4)
    for name, left, right in ("West", 0, 5), ("Middle", 5, 10), ("East", 10, 14):
        table.do("zone.create", name=name, outline=[(left, 0), (right, 0), (right, 8), (left, 8)])
    table.do("token.place", character=table.hero, x=1.5, y=6.5)
    table.do("fog.paint")
    table.add("Orc", (orc, 5.5), "adversary")
    table.do("fight.start", fighters=[table.hero])
    table.walk((13.5, 6.5))
    assert table.campaign.zone_of(table.hero).name == zone
    assert table.campaign.fight.states[table.hero]["manoeuvres"] == manoeuvres
    assert "Athletics" not in table.told() and ("goes to" in table.told()) == (zone != "West")


def test_a_window_stops_a_blow_and_lets_a_shot_through():
    table = Corner()
    table.do("door.create", ends=(3, 1, 3, 2), kind="window")
    table.do("token.place", character=table.hero, x=2.5, y=1.5)
    orc = table.add("Orc", (3.5, 1.5), "adversary")
    bow = {"name": "Bow", "kind": "weapon", "traits": {"damage": "1d6", "range": 9}}
    with refused("donjon.out-of-sight"):
        table.odds("donjon.attack", character=table.hero, target=orc)
    table.do("card.create", character=table.hero, design=bow)
    weapon = max(table.campaign.cards)
    assert table.odds("donjon.attack", character=table.hero, target=orc, weapon=weapon)
