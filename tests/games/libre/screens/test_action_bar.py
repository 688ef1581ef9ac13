"""Which actions get which buttons, at whom they aim, and their forms."""

from fractions import Fraction
from urllib.parse import parse_qs

import pytest

from app.games.libre.actions.uses import form_address
from app.referee.offers import calls_on
from app.web.page.aiming import target_choices
from app.web.page.selection import targets_of
from app.web.table.bar import bar_for, form_for
from tests.games.libre.game_table import GameTable
from tests.helpers.memory.table import ENGLISH, refused

MEND = {"change": "target.health", "by": "1d6"}
UNDER = {
    "roll": "test",
    "dice": "1d100",
    "bands": [{"name": "passed", "when": "@test <= @field + @bonus - @hard"}, {"name": "failed"}],
}
INPUTS = [{"name": "bonus"}, {"name": "hard"}]


def over(difficulty):
    bands = [{"name": "yes", "when": f"@it > {difficulty}"}, {"name": "no"}]
    return {"roll": "it", "dice": "1d20", "bands": bands}


class BarTable(GameTable):
    def __init__(self):
        super().__init__()
        self.do("libre.delete-field", name="roll")
        self.ines = self.join("Inès", self.aude)

    def bar(self, target=None, **filled):
        seen = self.view(self.ines)
        cast = seen.campaign.characters
        return bar_for(seen, cast[self.aude], cast.get(target), tuple(filled.items()))

    def form(self, action, *filled, target=None, **more):
        seen, address = self.view(self.ines), parse_qs(form_address(self.aude, action, **more))
        cast = seen.campaign.characters
        return form_for(seen, cast[self.aude], address["subject"][0], filled, cast.get(target))

    def aims(self):
        return [one.name for one in targets_of(self.view(self.ines).campaign, self.aude)]

    def fight(self):
        self.do("fight.start")
        while self.campaign.fight.turn != self.aude:
            self.do("fight.next")

    def place(self, **columns):
        if not self.campaign.scene:
            self.do("scene.create", name="Hall", layout="grid", width=30, height=5)
        for name, column in columns.items():
            self.do("token.place", character=self.id(name), x=column + 0.5, y=0.5)

    def skills(self, count):
        self.action(UNDER, name="check", inputs=INPUTS)
        for n in range(count):
            self.field(f"Skill {n}", name=f"skill{n}", start=10 + n, action="check")


@pytest.fixture
def table():
    return BarTable()


def labels(buttons):
    return [ENGLISH(getattr(each, "proposal", each).label) for each in buttons]


def test_many_actions_make_three_large_buttons_six_small_and_a_few_forms(table):
    for n in range(20):
        table.action(over(n), name=f"deed{n}")
    table.fight()
    bar = table.bar(table.ogre)
    assert labels(bar.own) == ["Strike", "Blast"]
    assert [each.offer.odds.success for each in bar.quick] == [
        Fraction(20 - n, 20) for n in range(6)
    ]
    assert (len(bar.forms), bar.keyed) == (4, 22)


def test_what_reaches_the_target_comes_first_and_follows_a_move(table):
    table.place(Aude=0, Ogre=6, Imp=3)
    table.fight()
    assert table.aims() == ["Imp", "Ogre"]
    blast, strike = table.bar(table.ogre).own
    assert (ENGLISH(blast.cost), strike.offer.refusal.code) == ("Luck −1", "libre.out-of-range")
    table.place(Ogre=1)
    assert table.aims() == ["Ogre", "Imp"]
    assert labels(table.bar(table.ogre).own) == ["Strike", "Blast"]


def test_ending_the_turn_leads_once_it_is_spent(table):
    table.fight()
    table.act("strike", table.ogre, dice=[12, 1])
    assert [each.proposal.command.type for each in table.bar(table.ogre).own] == ["libre.end-turn"]


