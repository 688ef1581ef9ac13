"""An action on many targets, aimed at a point of the map."""

from fractions import Fraction

import pytest
from icepool import d20

from app.referee.command_registry import parse_command
from app.referee.offers import proposals_for
from app.referee.rehearsal import rehearse, scratch_draft
from tests.games.libre.game_table import BLAST, GameTable
from tests.helpers.memory.table import refused

CIRCLE, CONE = {"shape": "circle", "size": 2}, {"shape": "cone", "size": "@might + 2"}
HERE, THERE = (2.5, 5.5), (7.5, 5.5)
ATTACK = {
    "each": True,
    "roll": "attack",
    "dice": "1d20",
    "bands": [{"name": "hit", "when": "@attack >= @target.guard"}, {"name": "miss"}],
}


class MapTable(GameTable):
    """Aude is five squares from the ogre, and the imp is just behind it."""

    def __init__(self, area=CIRCLE, **more):
        super().__init__()
        self.do("scene.edit", layout="grid", width=30, height=20)
        self.do("libre.save-action", action={**BLAST, "area": area, **more})
        self.player = self.join("Inès", self.aude)
        for one, point in ((self.aude, HERE), (self.ogre, THERE), (self.imp, (8.5, 6.5))):
            self.place(one, point)

    def place(self, character, point):
        self.do("token.place", character=character, x=point[0], y=point[1])

    def lurker(self, point=(7.5, 4.5), name="Lurker", **numbers):
        self.place(lurker := self.make(name, **numbers), point)
        self.do("character.hide", character=lurker, hidden=True)
        return lurker

    def blast(self, aim=THERE, **more):
        return self.act("blast", aim=aim, by=self.player, **more)

    def healths(self):
        return [self.number(one) for one in (self.aude, self.ogre, self.imp)]

    def victims_odds(self, seat=None, **fields):
        seen, given = self.view(seat), {"character": self.aude, "action": "blast", **fields}
        command = parse_command(seen.game, {"type": "libre.act", **given})
        inputs, draft = rehearse(seen, command).inputs, scratch_draft(seen)
        caught = (each.character for each in command.victims(draft))
        return {one.name: command.victim_odds(draft, inputs, one) for one in caught}


def test_one_press_strikes_all_in_the_circle_and_one_undo_takes_it_back():
    table = MapTable()
    before = table.state
    entry = table.blast(dice=[6, 2, 3, 10, 7])
    assert (table.healths(), table.number(table.aude, "luck")) == ([12, 20 - 11, 12 - 5], 0)
    table.do("journal.undo", seq=entry.seq)
    assert table.state == before


def test_each_victim_has_its_own_odds():
    table = MapTable()
    table.lurker(speed=0)
    burnt = {
        name: Fraction((d20 + speed < 15).probability(True))
        for name, speed in (("Ogre", 4), ("Imp", 8), ("Lurker", 0))
    }
    assert {n: odds.success for n, odds in table.victims_odds(aim=THERE).items()} == burnt
    assert list(table.victims_odds(table.player, aim=THERE)) == ["Ogre", "Imp"]


def test_the_victims_share_the_limit_on_the_work_of_odds():
    bands = [{"name": "over", "when": "@second + @target.speed > @first"}, {"name": "under"}]
    second = {"each": True, "roll": "second", "dice": "1d100", "bands": bands}
    table = MapTable(steps=[{"roll": "first", "dice": "1d100"}, second], verdict="")
    for speed in range(10, 40):
        table.place(table.make(f"Rat {speed}", speed=speed), THERE)
    odds = list(table.victims_odds(aim=THERE).values())
    assert odds[0].success == Fraction(
        sum(b + 4 > a for a in range(100) for b in range(100)), 10**4
    )
    assert odds[-1] is None


def test_a_wall_shelters_and_the_range_holds():
    table = MapTable()
    table.do("wall.create", points=[(8, 0), (8, 20)])
    with refused("area.out-of-range"):
        table.blast((2.5, 15.5))
    table.blast(dice=[6, 2, 3, 10])
    assert table.healths() == [12, 9, 12]


def test_a_cone_starts_at_the_actor_and_its_size_is_a_formula():
    table = MapTable(CONE, range="")
    assert list(table.victims_odds(aim=(3.5, 5.5))) == ["Ogre"]
    with refused("libre.out-of-range"):
        table.act("blast", table.imp)
    table.set(table.aude, might=5)
    assert list(table.victims_odds(aim=(3.5, 5.5))) == ["Ogre", "Imp"]


@pytest.mark.parametrize(
    ("aim", "caught"),
    [("", ["Aude", "Ogre"]), ("enemy", ["Ogre"]), ("ally", ["Aude"]), ("anyone", ["Aude", "Ogre"])],
)
def test_an_area_catches_friend_and_foe_unless_its_action_is_aimed_at_a_side(aim, caught):
    table = MapTable({"shape": "circle", "size": 3}, aim=aim)
    assert list(table.victims_odds(aim=(4.5, 5.5))) == caught


def test_an_area_may_catch_nobody():
    table = MapTable()
    assert table.chances("blast", aim=(2.5, 12.5)) is None
    table.blast((2.5, 12.5), dice=[1, 1, 1])
    assert (table.healths(), table.number(table.aude, "luck")) == ([12, 20, 12], 0)


def test_targets_can_still_be_named():
    table = MapTable()
    table.act("blast", table.imp, dice=[6, 2, 3, 7])
    assert table.healths() == [12, 20, 7]
    with refused("area.none"):
        table.act("strike", aim=THERE)


