"""Cards, bestiaries and tables, in from spreadsheets as people save them, and out again."""

import csv
import io

import openpyxl
import pytest
from odf import opendocument, table, text

from app.formats.spreadsheets import reading
from app.formats.spreadsheets.files.worksheets import read_spreadsheet
from app.formats.spreadsheets.subjects import listing_of
from app.games import GAMES
from app.world.refusal import Refusal
from tests.helpers.memory.table import ENGLISH, FRENCH, Table
from tests.helpers.server.driver import Caller

ROWS = [
    ["nom", "description", "poids"],
    ["Épée d’Œil-de-Bœuf", "Lourde, « très » lourde ; 3 €", 1.5],
    ["Corde", 'Dite "la longue"\nDix mètres', 12],
    ["Plume", "", ""],
]
CARDS = [
    ("Épée d’Œil-de-Bœuf", "Lourde, « très » lourde ; 3 €", 1.5),
    ("Corde", 'Dite "la longue"\nDix mètres', 12),
    ("Plume", "", None),
]


def as_text(rows=ROWS, delimiter=",", mark=".", end="\n"):
    out = io.StringIO()
    marked = [[str(c).replace(".", mark) if isinstance(c, float) else c for c in r] for r in rows]
    csv.writer(out, delimiter=delimiter, lineterminator=end).writerows(marked)
    return out.getvalue()


def as_xlsx(*sheets):
    book, out = openpyxl.Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def as_ods(rows):
    book, sheet, out = opendocument.OpenDocumentSpreadsheet(), table.Table(name="A"), io.BytesIO()
    for row in rows:
        sheet.addElement(line := table.TableRow())
        for value in row:
            is_text = isinstance(value, str)
            typed = {"valuetype": "string"} if is_text else {"valuetype": "float", "value": value}
            line.addElement(cell := table.TableCell(**typed))
            for paragraph in str(value).split("\n"):
                cell.addElement(text.P(text=paragraph))
    book.spreadsheet.addElement(sheet)
    book.write(out)
    return out.getvalue()


def read(file, kind="cards", at=None, say=ENGLISH, table=""):
    listing = listing_of((at or Table()).view(), say, kind, table)
    content = file.encode() if isinstance(file, str) else file
    return listing, reading.read(read_spreadsheet(content), listing)


def take(at, file, kind="cards", table=""):
    listing, found = read(file, kind, at, table=table)
    command = listing.command(found.imported)
    at.do(command.type, **command.model_dump(mode="json"))


def cards(file):
    bodies = (row.body for row in read(file)[1].imported)
    return [(body["name"], body["description"], body.get("weight")) for body in bodies]


def fault(file, kind="cards", **more):
    with pytest.raises(Refusal) as caught:
        read(file, kind, **more)
    return ENGLISH(caught.value.text)


