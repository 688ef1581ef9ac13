import pytest

from tests.helpers.memory.table import ENGLISH, FRENCH

NAMES = ("Ash", "Birch", "Cedar")


def whose_turn(table):
    fight = table.campaign.fight
    return fight.round, table.campaign.characters[fight.turn].name


def bless(table, name, until, lasts):
    impact = {"kind": "modify", "target": "omen", "until": until, "lasts": lasts}
    table.do("character.affect", characters=[table.id(name)], impact=impact)


def pass_turns(table, count):
    for _ in range(count):
        table.do("fight.next")


def test_each_fighter_has_a_turn_in_each_round(table):
    turns = []
    for _ in range(4):
        turns.append(whose_turn(table))
        table.do("fight.next")
    assert turns == [(1, "Ash"), (1, "Birch"), (1, "Cedar"), (2, "Ash")]


@pytest.mark.parametrize(
    "change", ["fight.add", "fight.remove", "fight.reorder", "character.delete"]
)
def test_shifted_turn_the_turn_stays_and_nothing_ticks(table, change):
    table.do("character.create", name="Damson")
    pass_turns(table, 1)
    for until in ("turn", "round"):
        bless(table, "Birch", until, 1)
    effects = table.campaign.effects
    fields = {
        "fight.add": {"character": table.id("Damson")},
        "fight.reorder": {"order": [table.id("Cedar")]},
    }
    table.do(change, **fields.get(change, {"character": table.id("Ash")}))
    assert (whose_turn(table), table.campaign.effects) == ((1, "Birch"), effects)


def test_a_fighter_who_leaves_on_its_turn_hands_it_on(table):
    table.do("fight.remove", character=table.id("Ash"))
    assert whose_turn(table) == (1, "Birch")


def test_when_the_last_of_the_round_leaves_the_gm_begins_the_next(table):
    pass_turns(table, 2)
    bless(table, "Ash", "round", 1)
    table.do("character.delete", character=table.id("Cedar"))
    label = table.view().game.turns.label(table.campaign, table.campaign.fight.turn)
    assert ENGLISH(label) != FRENCH(label)
    assert (table.campaign.fight.round, len(table.campaign.effects)) == (1, 1)
    assert ENGLISH(table.offers()[-1].proposal.label) == "Next round"
    table.do("fight.next")
    assert (whose_turn(table), table.campaign.effects) == ((2, "Ash"), {})


def test_a_hidden_fighters_turn_is_nobodys(table):
    player = table.join("Inès")
    table.do("character.hide", character=table.id("Birch"))
    table.do("fight.next")
    seen = table.view(player)
    label = seen.game.turns.label(seen.campaign, seen.campaign.fight.turn)
    assert (ENGLISH(label), table.told(seat=player)) == ("The round goes on", "")


@pytest.mark.parametrize("bearer", NAMES)
@pytest.mark.parametrize("begins", range(3))
def test_long_effect_two_turns_are_two_turns_from_any_place(table, bearer, begins):
    pass_turns(table, begins)
    bless(table, bearer, "turn", 2)
    turns = 0
    for _ in range(12):
        turns += whose_turn(table)[1] == bearer and bool(table.campaign.effects)
        table.do("fight.next")
    assert turns == 2


def test_the_end_of_a_fight_ends_what_was_counted_in_it(table):
    for until in ("turn", "round", "fight", "day"):
        bless(table, "Ash", until, 1)
    table.do("fight.end")
    assert [effect.until for effect in table.campaign.effects.values()] == ["day"]
