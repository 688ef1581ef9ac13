"""Rolls, cards, effects and turns on a sheet of the GM's making."""

from fractions import Fraction

import pytest

from app.games import GAMES
from tests.games.libre.bot import LibreBot
from tests.referee import audit
from tests.support import refused


def test_a_roll_shows_its_working_and_a_correction_keeps_its_dice(table):
    rolled = table.roll("strike", 12)
    assert table.told() == "Aude: Strike\n1d20+@force\n[12] + 3 force = 15"
    table.do("journal.correct", seq=rolled.seq, modifier=-2)
    assert table.total == 13


@pytest.mark.parametrize(
    ("formula", "modifier", "odds"),
    [
        ("1d20+@force>=15", 0, Fraction(9, 20)),
        ("1d20>=15", 2, Fraction(8, 20)),
        ("2d20kh1>=11", 5, Fraction(15, 16)),
        ("2d6<=@guard", 0, Fraction(35, 36)),
    ],
)
def test_a_comparison_has_exact_odds_and_its_modifier_goes_to_the_dice(
    table, formula, modifier, odds
):
    table.field("Try", "roll", formula=formula)
    found = table.odds("libre.roll", character=table.aude, roll="try", modifier=modifier)
    assert (found.of("win"), found.of("lose")) == (odds, 1 - odds)
    assert table.odds("libre.roll", character=table.aude, roll="strike") is None


def test_a_comparison_has_a_verdict_and_an_effect_can_last_one_roll(table):
    table.field("Try", "roll", formula="1d20+@force>=15")
    table.affect(kind="modify", target="try", amount=2, until="roll")
    assert table.told(table.roll("try", 10)).endswith(
        "= 15\nAude succeeds.\n15, for a goal of ≥ 15"
    )
    assert table.told(table.roll("try", 10)).endswith("= 13\nAude fails.\n13, for a goal of ≥ 15")
    table.field("Duel", "roll", formula="1d6+@force>1d8")
    assert "[2] + 3 force > [5] = 0" in table.told(table.roll("duel", 2, 5))


def test_a_roll_that_rerolls_its_lowest_face_is_still_offered(table):
    table.field("Pool", "roll", formula="(@force)d6r1")
    assert "pool" in [offer.proposal.command.roll for offer in table.offers(character=table.aude)]
    table.roll("pool", 1, 2, 3, 4)
    assert table.total == 9


def test_dice_of_words_have_a_total_only_if_they_are_worth_something(table):
    table.do("libre.save-die", name="coin", faces="Heads\n{Tails}")
    table.do("libre.save-die", name="omen", faces="Luck = 2\nCalm\n-1")
    table.do("dice.roll", expr="2 coin", dice=[2, 1])
    assert (table.total, table.told().splitlines()[-1]) == (None, "{Tails} and Heads")
    table.do("dice.roll", expr="3 omen + 1", dice=[1, 2, 3])
    assert (table.total, table.told().splitlines()[-1]) == (2, "Luck and Calm: [2, 0, −1] + 1 = 2")


def test_a_physical_die_is_asked_for_by_its_words(table):
    table.do("libre.save-die", name="omen", faces="Luck = 2\nCalm")
    table.field("Pray", "roll", formula="omen+@force")
    seat = table.join("Inès", table.aude)
    table.do("campaign.edit", physical_dice=True)
    table.do("seat.edit", own_dice=True, by=seat)
    table.roll("pray", by=seat)
    assert [o.label.params.get("text") for o in table.questions[0].prompt.options[:2]] == [
        "Luck",
        "Calm",
    ]
    table.answer("1", by=seat)
    assert table.total == 5


def test_a_card_is_checked_against_the_blueprint_and_counts_while_equipped(table):
    with refused("libre.unknown-name") as caught:
        table.give(dice="1d6+@wits")
    assert caught.value.field == "design.dice"
    with refused("invalid.choice"):
        table.give(modifiers=[{"target": "wits", "amount": 1}])
    card = table.give(dice="1d6+@guard", modifiers=[{"target": "force", "amount": 3}])
    assert table.values()["guard"] == 11
    table.do("card.move", card=card, place="equipped", character=table.aude)
    table.do("card.use", card=card, dice=[1])
    assert table.total == 14


def test_wounds_and_healing_follow_the_first_gauge_if_there_is_one(table):
    table.affect(kind="wound", amount=99)
    assert table.view().status(table.campaign.characters[table.aude]).down
    table.affect(kind="modify", target="health_max", amount=2)
    table.affect(kind="heal", amount=99)
    assert table.values()["health"] == 12
    table.field("Nerve", "gauge", start=5)
    assert "now change Nerve" in table.told(table.do("libre.move-field", name="nerve", place=1))
    table.affect(kind="wound", amount=1)
    assert (table.values()["health"], table.values()["nerve"]) == (12, 4)
    for name in ("nerve", "health"):
        table.do("libre.delete-field", name=name)
    assert not table.view().status(table.campaign.characters[table.aude]).down
    with refused("libre.no-gauge"):
        table.affect(kind="wound", amount=1)