FRENCH_CSV = as_text(delimiter=";", mark=",", end="\r\n")
SAVED = {
    "clean": as_text(),
    "french": FRENCH_CSV.encode("cp1252"),
    "marked": FRENCH_CSV.encode("utf-8-sig"),
    "unicode text": as_text(delimiter="\t", mark=",").encode("utf-16"),
    "declared": "sep=;\n" + FRENCH_CSV,
    "titled": as_text([["Mes cartes, 2030"], [], *ROWS[:2], ["", "", ""], *ROWS[2:], []]),
    "spaced": as_text([[f" {cell}\N{NO-BREAK SPACE}" for cell in row] for row in ROWS]),
    "english": as_text([["WEIGHT (kg)", "Description", "Name"], *(r[::-1] for r in ROWS[1:])]),
    "joined": as_text([*ROWS[:2], ROWS[0], *ROWS[2:]]),
    "summed": as_text([*ROWS, ["TOTAL", "", 13.5]]),
    "fenced": f"```csv\n{as_text()}```",
    "xlsx": as_xlsx([["Read me"]], [["Titre du jour"], [], *([None, *row] for row in ROWS)]),
    "ods": as_ods(ROWS),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(form):
    assert cards(SAVED[form]) == CARDS


def test_a_list_of_names_keeps_its_commas():
    assert cards("nom\nÉpée, longue\n") == [("Épée, longue", "", None)]


@pytest.mark.parametrize(
    ("written", "weight"),
    [("1 250,5", 1250.5), ("1.250,5", 1250.5), ("1,250.5", 1250.5), ("1,250", 1.25), (",5", 0.5),
     ("0.125", 0.125), ("2 kg", 2), ("1E+3", 1000), ("-", None)],
)  # fmt: skip
def test_numbers_are_read_in_either_language(written, weight):
    assert cards(f"nom;poids\nA;{written}") == [("A", "", weight)]


@pytest.mark.parametrize(
    ("file", "told"),
    [
        ("T\n\nnom,poids\nA,1\n\nB,lourd", "Row 6, column B (poids), “lourd”: Write a number"),
        ('nom,description,poids\nA,"x\ny",1\nB,,-2', "Row 3, column C (poids), “-2”"),
        ('nom,poids\nA,"1,250"', "write 1,2500 or 1250"),
        ("nom;poids\nA;1.250\nB;0,5", "Row 2, column B (poids), “1.250”: It can be read two"),
        ("nom,poids\nA,1,5", "Row 2, column C, “5”: This cell is past the last heading"),
        ("nom,poids\n,1", "Row 2, column A (nom): It cannot be left empty"),
        ("nom,poids\nA,NaN", "Row 2, column B"),
        ("nom,name\nA,B", "Row 1, column B (name): Another column"),
        ("nom,type\nA,soup", "Row 2, column B (type), “soup”: The possible values are Weapon"),
        ("nom,dés\nA,2d", "Row 2, column B (dés), “2d”"),
        ("nom,damage\nA,1.5", "Row 2, column B (damage), “1.5”"),
        (f"nom\n{'a' * 81}", "Row 2, column A (nom)"),
        ('nom,description\nA,"open\nB,x', "Row 2: a quotation mark"),
        ("a,b\n1,2", "It needs at least: Name"),
        ("nom,poids\n,\n", "no row to import"),
        (b"", "no row to import"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a spreadsheet"),
        (SAVED["xlsx"][:900], "not a spreadsheet"),
        ("nom\n" + "a\n" * 20_001, "20000"),
    ],
    ids=lambda value: ascii(value)[:24] if isinstance(value, str) else "bytes",
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_place(file, told):
    assert told in fault(file)


def test_several_faults_are_told_at_once():
    assert fault("nom,poids\nA,x\nB,1\nC,y").count("Row ") == 2


def test_an_unknown_column_is_reported(gm):
    reply = gm.send("/imports", b"nom,couleur\nAxe,red", kind="cards").json()
    assert reply["warnings"] == ["Column B (couleur) is unknown, and is left out."]
    assert "Axe" in {card["name"] for card in gm.get()["cards"]}


def test_a_preview_and_a_refusal_store_nothing_and_an_import_is_one_undo(gm, player):
    before = gm.get()
    seen = gm.send("/imports", SAVED["ods"], kind="cards", preview="true").json()
    assert (seen["count"], seen["seq"], seen["rows"][0][2]) == (3, None, "1.5")
    assert gm.send("/imports", b"nom,poids\nA,1\nB,x", kind="cards").status_code == 422
    assert gm.send("/imports", b"a" * (10 * 2**20 + 1), kind="cards").status_code == 413
    assert player.send("/imports", b"nom\nA", kind="cards").status_code == 403
    assert player.fetch("/spreadsheets/cards").status_code == 403
    assert gm.get() == before
    gm.send("/imports", SAVED["french"], kind="cards").raise_for_status()
    assert "Plume" not in str(player.get())
    gm.do("journal.undo")
    assert gm.get() == before | {"seq": before["seq"] + 2}


def test_a_formula_is_exported_as_text_and_comes_back_unchanged(gm, client):
    names = ["=1+1", "+2 sword", "-3", "@home", "'=quoted", "'tis", "a;=b"]
    for name in names:
        gm.do("design.save", design={"name": name, "description": name, "weight": 1.125})
    exported = gm.fetch("/spreadsheets/cards")
    rows = list(csv.reader(io.StringIO(exported.content.decode("utf-8-sig"))))
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    other = Caller.open_campaign(client, sample=False)
    other.send("/imports", exported.content, kind="cards").raise_for_status()
    back = [(c["name"], c["description"], c["weight"]) for c in other.get()["cards"]]
    assert back[-len(names) :] == [(name, name, 1.125) for name in names]


def test_a_row_replaces_its_namesake_and_leaves_other_fields_alone():
    at = Table()
    take(at, "name,description,weight\nAxe,Sharp,2\nAxe,Blunt,3")
    take(at, "name,weight\nAxe,5\nAxe,\nAxe,7")
    designs = at.campaign.designs.values()
    assert [(d.description, d.weight) for d in designs] == [("Sharp", 5), ("Blunt", None), ("", 7)]


def exported(at, say, kind, table="", template=False):
    listing = listing_of(at.view(), say, kind, table)
    rows = listing.written(listing.examples() if template else listing.bodies())
    return as_text(list(rows), ";" if say is FRENCH else ",")


@pytest.mark.parametrize("say", [ENGLISH, FRENCH], ids=["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_game_ships_goes_out_and_back_whole(game, say):
    there, here, ready = Table(game), Table(game), GAMES[game].library(say)
    for design in ready.designs.values():
        there.do("design.save", design=design.to_json())
    for figure in (each for each in ready.figures.values() if each.side == "adversary"):
        there.do("character.copy", figure=figure.to_json(), shelf="bestiary")

    def contents(at):
        designs = [d.but(id="") for d in at.campaign.designs.values() if d.listed]
        return designs, [
            (one.but(id=""), [design.name for _, design in at.campaign.held_by(one.id)])
            for one in at.campaign.characters.values()
            if one.shelf
        ]

    for kind, shipped in zip(("cards", "bestiary"), contents(there), strict=True):
        if shipped:
            take(here, exported(there, say, kind), kind)
            assert read(exported(there, say, kind, template=True), kind, here)[1].warnings == []
    assert contents(here) == contents(there)
    for kind in (each for each in GAMES[game].book.tables if each.defaults):
        take(here, exported(there, say, "table", kind.id), "table", kind.id)
        assert exported(here, say, "table", kind.id) == exported(there, say, "table", kind.id)
        assert not kind.is_ours(here.campaign)


def test_a_creature_is_unhurt_and_carries_the_cards_that_it_names():
    at = Table()
    take(at, "name,kind,damage\nClub,weapon,3")
    take(at, "Nom;Vaillance;Combat;Cartes\nOgre;30;9;club\nRat;;;", "bestiary")
    take(at, "Nom;Combat\nOgre;11", "bestiary")
    ogre, rat = at.campaign.characters.values()
    assert [ogre.sheet[key] for key in ("vaillance", "vaillance_max", "combat")] == [30, 30, 11]
    assert [design.name for _, design in at.campaign.held_by(ogre.id)] == ["Club"]
    assert (rat.shelf, rat.sheet["vaillance"], len(at.campaign.designs)) == ("bestiary", 12, 1)
    assert "Row 2, column B (cards)" in fault("name,cards\nA,Nope", "bestiary")


@pytest.mark.parametrize(
    ("file", "rows"),
    [
        ("d100;Rencontre\n01-60;Loups\n61–00;Ours", [("1–60", "Loups"), ("61–100", "Ours")]),
        ("1 à 3\tLoups\n4+\tOurs", [("1–3", "Loups"), ("≥4", "Ours")]),
        ("Loups, affamés\nOurs", [("1", "Loups, affamés"), ("2", "Ours")]),
        (as_xlsx([["Roll", "Result"], [1, "Loups"], [2, 7]]), [("1", "Loups"), ("2", "7")]),
    ],
    ids=["percentile", "no headings", "a list", "xlsx"],
)
def test_a_roll_table_is_made_from_a_file(file, rows):
    take(at := Table(), file, "table")
    [made] = at.campaign.roll_tables.values()
    assert [(row["roll"], row["result"]) for row in made.rows.values()] == rows


def test_a_table_is_refused_if_a_roll_has_two_rows_or_has_become_a_date():
    assert "Row 3, column A (roll), “3-4”" in fault("roll,result\n1-3,a\n3-4,b", "table")
    assert "Row 2, column A (roll), “03-janv”" in fault("roll,result\n03-janv,a", "table")


ACROSS = [["N", "≤-2", -1, 0, "1–2"], *([n, 1 - n, 2 - n, 3 - n, 4 - n] for n in range(16))]
DOWN = [
    list(column) for column in zip(["Avantage Offensif", *ACROSS[0][1:]], *ACROSS[1:], strict=True)
]


@pytest.mark.parametrize("saved", [as_text, as_xlsx])
@pytest.mark.parametrize("rows", [ACROSS, [["TPD"], [], ["", *ACROSS[0][1:]], *ACROSS[1:]], DOWN])
def test_a_table_with_two_entries_is_read_either_way_round(saved, rows):
    _, found = read(saved(rows), "table", Table("xhoromag"), table="damage")
    ends = [[each.body[cell] for cell in ("advantage", "n0", "n15")] for each in found.imported]
    assert ends == [["≤-2", 1, -14], ["-1", 2, -13], ["0", 3, -12], ["1–2", 4, -11]]
    assert found.warnings == []


def test_a_fault_in_a_turned_table_is_where_the_file_has_it():
    file = as_text([*ACROSS[:5], [4, 0, "x", 0, 0], *ACROSS[6:]])
    assert "Row 6, column C" in fault(file, "table", at=Table("xhoromag"), table="damage")
