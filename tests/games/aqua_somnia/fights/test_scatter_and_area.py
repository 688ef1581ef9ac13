"""Scatter and area weapons, aimed at a point of the map."""

from fractions import Fraction

import pytest
from icepool import Die
from icepool import map as outcomes_of

from app.games.aqua_somnia.fights.attacks.shoot import Shoot
from app.referee.rehearsal import rehearse, scratch_draft
from tests.games.aqua_somnia.fight_table import FightTable, dice, trait
from tests.helpers.memory.table import refused

pytestmark = pytest.mark.rule("aqua-somnia.ranged")

# The table of page 37.
WHITE, BLUE, RED = Die([2, 1, 1, 1, 1, 2]), Die([1, 2, 1, 2, 1, 3]), Die([1, 2, 2, 2, 2, 3])
AT_RINGER, FAR_AWAY = (6.5, 5.5), (6.5, 20.5)


class Range(FightTable):
    def __init__(self, arm, knack="missiles"):
        super().__init__()
        self.ondine = self.hero(die="white", first_trait=trait(knack))
        self.give(self.ondine, "Weapon", "weapon", arm=arm, needs="missiles")
        self.foes = self.ringer, self.near, self.behind = [
            self.foe(name, die)
            for name, die in (("Ringer", "blue"), ("Near", "red"), ("Behind", "blue"))
        ]
        self.player = self.join("Inès", self.ondine)
        self.fight(self.ondine, *self.foes)
        self.place(Ondine=(1, 5), Ringer=(6, 5), Near=(7, 7), Behind=(14, 4))

    def shoot(self, rolled, aim=AT_RINGER):
        """What each foe loses."""
        before = self.pvs(*self.foes)
        self.play("shoot", self.ondine, rolled, aim=aim, by=self.player)
        return [was - now for was, now in zip(before, self.pvs(*self.foes), strict=True)]

    def victims_odds(self, aim=AT_RINGER):
        seen, command = self.view(self.player), Shoot(character=self.ondine, aim=aim)
        inputs, draft = rehearse(seen, command).inputs, scratch_draft(seen)
        caught = (each.character for each in command.victims(draft))
        return {one.name: command.victim_odds(draft, inputs, one).success for one in caught}


@pytest.mark.parametrize(("arm", "lost"), [("area", [2, 1, 0]), ("scatter", [2, 1, 1])])
def test_all_in_the_shape_are_hit_and_the_nearest_to_the_aim_is_struck_again(arm, lost):
    table = Range(arm)
    before = table.state
    assert table.shoot("blue 1") == lost
    table.do("journal.undo", seq=table.journal[-1].seq)
    assert table.state == before


def test_the_main_target_follows_the_aim():
    assert Range("area").shoot("blue 1", (7.5, 6.9)) == [1, 2, 0]


@pytest.mark.parametrize("arm", ["area", "scatter"])
def test_a_wall_shelters_whether_the_shot_is_aimed_or_its_target_is_named(arm):
    table = Range(arm)
    table.do("wall.create", points=[(7, 0), (7, 30)])
    assert list(table.victims_odds()) == ["Ringer"]
    table.play("shoot", table.ondine, "blue 1", target=table.ringer)
    assert table.pvs(*table.foes) == (3, 7, 5)


@pytest.mark.parametrize(("knack", "handled"), [("missiles", 1), ("melee", Fraction(1, 3))])
def test_each_victim_s_odds_are_those_of_the_one_die_against_its_own_protections(knack, handled):
    table = Range("area", knack)
    table.give(table.near, "Tumbler", "kit", knacks=["dodge"])
    table.place(Behind=(5, 4))
    table.give(table.behind, "Buckler", "shield", die="white")
    for one in (table.ringer, table.behind):
        table.give(one, "Mail", "armour", die="red")
    past_both = outcomes_of(lambda shot, shield, mail: shield < shot >= mail, BLUE, WHITE, RED)
    assert table.victims_odds() == {
        "Ringer": handled * (BLUE >= RED).probability(True),
        "Near": handled * (BLUE > RED).probability(True),
        "Behind": handled * past_both.probability(True),
    }


def test_a_blast_catches_its_thrower_and_those_who_are_not_in_the_fight():
    table = Range("area")
    passer = table.foe("Passer")
    table.place(Passer=(3, 7))
    assert list(table.victims_odds((3.9, 5.5))) == ["Ondine", "Ringer", "Passer"]
    table.shoot("blue 1", (3.9, 5.5))
    assert table.pvs(table.ondine, passer) == (4, 4)


def test_it_is_useless_at_point_blank_and_a_bow_has_no_area():
    table = Range("area")
    table.place(Ringer=(2, 5))
    with refused("aqua-somnia.point-blank"):
        table.act("shoot", table.ondine, aim=(3.5, 5.5))
    for table in (Range("ranged"), Range("scatter", "melee")):
        with refused("area.none"):
            table.act("shoot", table.ondine, aim=AT_RINGER)
    with refused("invalid.missing"):
        table.act("shoot", table.ondine)


@pytest.mark.parametrize("aim", [AT_RINGER, FAR_AWAY], ids=["among others", "alone"])
def test_the_unseen_are_hit_and_a_player_cannot_tell(aim):
    table = Range("area")
    lurker = table.foe("Lurker")
    table.give(lurker, "Buckler", "shield", die="white")
    table.do("character.hide", character=lurker, hidden=True)
    table.place(Lurker=(25, 25))
    elsewhere = table.fork()
    elsewhere.dice = type(table.dice)(0)
    table.place(Lurker=(aim[0] - 0.5, aim[1] - 1.5))
    assert table.victims_odds(aim) == elsewhere.victims_odds(aim)
    assert table.shoot("blue 3, white 1", aim) == elsewhere.shoot("blue 3", aim)
    assert (table.pv(lurker), elsewhere.pv(lurker)) == (4, 5)
    assert table.told(seat=table.player) == elsewhere.told(seat=table.player)


def test_a_shot_that_the_first_release_left_waiting_is_finished():
    table = Range("area")
    table.grant(table.ondine, token=1)
    table.give(table.ringer, "Buckler", "shield", die="white")
    table.act("shoot", table.ondine, *dice("blue 1, white 1"), target=table.ringer)
    [pause] = table.campaign.pauses.values()
    kept = ("title", "hand", "grip", "damage", "armed", "heavy")
    inputs = {name: pause.inputs[name] for name in kept}
    inputs |= {"footing": pause.inputs["preliminaries"], "marks": pause.inputs["targets"]}
    table._put(pause.but(inputs=inputs, inputs_version=1))
    table.accept()
    assert table.pvs(*table.foes) == (5, 6, 5)