def test_a_typed_gauge_stays_between_zero_and_its_maximum(table):
    def write(name, value):
        table.do("character.edit", character=table.aude, field=f"sheet.numbers.{name}", value=value)
        return table.values()["health"]

    for value in (-1, 11):
        with refused("libre.gauge-range"):
            write("health", value)
    with refused("invalid.too-small"):
        write("health_max", -1)
    with refused("invalid.too-small"):
        table.field("Nerve", "gauge", start=-1)
    assert (write("health", 0), write("health", 10), write("health_max", 6)) == (0, 10, 6)
    table.affect(kind="modify", target="health_max", amount=2, until="day")
    assert write("health", 8) == 8
    table.do("time.next-day")
    assert table.values()["health"] == 6


def test_a_night_refills_the_heroes_gauges_that_say_so(table):
    table.field("Fuel", "gauge", start=5)
    bram = table.make("Bram", health=1, health_max=9, fuel=2, fuel_max=5)
    ogre = table.make("Ogre", "adversary", health=1, health_max=9)
    assert table.told(table.do("time.next-day")) == "Day 2\nBram recovers.\nHealth: 9/9."
    assert [table.values(bram)[name] for name in ("health", "fuel")] == [9, 2]
    assert table.values(ogre)["health"] == 1


def test_players_learn_no_number_of_the_veiled_and_nothing_of_the_hidden(table):
    seat, ogre = (
        table.join("Inès", table.aude),
        table.make("Ogre", "adversary", force=71, health=83),
    )
    table.do("character.veil", character=ogre)
    table.do("card.give", character=ogre, design={"name": "Club", "dice": "1d6+@force"})
    table.do("libre.roll", character=ogre, roll="strike", dice=[9], modifier=4)
    table.do("card.use", card=max(table.campaign.cards), dice=[2])
    table.affect(ogre, kind="wound", amount=5)
    seen = table.view(seat)
    known = repr([seen.lines(e.lines) for e in table.journal]) + str(
        seen.campaign.characters[ogre].sheet
    )
    assert "total=84" in known
    assert not [
        word for word in ("71 force", "=78", ": 78", "=83", ": 83", ": 71") if word in known
    ]
    table.do("character.hide", character=ogre)
    table.do("libre.roll", character=ogre, roll="strike", modifier=4)
    assert table.view(seat).lines(table.journal[-1].lines) == []


def test_turns_are_sorted_by_a_roll_or_a_number_and_passed_by_their_player(table):
    seat, ogre, rat = table.join("Inès", table.aude), table.make("Ogre", force=5), table.make("Rat")
    table.do("fight.start")
    table.do("libre.order", name="force")
    assert (table.campaign.fight.order, table.campaign.fight.turn) == (
        (ogre, table.aude, rat),
        ogre,
    )
    table.do("libre.order", name="strike", dice=[1, 9, 10])
    assert table.campaign.fight.order == (table.aude, rat, ogre)
    table.do("libre.end-turn", character=table.aude, by=seat)
    assert table.campaign.fight.turn == rat
    with refused("turn-passed"):
        table.do("libre.end-turn", character=table.aude, by=seat)


def test_an_ambush_heads_the_order_and_only_a_fallen_adversary_loses_its_turn(table):
    def next_turn():
        table.do("fight.next")
        return table.campaign.fight.turn

    ogre, rat = table.make("Ogre", "adversary", force=9), table.make("Rat", "adversary")
    table.do("fight.start", fighters=[table.aude, ogre, rat], ambush="adversary")
    assert (table.campaign.fight.order, table.campaign.fight.turn) == (
        (ogre, rat, table.aude),
        ogre,
    )
    for one in (ogre, table.aude):
        table.affect(one, kind="wound", amount=99)
    assert [next_turn() for _ in range(3)] == [rat, table.aude, rat]
    table.do("libre.order", name="force")
    assert table.campaign.fight.turn == table.aude
    table.affect(ogre, kind="heal", amount=1)
    assert [next_turn() for _ in range(2)] == [rat, ogre]


def test_everything_has_its_words():
    game = GAMES["libre"]
    rules = [(rule.title, rule.text, rule.section) for rule in game.rules]
    audit.check_wording(
        [
            rules,
            game.effects.conditions,
            game.map.terrains,
            game.cards.kinds,
            game.screens.designer.kinds,
        ]
    )


def test_random_offers_can_be_undone_exactly_whatever_the_gm_does_meanwhile():
    bot = LibreBot(seed=1)
    for _ in range(50):
        bot.play()
        bot.check_undo()
    for _ in range(40):
        bot.meddle()
        bot.play()
    assert {"undo", "answer", "turn"} <= {entry.kind for entry in bot.table.journal}


Boarder = LibreBot
