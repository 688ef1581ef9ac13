"""What people type in chat out of habit: a label after a roll, `/w` and `/me`."""

import pytest

from app.web.journal.tray import as_typed, forecast
from app.world.journal.entry import Kind
from app.world.refusal import Invalid
from tests.helpers.memory.table import ENGLISH, FRENCH, Table, refused

NAMES = ("Inès", "Malo", "Marie Claire", "Jean", "Jean Luc", "Léa Roux", "Léa Blanc")


@pytest.fixture
def table():
    table = Table(sample=True)
    table.seats = {
        name: table.join(name, table.id("Irka") if name == "Malo" else None) for name in NAMES
    }
    return table


def say(table, text, **fields):
    return table.do("chat.say", text=text, by=table.seats["Inès"], **fields)


def readers(table):
    seats = {"GM": None, **table.seats}
    return [name for name, seat in seats.items() if table.told(seat=seat) and name != "Inès"]


def total(entry):
    return entry.lines[-1].roll.total


@pytest.mark.parametrize(
    ("text", "dice", "expected"),
    [
        ("/r 1d20+5 attaque", [11], 16),
        ("/d20 + 5 attaque à l’épée !", [11], 16),
        ("/r 1d20 de force", [20], 20),
        ("/r 1d20 dex", [20], 20),
        ("/r 1d20 d'esquive", [7], 7),
        ("/r 1d20 ma hache", [7], 7),
        ("/r 1d20 Max", [7], 7),
        ("/r 1d20 xp", [7], 7),
        ("/r 1d20 : contre-attaque, loup 2", [7], 7),
        ("/r 1d20+5: attaque", [11], 16),
        ("/r 1d20+5, attaque", [11], 16),
        ("/r 1d20 (discrétion)", [7], 7),
        ("/r 2d20 kh Avantage", [7, 15], 15),
        ("/r 2 d 6 min 3 dégâts", [1, 5], 8),
        ("/r 1d10 x 100 pièces d’or", [4], 400),
        ("/r 1d6[feu sacré] + max (1, 2) brûlure", [4], 6),
        ("/r 1d6 # puis 2d6 + 1", [4], 4),
        ("/gr 1d20+5 perception", [11], 16),
    ],
)
def test_words_after_a_roll_are_its_label(text, dice, expected):
    table = Table()
    assert total(table.do("chat.say", text=text, dice=dice)) == expected
    assert table.told().splitlines()[0].endswith(text.removeprefix("/").split(" ", 1)[1])


def test_a_word_that_names_a_die_is_rolled():
    table = Table("aqua-somnia")
    entry = table.do("chat.say", text="/r 2 rouge + violet contre le dragon noir")
    assert [die.die for die in entry.lines[-1].roll.dice] == ["red", "red", "violet"]


@pytest.mark.parametrize(
    "text",
    [
        "/r 1d6 rouge",
        "/r 1d6 + 2 rouges",
        "/r 2 rogue",
        "/r 1d20 + force",
        "/r attaque",
        "/r 1d20 attaque +5",
        "/r 1d20 puis 2d6",
        "/r 1d20 et 2 rouge",
    ],
)
def test_a_label_never_swallows_a_part_of_the_roll(text):
    with pytest.raises(Invalid):
        Table("aqua-somnia").do("chat.say", text=text)


def test_a_labelled_roll_has_odds_is_saved_and_fits_in_a_sentence():
    table = Table()
    names = table.view().game.dice.vocabulary(table.campaign)
    assert "6 to 25" in ENGLISH(forecast("/r 1d20+5 attaque", names, "en").summary)
    assert forecast("/w", names, "en").summary.key == "chat.hint"
    table.do("dice.save", name="Axe", expr="/r 1d20+5 attaque")
    [saved] = table.campaign.saved_rolls.values()
    assert total(table.do("chat.say", text=as_typed(saved), dice=[2])) == 7
    assert total(table.do("chat.say", text="Take [[1d6 fire]]", dice=[2])) == 2
    with refused("dice.no-faces"):
        table.do("chat.say", text="/r 1d0 attaque")


@pytest.mark.parametrize(
    ("start", "reader"),
    [
        ("/w Malo", "Malo"),
        ("/W malo :", "Malo"),
        ("/whisper @Malo,", "Malo"),
        ("/mp Irka", "Malo"),
        ("/w marie  claire", "Marie Claire"),
        ("/w Marie", "Marie Claire"),
        ("/w lea roux", "Léa Roux"),
        ("/w Jean", "Jean"),
        ('/w "Jean Luc"', "Jean Luc"),
        ("/w « Jean Luc »", "Jean Luc"),
        ("/w [Jean Luc]", "Jean Luc"),
        ("/w mj", "GM"),
        ("/w GM\n", "GM"),
    ],
)
def test_a_whisper_reaches_the_one_that_it_names(table, start, reader):
    entry = say(table, f"{start} Fuis, vite", to=table.seats["Léa Blanc"])
    assert (readers(table), entry.lines[0].text.params["words"]) == ([reader], "Fuis, vite")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("/w Zoé psst", "chat.whisper.unknown"),
        ("/w Mal psst", "chat.whisper.unknown"),
        ("/w Lookout psst", "chat.whisper.unknown"),
        ("/w Léa psst", "chat.whisper.ambiguous"),
        ("/w Jean Luc ment", "chat.whisper.ambiguous"),
        ("/w Malo", "chat.whisper.empty"),
        ("/w", "chat.whisper.empty"),
        ("/me", "chat.action.empty"),
        ("/w Malo /w Jean psst", "chat.not-dice"),
    ],
)
def test_a_whisper_that_is_in_doubt_goes_to_nobody(table, text, code):
    with refused(code) as caught:
        say(table, text)
    assert caught.value.field == "text" and "Lookout," not in FRENCH(caught.value.text)


def test_a_removed_seat_hears_no_whisper(table):
    table.do("seat.remove", seat=table.seats["Malo"])
    with refused("chat.whisper.unknown"):
        say(table, "/w Malo psst")


@pytest.mark.parametrize("words", ["/r d6 vol", "Je vole [[d6]]", "/me vole [[d6]]"])
def test_a_whisper_can_hold_a_roll(table, words):
    assert total(say(table, f"/w Malo {words}", dice=[4])) == 4
    assert readers(table) == ["Malo"]


def test_a_fault_in_a_whispered_roll_is_placed_in_what_was_typed(table):
    with refused("dice.unreadable") as caught:
        say(table, "/w Malo /r 2d6$")
    assert caught.value.text.params["position"] == 15


@pytest.mark.parametrize("command", ["/me", "/EM", "/emote", "/moi"])
def test_an_action_follows_the_name_of_who_speaks(table, command):
    assert say(table, f"{command} salue").kind is Kind.CHAT
    assert table.told(seat=table.seats["Jean"]) == "Inès salue"


def test_an_action_keeps_to_the_chosen_voice_and_hearer(table):
    table.do("chat.say", text="/me coughs", character=table.id("Lookout"), to=table.seats["Jean"])
    assert readers(table) == ["GM", "Jean"]
    assert table.told(seat=table.seats["Jean"]).startswith("Someone coughs")
