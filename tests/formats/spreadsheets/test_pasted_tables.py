"""Roll tables as people paste them: their rows, their dice, and what is left in doubt."""

from fractions import Fraction

import pytest

from app.formats.spreadsheets import reading
from app.formats.spreadsheets.files.worksheets import read_spreadsheet, write_csv
from app.formats.spreadsheets.subjects import listing_of
from app.games.donjon.tables.injuries import INJURIES
from app.web.prepare import campaign_tables
from app.world.refusal import Refusal
from tests.formats.spreadsheets.test_spreadsheets import as_xlsx
from tests.helpers.memory.table import ENGLISH, FRENCH, Table, refused

D66 = [f"{tens}{units}" for tens in range(1, 7) for units in range(1, 7)]
THREE = [("1", "Un gué"), ("2", "Une borne"), ("3", "Un moulin")]
WEATHER = [("2–4", "Grêle"), ("5–9", "Bruine"), ("10–12", "Soleil")]


def take(at, file, table="", **names):
    """Returns the table and the warnings of its preview."""
    listing = listing_of(at.view(), ENGLISH, "table", table, **names)
    found = reading.read(
        read_spreadsheet(file.encode() if isinstance(file, str) else file), listing
    )
    command = listing.command(found.imported)
    at.do(command.type, **command.model_dump(mode="json"))
    warnings = [ENGLISH(each) for each in (*found.warnings, *listing.warnings(found.imported))]
    return at.campaign.roll_tables[table or max(at.campaign.roll_tables)], warnings


def rows(table):
    return [(row["roll"], row["result"]) for row in table.rows.values()]


def exported(at, table, say=FRENCH):
    listing = listing_of(at.view(), say, "table", table.id)
    return write_csv(listing.written(listing.bodies()), ";" if say is FRENCH else ",")


