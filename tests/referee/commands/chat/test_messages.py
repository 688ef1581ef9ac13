"""Chat, its dice, saved rolls and pins."""

import pytest

from app.dice.spelling import Vocabulary
from app.games import GAMES
from app.world import limits
from app.world.journal.entry import Kind
from app.world.refusal import Refusal
from app.world.seats.seat import Role
from tests.helpers.memory import invariants
from tests.helpers.memory.table import ENGLISH, Table, refused


@pytest.fixture
def table():
    return Table(sample=True)


@pytest.fixture
def ines(table):
    return table.join("Inès", table.id("Milava"))


@pytest.fixture
def malo(table):
    return table.join("Malo", table.id("Irka"))


def totals(table, seat=None):
    lines = table.view(seat).lines(table.journal[-1].lines)
    return [line.roll.total for line in lines if line.roll]


@pytest.mark.parametrize("text", ["/r d12+3", "/roll 1d12 + 3", "/d12+3", "/R1d12+3", "/rd12+3"])
def test_a_slash_rolls_for_the_whole_table(table, ines, malo, text):
    assert table.do("chat.say", text=text, by=ines, dice=[7]).kind is Kind.ROLL
    assert totals(table, malo) == [10]


def test_a_die_whose_name_starts_like_a_prefix_is_a_die():
    table = Table("aqua-somnia")
    assert table.do("chat.say", text="/rouge").lines[-1].roll.dice[0].die == "red"


@pytest.mark.parametrize("text", ["/gmroll d12", "/gr d12", "/GMR d12"])
def test_a_gm_roll_reaches_the_roller_and_the_gm(table, ines, malo, text):
    table.do("chat.say", text=text, to=malo, by=ines, dice=[7])
    assert (totals(table), totals(table, ines), table.told(seat=malo)) == ([7], [7], "")


@pytest.mark.parametrize(
    "command",
    [
        {"type": "chat.say", "text": "/blindroll d9000"},
        {"type": "chat.say", "text": "/br d9000"},
        {"type": "chat.say", "text": "/r d9000", "to": "blind"},
        {"type": "chat.say", "text": "I listen: [[d9000]]", "to": "blind"},
        {"type": "dice.roll", "expr": "d9000", "to": "blind"},
    ],
)
def test_a_blind_result_reaches_no_player_even_when_undone(table, ines, malo, command):
    fields = dict(command)
    roll = table.do(fields.pop("type"), by=ines, dice=[4242], **fields)
    assert (totals(table), totals(table, ines), table.told(seat=malo)) == ([4242], [], "")
    assert "only the GM reads" in table.told(seat=ines)
    undo = table.do("journal.undo", seq=roll.seq)
    assert "4242" not in repr(table.view(ines).lines(roll.lines + undo.lines))


def test_dice_in_a_sentence_are_rolled_in_order_unless_quoted(table, ines):
    text = "I hit [[d20+1]] for [[2d6[fire]]], typed `[[2d6]]`"
    entry = table.do("chat.say", text=text, by=ines, dice=[11, 2, 3])
    assert totals(table, ines) == [12, 5]
    assert text in table.told() and entry.kind is Kind.CHAT


@pytest.mark.parametrize(("text", "position"), [("/gmroll 2d6$", 12), ("Ouch [[2d6$]]", 11)])
def test_an_error_is_placed_in_what_was_typed(table, text, position):
    with refused("dice.unreadable") as caught:
        table.do("chat.say", text=text)
    assert (caught.value.field, caught.value.text.params["position"]) == ("text", position)


@pytest.mark.parametrize("text", ["/ooc psst", "/wGM psst", "/rol 2d6"])
def test_a_command_of_another_chat_is_told_what_a_slash_is_for(table, text):
    with refused("chat.not-dice"):
        table.do("chat.say", text=text)


def test_a_message_has_its_limits(table):
    table.do("chat.say", text="é" * 4000)
    with refused("invalid.too-long"):
        table.do("chat.say", text="é" * 4001)
    table.do("chat.say", text="[[d6]]" * 10)
    with refused("chat.too-many-rolls"):
        table.do("chat.say", text="[[d6]]" * 11)
    with refused("dice.too-many"):
        table.do("chat.say", text="[[600d6]] [[600d6]]")
    with refused("dice.too-long"):
        table.do("chat.say", text=f"[[{'1+' * 150}1]]" * 2)


