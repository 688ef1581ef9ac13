"""A file is read as it is written, however it was saved, or refused with a place and a cause."""

import unicodedata

import pytest

from app.formats.game_files.reading import read_game_file
from app.world.refusal import Invalid
from tests.games.libre.files.games import BARE, TIDES, changed
from tests.helpers.memory.table import ENGLISH, FRENCH, read_game


def refusal_of(content):
    with pytest.raises(Invalid) as caught:
        read_game_file("libre", "en", content if isinstance(content, bytes) else content.encode())
    assert FRENCH(caught.value.text) != ENGLISH(caught.value.text)
    return caught.value


def test_fields_lose_their_case_and_accents_and_the_rest_keep_their_names():
    blueprint = read_game(changed('name = "speed"', 'name = "Spéed"')).blueprint
    assert (blueprint.field("speed").label, blueprint.field("might").label) == ("Spéed", "Might")
    strike = blueprint.action("strike")
    assert (strike.inputs[0].name, strike.steps[0].bands[0].name) == ("Edge", "Hit")
    assert blueprint.condition("Soaked").modifiers == {"might": -2}


def test_labels_are_in_the_gms_language_and_each_seat_reads_its_own():
    blueprint = read_game(TIDES, tongue=FRENCH).blueprint
    assert (blueprint.name, blueprint.field("health").label) == ("Marées", "Santé")
    assert ENGLISH(blueprint.words("Santé")) == "Health"
    assert "Anguille géante" not in blueprint.to_text()


def test_words_that_lack_the_gms_language_are_in_another():
    file = read_game('format = 1\nname = { de = "Gezeiten", fr = "Marées" }')
    assert file.blueprint.name == "Marées"


def test_values_are_read_by_the_kind_of_their_field():
    sheet = read_game(changed('trade = "Pilot"', 'trade = "plongeuse"')).heroes["nerin"].sheet
    assert sheet.numbers == {"might": 5, "health": 14, "trade": 0, "sworn": 1}
    assert [row.numbers["weight"] for row in sheet.lists["gear"].values()] == [2, 1]


@pytest.mark.parametrize(
    "content",
    [
        TIDES.encode("utf-8-sig"),
        TIDES.replace("\n", "\r\n").encode(),
        TIDES.replace("\n", "\r").encode(),
        TIDES.replace("\n", "\r\n").encode("utf-16"),
        TIDES.encode("utf-16-be"),
        TIDES.encode("cp1252"),
        unicodedata.normalize("NFD", TIDES).encode(),
    ],
    ids=["bom", "crlf", "cr", "utf-16", "utf-16-be", "cp1252", "decomposed"],
)
def test_it_reads_the_same_however_it_was_saved(content):
    assert read_game_file("libre", "fr", content) == read_game(TIDES, tongue=FRENCH)


@pytest.mark.parametrize(
    ("line", "column", "cause"),
    [
        ("pitch = “Sea”", 9, "curly quotes"),
        ('pitch\N{NO-BREAK SPACE}= "Sea"', 6, "non-breaking"),
        ("actions_per_turn = –1", 20, "plain hyphen"),
        ('pitch = "Sea', 13, "not closed"),
        ("pitch = 'Sea", 13, "not closed"),
        ("pitch = Sea", 9, "go between quotes"),
        ("initiative = 1d6", 15, "left over"),
        ('name = "Again"', 15, "already been given"),
        ('pitch "Sea"', 7, "followed by ="),
        ('pitch = "C:\\games"', 14, "backslash"),
        ("field = [1 2]", 12, "lacks a comma"),
        ("pitch = { en = 'a', }", 21, "no last comma"),
        ("[[field]", 8, "closing brackets"),
    ],
)
def test_bad_toml_has_its_line_its_column_and_its_cause(line, column, cause):
    told = ENGLISH(refusal_of(f"{BARE}{line}\n").text)
    assert f"line 3, column {column}:" in told
    assert cause in told


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ('format = 2\nmagic = "new"', "libre.newer-format"),
        ('name = "Tides"', "libre.no-format"),
        ('format = true\nname = "Tides"', "libre.no-format"),
        ("", "libre.no-format"),
        (b"PK\x03\x04\x14\x00\x00\x00\x08\x00\xa1\xb2\xfe", "game-file.not-text"),
        (rb"{\rtf1\ansi format = 1}", "game-file.not-text"),
        (BARE + "a = " + "[" * 5000, "game-file.too-deep"),
        (BARE + "a = " + "[" * 40 + "]" * 40, "game-file.too-deep"),
        (BARE + "a" + ".a" * 400_000 + " = 1", "game-file.long-key"),
        (BARE + "[a" + ' . "b"' * 100_000 + "]", "game-file.long-key"),
        (BARE + "a = " + "9" * 5000, "game-file.number"),
        (BARE + "a = 0x" + "f" * 5000, "game-file.number"),
        (BARE + "a = nan", "game-file.number"),
        (BARE + r'pitch = "\u0000"', "invalid.text"),
    ],
    ids=lambda given: repr(given[-24:]),
)
def test_what_is_no_game_file_is_refused_before_its_keys_are_read(content, code):
    assert refusal_of(content).code == code