FORMS = {
    "two dice": ("2d6;Temps\n2-4;Grêle\n5-9;Bruine\n10-12;Soleil", "2d6", WEATHER),
    "dice in brackets": ("Jet (2D6),Effet\n2-4,Grêle\n5-9,Bruine\n10-12,Soleil", "2D6", WEATHER),
    "dice alone above": ("2d6\n2-4;Grêle\n5-9;Bruine\n10-12;Soleil", "2d6", WEATHER),
    "dice in the title": ("Ciel (2d6)\n2-4 Grêle\n5 à 9 Bruine\n10 - 12 Soleil", "2d6", WEATHER),
    "result first": ("Résultat;2d6\nGrêle;2-4\nBruine;5-9\nSoleil;10-12", "2d6", WEATHER),
    "workbook": (
        as_xlsx([["Ciel"], [], ["", "2d6", "Temps"], *(["", *r] for r in WEATHER)]),
        "2d6",
        WEATHER,
    ),
    "two kinds of die": (
        "d4 + d8\tTemps\n2-4\tGrêle\n5-9\tBruine\n10-12\tSoleil",
        "d4 + d8",
        WEATHER,
    ),
    "below zero": (
        "d3-2;Vent\n-1;Contre\n0;Nul\n1;[[1d4]] nœuds",
        "d3-2",
        [("-1", "Contre"), ("0", "Nul"), ("1", "[[1d4]] nœuds")],
    ),
    "d66": (
        "d66;Lieu\n" + "\n".join(f"{n};Rue {n}" for n in D66),
        "d66",
        [(n, f"Rue {n}") for n in D66],
    ),
    "d66 wrapped": (
        "d66 Lieu\n" + "\n".join(f"{n} Rue\nbasse" for n in D66),
        "d66",
        [(n, "Rue basse") for n in D66],
    ),
    "d66 unnumbered": (
        "d66\n" + "\n".join(f"Rue {n}" for n in D66),
        "d66",
        [(n, f"Rue {n}") for n in D66],
    ),
    "from zero": ("d10;Sort\n0-4;Pile\n5-9;Face", "d10-1", [("0–4", "Pile"), ("5–9", "Face")]),
    "pdf": ("Haltes\nd3 Lieu\n1 Un \ngué\n2 Une borne\n3 Un \nmoulin\n", "d3", THREE),
    "pdf with tabs": ("d3\tLieu\n1\tUn\ngué\n2\tUne borne\n3\tUn moulin", "d3", THREE),
    "pdf with commas": (
        "1 Un orage, événement\nrare, nom\n2 Rien",
        "",
        [("1", "Un orage, événement rare, nom"), ("2", "Rien")],
    ),
    "wrapped at a number": (
        "1 Un sac de\n2 écus\n2 Un tas de\n30 clous\n3 Un lot de\n12 vis",
        "",
        [("1", "Un sac de 2 écus"), ("2", "Un tas de 30 clous"), ("3", "Un lot de 12 vis")],
    ),
    "wrapped at a hyphen": (
        "1 Une chauve-\nsouris\n2 Un mou\xad\nlin",
        "",
        [("1", "Une chauve-souris"), ("2", "Un moulin")],
    ),
    "results that are numbers": (
        "1 10 écus\n2 -2 au moral\n3 2d6 rats",
        "",
        [("1", "10 écus"), ("2", "-2 au moral"), ("3", "2d6 rats")],
    ),
    "web page": (
        "01–35\n\nIl neige.\n\n36–99\n\n3 loups.\n\n00\n\nRien.\n",
        "",
        [("1–35", "Il neige."), ("36–99", "3 loups."), ("100", "Rien.")],
    ),
    "web page with headings": (
        "d3\n\nLieu\n\n1\n\nUn gué\n\n2\n\nUne borne\n\n3\n\nUn moulin",
        "d3",
        THREE,
    ),
    "markdown": (
        "| d3 | Lieu |\n|:-:|---|\n| 1 | Un gué |\n| 2 | Une borne |\n| 3 | Un moulin |",
        "d3",
        THREE,
    ),
    "markdown, marked up": (
        "```md\n## Haltes\n**d3** | Lieu\n--|--\n1 | Un **gué**\n2 | Une borne\n3 | Un moulin\n```",
        "d3",
        THREE,
    ),
    "markdown with a bar": (
        "|d2|Lieu|\n|-|-|\n|1|a \\| b, c|\n|2|d; e|",
        "d2",
        [("1", "a | b, c"), ("2", "d; e")],
    ),
    "numbered": ("1. Un gué\n2. Une borne\n3. Un moulin", "", THREE),
    "numbered with brackets": ("1) Un gué\n2) Une\nborne\n3) Un moulin", "", THREE),
    "numbered with dashes": (
        "1 - Un gué\n2 - 3 loups\n3 - Un moulin",
        "",
        [THREE[0], ("2", "3 loups"), THREE[2]],
    ),
    "numbered tightly": ("1-Un gué\n2-Une borne\n3-Un moulin", "", THREE),
    "rolls last": ("Temps 2d6\nGrêle 2-4\nBruine 5-9\nSoleil 10-12", "2d6", WEATHER),
    "rolls in the last column": ("Temps;2d6\nGrêle;2-4\nBruine;5-9\nSoleil;10-12", "2d6", WEATHER),
    "pairs": ("1 ou 2 Pile\n3 ou 4 Face", "", [("1–2", "Pile"), ("3–4", "Face")]),
    "two pages": ("d3 Lieu\n1 Un gué\n2 Une borne\nd3 Lieu\n3 Un moulin", "d3", THREE),
    "one column of markdown": ("|Lieu|\n|-|\n|Un gué|\n|Une borne|\n|Un moulin|", "", THREE),
    "all numbered 1": ("1. Un gué\n1. Une borne\n1. Un moulin", "", THREE),
    "a title with a number": ("20 haltes\n1 Un gué\n2 Une borne\n3 Un moulin", "", THREE),
    "bullets": ("Haltes\n- Un gué\n- Une\n  borne\n- Un moulin", "", THREE),
    "a list under a die": ("d3 Lieu\nUn gué\nUne borne\nUn moulin", "d3", THREE),
    "a list under a heading": ("Résultat\nUn gué\nUne borne\nUn moulin", "", THREE),
    "a list of quantities": (
        "3 loups\nUn ours\n12 rats",
        "",
        [("1", "3 loups"), ("2", "Un ours"), ("3", "12 rats")],
    ),
    "numbers before words in the singular": (
        "1 gué\n2 borne\n3 des ruines",
        "",
        [("1", "gué"), ("2", "borne"), ("3", "des ruines")],
    ),
    "plurals beside a range": (
        "1 rien\n2-3 loups\n4 rats",
        "",
        [("1", "rien"), ("2–3", "loups"), ("4", "rats")],
    ),
    "plurals under a die": ("d2 Bêtes\n1 loups\n2 rats", "d2", [("1", "loups"), ("2", "rats")]),
    "a word processor's bullets": (
        "\uf0b7\tUn gué\n\uf0b7\tUne borne\n\uf0b7\tUn moulin",
        "",
        THREE,
    ),
    "a list of dice": ("1d6 loups\n2d4 rats", "", [("1", "1d6 loups"), ("2", "2d4 rats")]),
    "a result like a heading": ("1;Rencontre\n2;Rien", "", [("1", "Rencontre"), ("2", "Rien")]),
    "an unknown heading": (
        "Seuil;Effet\n1-4;Pile\n5-6;Face",
        "",
        [("1–4", "Pile"), ("5–6", "Face")],
    ),
}


