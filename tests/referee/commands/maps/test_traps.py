"""Traps, in each game that has a map."""

import pytest

from app.games import GAMES
from app.world.refusal import Refusal
from tests.helpers.memory.table import Table, refused
from tests.referee.commands.maps.test_features import place

WITH_A_MAP = [id for id, game in GAMES.items() if not game.solo]
START, TRAP, BEYOND = (2.5, 4.5), (3.5, 4.5), (4.5, 4.5)
WOUND = {"kind": "wound", "amount": 1}


class Gallery(Table):
    """A hidden trap lies east of Aude, and an ogre stands far away."""

    def __init__(self, game="donjon", layout="grid", has_trap=True):
        super().__init__(game, starter="d20" if game == "libre" else None)
        self.do("scene.edit", layout=layout, width=24, height=10)
        self.do("character.create", name="Aude")
        self.do("character.create", name="Ogre", side="adversary")
        self.aude, self.ogre = self.id("Aude"), self.id("Ogre")
        self.player = self.join("Inès", self.aude)
        self.do("token.place", character=self.aude, x=START[0], y=START[1])
        self.do("token.place", character=self.ogre, x=22.5, y=4.5)
        self.id_of_trap = place(self, "trap", TRAP if has_trap else (20.5, 8.5), name="Darts")

    @property
    def trap(self):
        return self.campaign.features[self.id_of_trap]

    @property
    def at(self):
        return self.campaign.placed[self.aude].point

    @property
    def health(self):
        return self.view().status(self.campaign.characters[self.aude]).health.value

    @property
    def a_roll(self):
        return next(iter(self.view().game.book.callable_rolls(self.campaign))).command.to_json()

    def edit(self, **fields):
        self.do("feature.edit", feature=self.id_of_trap, **fields)

    def set(self, **fields):
        self.do("trap.set", trap=self.id_of_trap, **fields)

    def move(self, point, who=None, by=None, **more):
        token = self.campaign.placed[who or self.aude].id
        return self.do("token.move", token=token, x=point[0], y=point[1], by=by, **more)

    def walk(self, point, **more):
        return self.move(point, by=self.player, **more)

    def settle(self):
        while self.questions:
            self.answer(self.options[-1])

    def fight(self):
        """Goes on until Aude can move."""
        self.do("fight.start")
        for _ in range(12):
            self.settle()
            try:
                return self.fork().walk((2.5, 5.5))
            except Refusal:
                self.do("fight.next")
        raise AssertionError("Aude never gets to move.")


@pytest.mark.parametrize("in_a_fight", [False, True])
@pytest.mark.parametrize("game", WITH_A_MAP)
def test_a_walk_stops_on_it_and_one_undo_by_the_gm_takes_back_both(game, in_a_fight):
    table = Gallery(game)
    table.set(impact=WOUND)
    if in_a_fight:
        table.fight()
    before, health = table.state, table.health
    table.walk(BEYOND)
    table.settle()
    assert (table.at, table.health, table.trap.armed) == (TRAP, health - 1, False)
    assert table.view(table.player).campaign.features[table.id_of_trap].mechanism is None
    with refused("undo-rolled"):
        table.do("journal.undo", by=table.player)
    table.do("journal.undo")
    assert table.state == before


@pytest.mark.parametrize("game", WITH_A_MAP)
def test_it_calls_for_a_roll_that_the_player_can_make(game):
    table = Gallery(game)
    table.set(roll=table.a_roll)
    table.walk(BEYOND)
    [call] = table.campaign.calls
    assert table.do("roll.make", character=table.aude, call=call, by=table.player).answers


@pytest.mark.parametrize("game", WITH_A_MAP)
def test_its_dice_and_its_save_are_rolled_with_the_move(game):
    table = Gallery(game)
    table.set(impact={"kind": "wound", "dice": "1d1+1"}, save={"roll": table.a_roll})
    health = table.health
    assert table.walk(BEYOND).answers
    table.settle()
    assert health - table.health in (1, 2)