def test_a_card_gives_the_size_or_an_area_of_its_own():
    table = MapTable()
    table.do("libre.save-card-field", field={"label": "Radius"})
    area = {"shape": "circle", "size": "@card.radius"}
    table.do("libre.save-action", action={**BLAST, "card": "power", "area": area})

    def card(radius, **more):
        traits = {"actions": ["blast"], "numbers": {"radius": radius}}
        design = {"name": "Fire", "kind": "power", "traits": traits, **more}
        table.do("card.create", character=table.aude, design=design)
        return max(table.campaign.cards)

    assert list(table.victims_odds(aim=THERE, card=card(1))) == ["Ogre"]
    assert list(table.victims_odds(aim=THERE, card=card(2))) == ["Ogre", "Imp"]
    ray = card(2, area={"shape": "line", "size": 9})
    assert list(table.victims_odds(aim=THERE, card=ray)) == ["Ogre"]
    with refused("area.none"):
        table.blast(card=card(0))


def test_a_shape_drawn_on_the_spot_stays_within_the_range():
    table = MapTable(None)
    with refused("area.none"):
        table.blast()
    with refused("libre.area-beyond-range"):
        table.blast(shape="cone", size=9)
    with refused("area.out-of-range"):
        table.blast(shape="circle", size=4)
    with refused("invalid.missing"):
        table.act("blast", table.ogre, shape="circle")
    table.blast(shape="circle", size=2, dice=[6, 2, 3, 10, 7])
    assert table.healths() == [12, 9, 7]
    with refused("libre.no-shape-to-choose"):
        MapTable().blast(shape="circle", size=3)


@pytest.mark.parametrize(
    ("area", "on_the_map", "first"),
    [(CIRCLE, True, []), (CIRCLE, False, ["targets"]), (None, True, ["shape", "targets"])],
)
def test_its_form_asks_only_what_the_map_cannot_say(area, on_the_map, first):
    table = MapTable(area)
    if not on_the_map:
        table.do("token.remove", token=table.campaign.placed[table.aude].id)
    proposals = proposals_for(table.view(table.player), table.campaign.characters[table.aude])
    [blast] = (each for each in proposals if each.key == "act:blast")
    assert [each.name for each in blast.inputs] == [*first, "modifier"]


def test_whoever_is_not_in_the_fight_cannot_blast_it():
    table = MapTable()
    table.do("fight.start", fighters=[table.ogre, table.imp])
    with refused("outside-the-fight"):
        table.blast()


def as_the_player_knows_it(table):
    """Without the ids, which follow the number of entries."""
    entry, known = table.journal[-1], table.view(table.player).campaign
    numbers = [one.sheet for one in known.characters.values()]
    conditions = sorted(effect.condition for effect in known.effects.values())
    return table.told(seat=table.player), entry.revealing, numbers, conditions, len(table.questions)


STEPS = {
    "a save": BLAST["steps"],
    "a drain": [
        ATTACK,
        {"each": True, "change": "target.health", "by": "-1d4", "excess": "rest"},
        {"each": True, "change": "health", "by": "-1", "excess": "over"},
        {"each": True, "mark": "dazed"},
        {"each": True, "change": "target.luck", "by": "-1 - @over"},
    ],
    "a reroll": [
        ATTACK,
        {
            "each": True,
            "who": "target",
            "offer": "attack",
            "reroll": "all",
            "if": "@target.might=9",
        },
        {"each": True, "change": "target.health", "by": "-1"},
    ],
    "a fault": [
        {"each": True, "change": "target.health", "by": "-1"},
        {"each": True, "change": "target.health", "by": "-6 / (9 - @target.might)"},
    ],
}


@pytest.mark.parametrize("aim", [THERE, (5.5, 11.5)], ids=["among others", "alone"])
@pytest.mark.parametrize("steps", STEPS)
def test_the_unseen_are_struck_and_a_player_cannot_tell(steps, aim):
    table = MapTable(steps=STEPS[steps], verdict="")
    alone, lurker = table.fork(), table.lurker((aim[0], aim[1] - 1), might=9)
    haunted = table.fork()
    for each in (alone, haunted):
        each.dice = type(table.dice)(7)
        each.blast(aim)
    assert haunted.number(lurker) < 12
    assert "Lurker" in haunted.told()
    assert as_the_player_knows_it(haunted) == as_the_player_knows_it(alone)


def test_an_offer_on_the_common_roll_counts_against_the_unseen_too():
    bands = [{"name": "hit", "when": "@attack >= @target.guard"}, {"name": "miss"}]
    steps = [
        {"roll": "attack", "dice": "1d20"},
        {"each": True, "roll": "result", "dice": "@attack", "bands": bands},
        {"offer": "attack", "add": 10},
        {"each": True, "if": "@result.hit", "change": "target.health", "by": -3},
    ]
    table = MapTable(steps=steps, verdict="")
    lurker = table.lurker()
    table.blast(dice=[5])
    assert "omeone" not in table.told(seat=table.player)
    table.answer("pay", by=table.player)
    assert (table.healths(), table.number(lurker)) == ([12, 17, 12], 9)


def test_the_unseen_do_not_count_towards_the_most_targets():
    table = MapTable(steps=[{"each": True, "change": "target.health", "by": -1}], verdict="")
    for n in range(48):
        table.place(table.make(f"Rat {n}"), THERE)
    lurker, crowded = table.lurker(), table.fork()
    table.blast()
    assert table.number(lurker) == 11
    crowded.place(crowded.make("One more"), THERE)
    with refused("libre.area-too-crowded"):
        crowded.blast()