@pytest.mark.parametrize(("file", "dice", "expected"), FORMS.values(), ids=FORMS)
def test_a_table_is_read_and_survives_an_export(file, dice, expected):
    table, warnings = take(at := Table(), file)
    assert (table.expr, rows(table)) == (dice, expected)
    assert [each for each in warnings if "read as the end" not in each] == []
    for say in (FRENCH, ENGLISH):
        again, _ = take(Table(), exported(at, table, say))
        assert (again.expr, rows(again)) == (dice, expected)


@pytest.mark.parametrize(
    ("form", "chances"),
    [
        ("two dice", [Fraction(n, 36) for n in (1 + 2 + 3, 4 + 5 + 6 + 5 + 4, 3 + 2 + 1)]),
        ("below zero", [Fraction(1, 3)] * 3),
        ("d66", [Fraction(1, 36)] * 36),
        ("from zero", [Fraction(1, 2)] * 2),
        ("web page", [Fraction(n, 100) for n in (35, 64, 1)]),
    ],
)
def test_the_grid_has_the_chances_of_the_headings_dice(form, chances):
    table, _ = take(at := Table(), FORMS[form][0])
    grid = campaign_tables.of(at.view())[table.id]
    assert (grid.chances, grid.warnings) == (chances, [])


@pytest.mark.parametrize(
    ("results", "is_in_doubt"),
    [
        (["1 épée", "2 potions", "3 torches", "10 pièces d’or"], True),
        (["1 dague", "2 cordes", "Une torche", "Un sac"], True),
        (["1 dague", "2 cordes", "2 torches", "1 sac"], True),
        (["1 000 écus", "2 500 écus", "Rien"], True),
        (["+1 Force", "+2 Agilité", "+3 Charme"], True),
        (["1 po", "2 po", "3 po", "5 po"], True),
        (["2 gobelins", "3 loups", "4 bandits", "Un ogre"], False),
        (["3 loups", "2 ours", "1 dragon"], False),
    ],
    ids=lambda each: each if isinstance(each, bool) else " ".join(each),
)
def test_quantities_stay_in_their_results_though_they_count_up(results, is_in_doubt):
    table, warnings = take(Table(), "\n".join(results))
    assert rows(table) == [(str(n), result) for n, result in enumerate(results, 1)]
    assert ["read as quantities" in each for each in warnings] == [True] * is_in_doubt


def test_a_title_beats_the_files_name_but_not_a_name_that_is_given():
    file = FORMS["pdf"][0]
    assert take(Table(), file, untitled="Copie")[0].name == "Haltes"
    assert take(Table(), file, name="Route", untitled="Copie")[0].name == "Route"
    assert take(Table(), FORMS["numbered"][0], untitled="Copie")[0].name == "Copie"
    assert take(Table(), FORMS["dice in the title"][0])[0].name == "Ciel"


def test_replacing_the_rows_takes_the_dice_that_they_need_and_is_undone_whole():
    table, _ = take(at := Table(), FORMS["pdf"][0])
    assert take(at, FORMS["two dice"][0], table.id)[0].expr == "2d6"
    at.do("journal.undo", seq=at.campaign.seq)
    assert at.campaign.roll_tables[table.id] == table
    assert take(at, "1-2;Pile\n3;Face", table.id)[0].expr == "d3"
    listed, _ = take(at, "Pile\nFace", table.id)
    assert (listed.name, listed.expr) == ("Haltes", "")