def test_each_action_follows_its_own_inputs_and_no_namesake_with_another_start(table):
    for name, start in (("one", 2), ("two", 5)):
        table.action(over("@hard"), name=name, inputs=[{"name": "hard", "start": start}])
    bar = table.bar(table.ogre, **{"inputs.hard": "10", "inputs.edge": "true"})
    odds = {ENGLISH(each.proposal.label): each.offer.odds.success for each in bar.own}
    # Strike needs 11 on the better of two d20.
    assert odds == {"one": Fraction(1, 2), "two": Fraction(3, 4), "Strike": Fraction(3, 4)}
    assert table.form("two", ("inputs.hard", "19")).offer.odds.success == Fraction(1, 20)


def test_a_heal_aims_at_the_worst_hurt_ally_or_oneself_outside_a_fight(table):
    table.action(MEND, name="mend", target="one")
    bea = table.make("Bea", "hero")
    table.set(bea, health=3)
    assert table.aims() == ["Ogre", "Imp", "Bea", "Aude"]
    assert labels(table.bar(table.aude).own) == ["mend"]
    assert "mend" in labels(table.bar(table.ogre).forms)
    assert table.form("mend", target=table.ogre).proposal.command.targets == (bea,)


def test_each_of_many_targets_has_its_odds_but_the_veiled_and_the_hidden(table):
    ghost, spy = table.make("Ghost"), table.make("Spy")
    table.do("character.veil", character=ghost)
    table.do("character.hide", character=spy)
    form = table.form("blast")
    found = target_choices(table.view(table.ines), form.proposal, form.inputs[0])
    odds = {each.choice.label: each.odds and each.odds.success for each in found}
    # A dodge fails under 15, with a speed of 4 or of 8.
    assert odds == {"Ogre": Fraction(10, 20), "Imp": Fraction(6, 20), "Ghost": None}
    assert [each.offer.odds for each in table.bar(ghost).own] == [None, None]


def test_many_skills_share_a_form_that_can_open_on_any_of_them(table):
    table.skills(8)
    assert labels(table.bar(table.ogre).forms) == ["check"]
    assert table.form("check", ("field", "skill3")).offer.odds.success == Fraction(13, 100)
    assert table.form("check", field="skill7").offer.odds.success == Fraction(17, 100)
    assert table.form("check", field="might") is None


def test_offers_grow_with_actions_plus_targets_and_not_with_their_product(table):
    for n in range(10):
        table.action(over(n), name=f"deed{n}", target="one")
    before = len(table.offers(table.ines))
    table.make("Troll")
    assert len(table.offers(table.ines)) - before == 4


def test_a_player_sets_the_inputs_of_a_called_roll_that_the_gm_left_alone(table):
    table.skills(2)
    roll = {"type": "libre.act", "action": "check", "field": "skill1", "inputs": {"hard": 5}}
    table.do("roll.call", roll=roll)
    (called,) = calls_on(table.view(table.ines), table.campaign.characters[table.aude])
    assert [each.name for each in called.inputs] == ["options.inputs.bonus"]
    (button,) = table.bar(**{"options.inputs.bonus": "20"}).called
    assert button.offer.odds.success == Fraction(11 + 20 - 5, 100)
    answer = {"by": table.ines, "character": table.aude, "call": called.command.call}
    with refused("invalid.unknown-field"):
        table.do("roll.make", options={"inputs": {"hard": 0}}, **answer)
    table.do("roll.make", options={"inputs": {"bonus": 20}}, dice=[27], **answer)
    assert "failed" in table.told()


def test_a_secret_call_shows_its_odds_and_keeps_its_result(table):
    table.skills(1)
    roll = {"type": "libre.act", "action": "check", "field": "skill0", "modifier": -5}
    table.do("roll.call", roll=roll, secret=True)
    (button,) = table.bar().called
    assert button.offer.odds.success == Fraction(15, 100)
    call = button.proposal.command.call
    table.do("roll.make", by=table.ines, character=table.aude, call=call, dice=[3])
    assert "passed" in table.told() and "passed" not in table.told(seat=table.ines)


def test_a_correction_of_the_target_s_roll_changes_what_it_lost(table):
    action = table.act("blast", table.ogre, dice=[2, 2, 2, 10]).action
    assert table.number(table.ogre) == 20 - 6
    table.do("journal.correct", seq=action, target_modifier=1)
    assert (table.number(table.ogre), table.number(table.aude, "luck")) == (20 - 3, 0)