def test_a_whisper_between_players_is_kept_from_the_gm(table, ines, malo):
    table.do("chat.say", text="Run", to=malo, by=ines)
    assert (table.told(seat=malo), table.told()) == ("Inès: Run\nwhispered to Malo", "")


def test_a_seat_speaks_only_as_whom_it_plays(table, ines, malo):
    milava = table.id("Milava")
    table.do("chat.say", text="Halt", character=milava, by=ines)
    assert table.told(seat=malo) == "Milava: Halt"
    for seat in (malo, table.join("Zoé", role=Role.SPECTATOR)):
        with refused("not-yours"):
            table.do("chat.say", text="I yield", character=milava, by=seat)


def test_a_hidden_character_is_heard_and_not_named(table, ines):
    before = table.campaign
    entry = table.do("chat.say", text="Who goes there?", character=table.id("Lookout"))
    assert table.told() == "Lookout: Who goes there?"
    assert table.told(seat=ines) == "Someone: Who goes there?"
    invariants.check_secrets(table, ines)
    invariants.check_entries(before, [entry], table.campaign)


def test_a_roll_goes_whole_with_a_character_that_is_hidden_later(table, ines):
    entry = table.do("dice.roll", expr="d6", character=table.id("Gorvak"), dice=[5])
    assert table.told(entry, ines) == "Gorvak rolls d6\n[5] = 5"
    table.do("character.hide", character=table.id("Gorvak"), hidden=True)
    assert table.told(entry, ines) == ""


@pytest.fixture
def strong(monkeypatch):
    def vocabulary(campaign, character=""):
        return Vocabulary(values={"force": 37} if character else {})

    monkeypatch.setattr(GAMES["ruines"].dice, "vocabulary", vocabulary)


def test_values_are_those_of_a_players_only_character(table, ines, strong):
    table.do("chat.say", text="/d6+@force", by=ines, dice=[5])
    assert "37 force = 42" in table.told(seat=ines)
    with refused("dice.no-values"):
        table.do("chat.say", text="/d6+@force")
    with pytest.raises(Refusal) as caught:
        table.do("chat.say", text="/d6+@forse", by=ines)
    assert "@force" in ENGLISH(caught.value.text)


@pytest.mark.parametrize("name", ["Gorvak", "Lookout"])
def test_a_veiled_or_hidden_sheet_gives_players_only_the_total(table, ines, strong, name):
    table.do("character.veil", character=table.id("Gorvak"), veiled=True)
    entry = table.do("dice.roll", expr="d6+@force", character=table.id(name), dice=[5])
    _, result = table.view(ines).lines(entry.lines)
    assert (result.roll.total, result.roll.dice) == (42, ())
    assert "37" in table.told() and "37" not in table.told(seat=ines)
    invariants.check_secrets(table, ines)


def test_saved_rolls_are_each_seats_own(table, ines, malo):
    table.do("dice.save", name="Axe", expr="d6", by=ines)
    table.do("dice.save", name="Axe", expr="/gmroll 2d6+1", by=ines)
    [axe] = table.view(ines).saved_rolls
    assert (axe.expr, axe.to) == ("2d6+1", "gm")
    assert not table.view(malo).campaign.saved_rolls and not table.view().saved_rolls
    with refused("not-found"):
        table.do("dice.forget", roll=axe.id, by=malo)
    table.do("dice.forget", roll=axe.id, by=ines)
    assert not table.campaign.saved_rolls


def test_a_saved_roll_has_to_be_readable_and_they_are_bounded(table):
    with refused("dice.unfinished"):
        table.do("dice.save", name="Axe", expr="2d")
    for number in range(limits.SAVED_ROLLS):
        table.do("dice.save", name=f"Roll {number}", expr="d6")
    table.do("dice.save", name="Roll 0", expr="d8")
    with refused("chat.too-many-saved"):
        table.do("dice.save", name="One more", expr="d6")


def test_pins_keep_the_order_of_the_story_and_are_bounded(table):
    said = [table.do("chat.say", text="Hm").seq for _ in range(limits.PINS + 1)]
    for action in reversed(said[1:]):
        table.do("journal.pin", action=action)
    assert [pin.action for pin in table.campaign.pins.values()] == said[1:]
    with refused("chat.too-many-pins"):
        table.do("journal.pin", action=said[0])
    table.do("journal.pin", action=said[1], pinned=False)
    table.do("journal.pin", action=said[0])
    with refused("not-found"):
        table.do("journal.pin", action=9999)