def test_a_games_own_die_heads_a_table():
    assert take(Table("aqua-somnia"), "noir;Présage\n1-2;Pile\n3;Face")[0].expr == "noir"
    assert len(take(Table("aqua-somnia"), "Noir\nRouge\nViolet")[0].rows) == 3


def test_one_die_stays_one_die_through_an_export_whose_rows_begin_at_two():
    at = Table()
    at.do("table.create", name="Odd", rows=[{"roll": "2-12", "result": "Pile"}])
    [table] = at.campaign.roll_tables.values()
    assert take(Table(), exported(at, table))[0].expr == "d12"


@pytest.mark.parametrize(
    ("file", "dice", "warning"),
    [
        ("2-6;Pile\n7-12;Face", "2d6", "No dice are named, and the rolls begin at 2–6"),
        ("11-36 Pile\n41-66 Face", "d66", "No dice are named"),
        ("-1;Pile\n0-2;Face", "d4-2", "No dice are named"),
        ("≤6;Pile\n7+;Face", "", "No dice are named"),
        ("d6;Sort\n1-6;Pile\n7;Face", "d6", "The dice cannot give 7."),
        ("d8;Sort\n1;Pile\n2-6;Face", "d8", "7–8"),
        ("1. Pile\n2. Face\n4. Tranche", "", "3"),
        ("1. Pile\n2. Face\nPage 12", "", "Line 3 is read as the end"),
        ("Sorts\nÀ tirer le soir.\n1. Pile\n2. Face", "", "Line 2 comes before the first roll"),
        ("1;[[1d]] écus\n2;Rien", "", "as it is written: [[1d]]"),
        ("d2;Objet;Prix\n1;Clou;2\n2;Vis;3", "d2", "Column C (Prix) is unknown"),
    ],
)
def test_the_preview_says_what_was_assumed(file, dice, warning):
    table, [said] = take(Table(), file)
    assert table.expr == dice and warning in said


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("1 Pile\n2 Un sac de\n3 Écus\n3 Face\n4 Fin", "Line 4, “3 Face”: this number does not"),
        ("1 Pile\n2 Face\n3 Fin\n1 Nord\n2 Sud", "Line 4, “1 Nord”"),
        ("1. Pile\n2. Face\n1. Nord\n2. Sud", "overlaps"),
        ("2d6\nPile\nFace", "2 results without numbers do not fit the totals of 2d6"),
        ("2d6+CHA;Effet\n2-6;Pile\n7-12;Face", "“2d6+CHA” does not name one roll"),
        ("D3 2;Effet\n-1;Pile\n0-1;Face", "“D3 2” does not name one roll"),
        ("d0;Effet\n1;Pile\n2;Face", "“d0” does not name one roll"),
        ("d4 Lieu d4 Lieu\n1 Gué 3 Pont\n2 Bac 4 Tour", "does not name one roll"),
        ("d4;Lieu;d4;Lieu\n1;Gué;3;Pont\n2;Bac;4;Tour", "the rolls are in several columns"),
        ("d3;1;2;3\nLieu;Gué;Bac;Pont", "the rolls are in several columns"),
        ("d2;Nom;Effet\n1;Gué;Lent\n2;Bac;Cher", "could each be the result"),
        ("Gué\tLent\nBac\tCher", "several columns, and none of rolls"),
        ("1\n2\n3\nGué\nBac\nPont", "Row 1, column B"),
        ("Haltes\n1\n1", "Row 2, column B"),
        ("03-janv;Gué\n4;Bac", "date"),
        ("\n".join(f"{n}. Gué" for n in range(1, 202)), "200"),
        ("\n", "no row to import"),
    ],
    ids=lambda each: each[:30],
)
def test_what_stays_in_doubt_is_refused_with_its_cause(file, cause):
    with pytest.raises(Refusal) as caught:
        take(Table(), file)
    assert cause in ENGLISH(caught.value.text) and "{" not in FRENCH(caught.value.text)


@pytest.mark.parametrize("heading", ["2d6", "Roll (2d6)"])
def test_rows_for_two_dice_are_not_put_on_a_games_table_of_one(heading):
    listing = listing_of(Table("donjon").view(), ENGLISH, "table", INJURIES.id)
    file = f"{heading};Result\n2-6;Graze\n7-12;Gash"
    with refused("pasted.one-die"):
        reading.read(read_spreadsheet(file.encode()), listing)
