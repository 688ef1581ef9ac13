"""What every game shares over several evenings: calls, veils, absence, time and house rules."""

from fractions import Fraction

import pytest

from tests.arena import Arena
from tests.support import ENGLISH, refused

PERCEPTION = {"type": "ruines.check", "skill": "perception", "difficulty": 10, "free": True}


@pytest.fixture
def arena():
    return Arena()


def seated(arena, name, **sheet):
    hero = arena.hero(name, **sheet)
    return hero, arena.join(f"Player of {name}"[:11], hero)


def called(arena, seat):
    return [o for o in arena.offers(seat) if o.proposal.command.type == "roll.make"]


def make(arena, seat, *dice, **fields):
    command = called(arena, seat)[0].proposal.command.to_json()
    return arena.do(command.pop("type"), by=seat, dice=dice, **{**command, **fields})


def everything_told(arena, seat):
    return "\n".join(arena.told(entry, seat) for entry in arena.journal)


def test_each_who_is_called_gets_their_own_odds_and_rolls_in_their_own_time(arena):
    (_, first), (_, second) = seated(arena, "Aude", perception=5), seated(arena, "Bran")
    arena.do("roll.call", roll={**PERCEPTION, "modifier": -1})
    assert called(arena, first)[0].odds.of("win") == Fraction(7, 12)  # 6 to 12
    assert called(arena, second)[0].odds.of("win") == Fraction(4, 12)  # 9 to 12
    make(arena, second, 9)
    assert (arena.margins, called(arena, second), len(called(arena, first))) == ([0], [], 1)


def test_a_called_roll_takes_a_flaw_and_nothing_else_from_the_player(arena):
    hero, player = seated(arena, "Aude", first_flaw="Proud")
    arena.do("roll.call", roll=PERCEPTION)
    with refused("invalid.unknown-field"):
        make(arena, player, options={"difficulty": 0})
    make(arena, player, 12, options={"flaw": 1})
    assert (arena.totals, arena.sheet(hero)["destiny"]) == ([12], 1)


def test_a_called_roll_can_be_corrected_and_undone(arena):
    _, player = seated(arena, "Aude")
    arena.do("roll.call", roll=PERCEPTION)
    rolled = make(arena, player, 10)
    arena.do("journal.correct", seq=rolled.seq, modifier=3)
    assert arena.totals == [15]
    arena.do("journal.undo")
    assert len(called(arena, player)) == 1


def test_only_a_roll_can_be_called_for(arena):
    hero, _ = seated(arena, "Aude")
    with refused("invalid.choice"):
        arena.do("roll.call", roll={"type": "character.delete"}, characters=[hero])


def test_a_veil_keeps_numbers_and_odds_from_players_and_shows_the_wound(arena):
    hero, player = seated(arena, "Aude", combat=90)
    numbers = {"combat": 71, "protection": 13, "vaillance": 4321, "vaillance_max": 4321}
    ogre = arena.foe("Ogre", **numbers)
    arena.do("character.veil", character=ogre)
    arena.fight()
    assault = {"character": hero, "target": ogre}
    assert arena.odds("ruines.assault", by=player, **assault) is None
    assert arena.odds("ruines.assault", **assault).of("win") == 1
    arena.assault(hero, ogre, 5, 6, by=player)
    asked = repr(arena.view(player).campaign)
    arena.accept()
    told = everything_told(arena, player)
    assert "5 damage to Ogre" in told  # 95 − 77 − 13
    for secret in ("4321", "4316", "Combat 71", "protection 13", "amount=71", "amount=-13"):
        assert secret not in told + asked
    assert "from 4321 to 4316" in everything_told(arena, arena.gm)


def test_a_veiled_attacker_gives_no_odds_to_the_defender(arena):
    hero, player = seated(arena, "Aude")
    ogre = arena.foe("Ogre")
    arena.do("character.veil", character=ogre)
    arena.fight(ambush=None)
    arena.next_turn()
    arena.assault(ogre, hero)
    [(_, question)] = arena.view(player).questions
    assert {ENGLISH(option.detail) for option in question.prompt.options} == {
        "The odds are veiled."
    }


def test_an_absent_hero_takes_no_turn_is_not_called_and_eats_nothing(arena):
    (away, player), (here, _) = seated(arena, "Aude", food=3), seated(arena, "Bran", food=3)
    arena.do("character.absent", character=away)
    arena.do("roll.call", roll=PERCEPTION)
    arena.do("time.next-day")
    arena.fight()
    assert arena.campaign.fight.order == (here,)
    assert arena.offers(player) == []
    assert [arena.sheet(hero)["food"] for hero in (away, here)] == [3, 2]


def test_a_lent_hero_is_played_by_the_friend_until_the_next_game_night(arena):
    (hero, owner), (_, friend) = seated(arena, "Aude"), seated(arena, "Bran")
    arena.do("character.lend", character=hero, seat=friend)
    arena.act("check", hero, 12, by=friend)
    with refused("not-yours"):
        arena.act("check", hero, by=owner)
    arena.do("time.new-night")
    assert arena.campaign.controller(hero).id == owner


@pytest.mark.parametrize(("until", "passing"), [("day", "next-day"), ("night", "new-night")])
def test_a_timed_modifier_ends_with_its_own_clock(arena, until, passing):
    hero = arena.hero()
    arena.affect(hero, "modify", target="roll", amount=2, until=until, lasts=2)
    other = {"next-day": "new-night", "new-night": "next-day"}[passing]
    for step, bonus in ((passing, 4), (other, 4), (passing, 2)):
        arena.do(f"time.{step}")
        assert arena.bonus(hero, "nature") == bonus


def test_two_clicks_end_one_day(arena):
    arena.do("time.next-day", day=1)
    with refused("turn-passed"):
        arena.do("time.next-day", day=1)


@pytest.mark.parametrize(("stacking", "bonus"), [(True, 2 - 3), (False, 2 - 1)])
def test_a_named_modifier_piles_up_only_if_it_stacks(arena, stacking, bonus):
    heroes = [arena.hero("Aude"), arena.hero("Bran")]
    chill = {"kind": "modify", "target": "roll", "amount": -1, "stacking": stacking}
    for _ in range(3):
        arena.do("character.affect", characters=heroes, impact=chill, source="Chill")
    assert [arena.bonus(hero, "nature") for hero in heroes] == [bonus, bonus]


def test_the_odds_follow_a_house_rule_until_it_is_dropped(arena):
    hero = arena.hero(first_flaw="Proud")
    check = {"character": hero, "difficulty": 7, "flaw": 1}
    arena.do("campaign.house-rule", setting="flaw", value=-5)
    assert arena.odds("ruines.check", **check).of("win") == Fraction(3, 12)
    arena.do("campaign.house-rule", setting="flaw")
    assert arena.odds("ruines.check", **check).of("win") == Fraction(6, 12)
    assert arena.campaign.setup.house_rules == {}


def test_a_house_rule_has_bounds(arena):
    with refused("invalid.too-small"):
        arena.do("campaign.house-rule", setting="reroll_cost", value=-1)
    with refused("invalid.choice"):
        arena.do("campaign.house-rule", setting="nonsense", value=1)


def test_every_setting_has_a_label_and_a_rule_to_explain_it(arena):
    game = arena.view().game
    assert {setting.rule for setting in game.book.settings} <= {rule.id for rule in game.rules}
    assert len({ENGLISH(setting.label) for setting in game.book.settings}) == len(
        game.book.settings
    )