STRIKE = "action “strike”, step 1"


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("pitch =", "pich =", "top level", "`pich` does not exist here. Did you mean `pitch`"),
        ("[[die]]", "[[dice]]", "top level", "Did you mean `die`"),
        ("pitch =", "edition = 3\npitch =", "top level", "`edition` does not exist"),
        ('"Hit", when', '"Hit", wen', f"{STRIKE}, band “Hit”", "Did you mean `when`"),
        ("@target.guard", "@target.gard", f"{STRIKE}, band “Hit”, key `when`", "@target.gard"),
        ('"miss", ', '"miss", when = "1", ', f"{STRIKE}, band “miss”, key `when`", "missing"),
        ("10 + @SPEED", "@guard + 1", "field “guard”, key `formula`", "@guard → @guard"),
        ('roll = "attack"', 'roll = "attack"\nby = 1', f"{STRIKE}, key `by`", "another kind"),
        ('roll = "attack"\n', "", STRIKE, "roll, offer, change"),
        ('dice = "2 omen"', "", "action “pray”, step 1, key `dice`", "missing"),
        ('mark = "Soaked"', 'mark = "wet"', "action “splash”, step 1, key `mark`", "“wet”"),
        ('name = "speed"\n', "", "field 4, key `name`", "missing"),
        ('name = "speed"', 'name = "MIGHT"', "field “MIGHT”, key `name`", "Might"),
        ('kind = "gauge"', 'kind = "gage"', "field “health”, key `kind`", "number, gauge"),
        ("start = 12", "start = 1.5", "field “health”, key `start`", "whole number"),
        ("start = 12", "start = 2020-01-01", "field “health”, key `start`", "whole number"),
        ('de = "G', 'German = "G', "field “health”, key `label.German`", "codes"),
        ("Gesundheit", "e" * 81, "field “health”, key `label.de`", "80"),
        ("[[die]]", "[die]", "key `die`", "list"),
        ('name = "omen"', 'name = "max"', "die “max”, key `name`", "max"),
        ('"Calm", -1]', "true]", "die “omen”, key `faces`", "A face"),
        ('["strike"]', '["strik"]', "card “harpoon”, key `actions`", "mean `strike`"),
        ('["strike"]', '["pray"]', "card “harpoon”, key `actions`", "from the sheet"),
        ('"1d8 + 1"', '"1d8 + @luck"', "card “harpoon”, key `values.damage`", "@luck"),
        ("guard = 1 }", "health = 1 }", "card “oilskin”, key `modifiers`", "health_max"),
        ("amount = 4", "amount = 0", "card “tonic”, impact 1, key `amount`", "1 at least"),
        ('n = "Soaked" }', 'n = "dry" }', "card “tonic”, impact 2, key `condition`", "“dry”"),
        ("MIGHT = 5", "MIGHT = 10", "hero “nerin”, key `values.might`", "9"),
        ("MIGHT = 5", "mihgt = 5", "hero “nerin”, key `values`", "mean `might`"),
        ("MIGHT = 5", "MIGHT = 5\nmight = 4", "hero “nerin”, key `values.might`", "twice"),
        ("MIGHT = 5", "guard = 5", "hero “nerin”, key `values.guard`", "worked out"),
        ("MIGHT = 5", "dread = 7", "hero “nerin”, key `values.dread`", "6"),
        ('trade = "Pilot"', 'trade = "Cook"', "hero “nerin”, key `values.trade`", "Diver"),
        ("weight = 1 }", 'weight = "a" }', "hero “nerin”, key `values.gear[2].weight`", "whole"),
        ('"tonic", "tonic"', '"tonik"', "hero “nerin”, key `cards`", "mean `tonic`"),
        ('on = "4+"', 'on = "many"', "table “weather”, row 2, key `on`", "18+"),
        ('["eel", "eel"]', '["shark"]', "sample, key `adversaries`", "“shark”"),
    ],
    ids=lambda given: given[:24],
)
def test_a_fault_has_its_place_and_its_cause(old, new, place, cause):
    refusal = refusal_of(changed(old, new))
    assert ENGLISH(refusal.text.params["place"]) == place
    assert cause in ENGLISH(refusal.text.params["cause"])


OPTIONS = f'kind = "choice"\noptions = {["four"] * 50}'


def many(heading, count, more=""):
    return "".join(f'[[{heading}]]\nname = "n{n}"\n{more}\n' for n in range(count))


@pytest.mark.parametrize(
    ("within", "past", "limit"),
    [
        (many("field", 500), many("field", 501), "500"),
        (many("action", 100), many("action", 101), "100"),
        (many("hero", 50), many("hero", 51), "50"),
        (
            many("field", 200) + many("adversary", 250),
            many("field", 200) + many("adversary", 251),
            "50000",
        ),
        (many("field", 450, OPTIONS), many("field", 500, OPTIONS), "750000"),
    ],
    ids=["fields", "actions", "heroes", "values", "rules"],
)
def test_a_file_is_taken_up_to_each_limit(within, past, limit):
    assert read_game(BARE + within)
    assert limit in ENGLISH(refusal_of(BARE + past).text)