@pytest.mark.parametrize("game", [id for id in WITH_A_MAP if id != "libre"])
def test_a_hidden_one_changes_no_offer_and_no_refusal(game):
    def seen(table):
        table.fight()
        table.do("scene.edit", width=90)
        with pytest.raises(Refusal) as too_far:
            table.walk((88.5, 4.5))
        offers = [(offer.proposal.command, offer.odds) for offer in table.offers(table.player)]
        return too_far.value.text, offers, table.view(table.player).campaign.features

    assert seen(Gallery(game)) == seen(Gallery(game, has_trap=False))


def test_only_the_gm_reads_its_note():
    table = Gallery()
    table.edit(note="The bell wakes the abbot.")
    table.walk(BEYOND)
    assert "abbot" in table.told()
    assert table.told(seat=table.player).endswith("Aude springs a trap: Darts")


def test_one_that_repeats_is_sprung_on_each_entry_and_not_within_it():
    table = Gallery()
    table.edit(repeats=True, columns=2)
    table.set(impact=WOUND)
    health = table.health
    for point in (TRAP, BEYOND, (5.5, 4.5), BEYOND):
        table.walk(point)
    assert table.health == health - 2


def test_the_gm_disarms_and_rearms_it():
    table = Gallery()
    table.edit(armed=False)
    table.walk(BEYOND)
    assert (table.at, table.trap.secret) == (BEYOND, True)
    table.edit(armed=True)
    table.walk(START)
    assert table.at == TRAP


@pytest.mark.parametrize("layout", ["grid", "hex", "free"])
def test_a_walk_stops_on_a_hidden_one_and_goes_round_a_known_one(layout):
    table = Gallery(layout=layout)
    snap = table.campaign.geometry.snap
    start, (x, y), goal = (snap((x, 4.5), 1) for x in (2.5, 5.5, 8.5))
    table.move(start)
    table.edit(x=x, y=y)
    known = table.fork()
    table.walk(goal)
    assert table.at == pytest.approx((x, y), abs=0.01)
    known.edit(secret=False)
    known.walk(goal)
    assert (known.at, known.trap.armed) == (goal, True)


def test_with_no_room_to_go_round_a_known_one_the_hero_walks_into_it():
    table = Gallery()
    table.do("wall.create", points=[(1, 4), (9, 4), (9, 5), (1, 5), (1, 4)])
    table.edit(secret=False)
    table.walk((7.5, 4.5))
    assert (table.at, table.trap.armed) == (TRAP, False)


def test_a_hero_whom_the_gm_puts_down_on_it_springs_it_and_nobody_else():
    table = Gallery()
    table.move(BEYOND)
    table.move(TRAP, table.ogre)
    table.move(START, table.ogre)
    assert table.trap.secret
    table.move(TRAP)
    assert not table.trap.secret


@pytest.mark.parametrize("game", ["ruines", "libre"])
def test_among_zones_it_fills_its_own_and_stops_whoever_crosses_it(game):
    table = Gallery(game, "zones")
    for name, x in (("West", 0), ("Bridge", 6), ("East", 12)):
        table.do("zone.create", name=name, outline=[(x, 0), (x + 6, 0), (x + 6, 9), (x, 9)])
    table.edit(x=7, y=1)
    table.walk((15, 4))
    assert (table.campaign.zone_of(table.aude).name, table.trap.armed) == ("Bridge", False)


def test_a_mechanism_that_means_nothing_is_refused():
    table = Gallery()
    with refused("invalid.choice") as caught:
        table.set(roll={"type": "scene.delete"})
    assert caught.value.field == "roll.type"
    with refused("save-without-impact"):
        table.set(save={"roll": table.a_roll})
    with refused("roll-or-impact"):
        table.set(roll=table.a_roll, impact=WOUND)
