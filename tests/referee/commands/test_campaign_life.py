"""What every game shares over several evenings: calls, veils, absence, time and house rules."""

from fractions import Fraction

import pytest

from tests.helpers.memory.table import ENGLISH, refused

PERCEPTION = {"type": "ruines.check", "skill": "perception", "difficulty": 10, "free": True}


def seated(table, name, **sheet):
    hero = table.hero(name, **sheet)
    return hero, table.join(f"Player of {name}"[:11], hero)


def called(table, seat):
    return [o for o in table.offers(seat) if o.proposal.command.type == "roll.make"]


def make(table, seat, *dice, **fields):
    command = called(table, seat)[0].proposal.command.to_json()
    return table.do(command.pop("type"), by=seat, dice=dice, **{**command, **fields})


def everything_told(table, seat):
    return "\n".join(table.told(entry, seat) for entry in table.journal)


def test_each_who_is_called_gets_their_own_odds_and_rolls_in_their_own_time(table):
    (_, first), (_, second) = seated(table, "Aude", perception=5), seated(table, "Bran")
    table.do("roll.call", roll={**PERCEPTION, "modifier": -1})
    assert called(table, first)[0].odds.of("win") == Fraction(7, 12)  # 6 to 12
    assert called(table, second)[0].odds.of("win") == Fraction(4, 12)  # 9 to 12
    make(table, second, 9)
    assert (table.margins, called(table, second), len(called(table, first))) == ([0], [], 1)


def test_a_called_roll_takes_a_flaw_and_nothing_else_from_the_player(table):
    hero, player = seated(table, "Aude", first_flaw="Proud")
    table.do("roll.call", roll=PERCEPTION)
    with refused("invalid.unknown-field"):
        make(table, player, options={"difficulty": 0})
    make(table, player, 12, options={"flaw": 1})
    assert (table.totals, table.sheet(hero)["destiny"]) == ([12], 1)


def test_a_called_roll_can_be_corrected_and_undone(table):
    _, player = seated(table, "Aude")
    table.do("roll.call", roll=PERCEPTION)
    rolled = make(table, player, 10)
    table.do("journal.correct", seq=rolled.seq, modifier=3)
    assert table.totals == [15]
    table.do("journal.undo")
    assert len(called(table, player)) == 1


def test_only_a_roll_can_be_called_for(table):
    hero, _ = seated(table, "Aude")
    with refused("invalid.choice"):
        table.do("roll.call", roll={"type": "character.delete"}, characters=[hero])


def test_a_veil_keeps_numbers_and_odds_from_players_and_shows_the_wound(table):
    hero, player = seated(table, "Aude", combat=90)
    numbers = {"combat": 71, "protection": 13, "vaillance": 4321, "vaillance_max": 4321}
    ogre = table.foe("Ogre", **numbers)
    table.do("character.veil", character=ogre)
    table.fight()
    assault = {"character": hero, "target": ogre}
    assert table.odds("ruines.assault", by=player, **assault) is None
    assert table.odds("ruines.assault", **assault).of("win") == 1
    table.assault(hero, ogre, 5, 6, by=player)
    asked = repr(table.view(player).campaign)
    table.accept()
    told = everything_told(table, player)
    assert "5 damage to Ogre" in told  # 95 − 77 − 13
    for secret in ("4321", "4316", "Combat 71", "protection 13", "amount=71", "amount=-13"):
        assert secret not in told + asked
    assert "from 4321 to 4316" in everything_told(table, table.gm)


def test_a_veiled_attacker_gives_no_odds_to_the_defender(table):
    hero, player = seated(table, "Aude")
    ogre = table.foe("Ogre")
    table.do("character.veil", character=ogre)
    table.fight(ambush=None)
    table.next_turn()
    table.assault(ogre, hero)
    [(_, question)] = table.view(player).questions
    assert {ENGLISH(option.detail) for option in question.prompt.options} == {
        "The odds are veiled."
    }


def test_an_absent_hero_takes_no_turn_is_not_called_and_eats_nothing(table):
    (away, player), (here, _) = seated(table, "Aude", food=3), seated(table, "Bran", food=3)
    table.do("character.absent", character=away)
    table.do("roll.call", roll=PERCEPTION)
    table.do("time.next-day")
    table.fight()
    assert table.campaign.fight.order == (here,)
    assert table.offers(player) == []
    assert [table.sheet(hero)["food"] for hero in (away, here)] == [3, 2]


def test_a_lent_hero_is_played_by_the_friend_until_the_next_game_night(table):
    (hero, owner), (_, friend) = seated(table, "Aude"), seated(table, "Bran")
    table.do("character.lend", character=hero, seat=friend)
    table.act("check", hero, 12, by=friend)
    with refused("not-yours"):
        table.act("check", hero, by=owner)
    table.do("time.new-night")
    assert table.campaign.controller(hero).id == owner


@pytest.mark.parametrize(("until", "passing"), [("day", "next-day"), ("night", "new-night")])
def test_a_timed_modifier_ends_with_its_own_clock(table, until, passing):
    hero = table.hero()
    table.affect(hero, "modify", target="roll", amount=2, until=until, lasts=2)
    other = {"next-day": "new-night", "new-night": "next-day"}[passing]
    for step, bonus in ((passing, 4), (other, 4), (passing, 2)):
        table.do(f"time.{step}")
        assert table.bonus(hero, "nature") == bonus


def test_two_clicks_end_one_day(table):
    table.do("time.next-day", day=1)
    with refused("turn-passed"):
        table.do("time.next-day", day=1)


@pytest.mark.parametrize(("stacking", "bonus"), [(True, 2 - 3), (False, 2 - 1)])
def test_a_named_modifier_piles_up_only_if_it_stacks(table, stacking, bonus):
    heroes = [table.hero("Aude"), table.hero("Bran")]
    chill = {"kind": "modify", "target": "roll", "amount": -1, "stacking": stacking}
    for _ in range(3):
        table.do("character.affect", characters=heroes, impact=chill, source="Chill")
    assert [table.bonus(hero, "nature") for hero in heroes] == [bonus, bonus]


def test_the_odds_follow_a_house_rule_until_it_is_dropped(table):
    hero = table.hero(first_flaw="Proud")
    check = {"character": hero, "difficulty": 7, "flaw": 1}
    table.do("campaign.house-rule", setting="flaw", value=-5)
    assert table.odds("ruines.check", **check).of("win") == Fraction(3, 12)
    table.do("campaign.house-rule", setting="flaw")
    assert table.odds("ruines.check", **check).of("win") == Fraction(6, 12)
    assert table.campaign.setup.house_rules == {}


def test_a_house_rule_has_bounds(table):
    with refused("invalid.too-small"):
        table.do("campaign.house-rule", setting="reroll_cost", value=-1)
    with refused("invalid.choice"):
        table.do("campaign.house-rule", setting="nonsense", value=1)


def test_every_setting_has_a_label_and_a_rule_to_explain_it(table):
    game = table.view().game
    assert {setting.rule for setting in game.book.settings} <= {rule.id for rule in game.rules}
    assert len({ENGLISH(setting.label) for setting in game.book.settings}) == len(
        game.book.settings
    )
