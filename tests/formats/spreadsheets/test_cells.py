"""A cell arrives as its author saw it, or is refused with the cause."""

import io
import zipfile
from datetime import date, time

import openpyxl
import pytest
import xlwt

from tests.formats.spreadsheets.test_spreadsheets import (
    as_ods,
    as_text,
    as_xlsx,
    cards,
    fault,
    take,
)
from tests.helpers.memory.table import Table

FRENCH_LISTS = [
    [("Épée longue", "Forgée à la main"), ("Bâton", "Très léger")],
    [("Potion de guérison", "Rend 2d6 points de vie")],
    [("Cœur d’ébène", "« Maudit », dit-on…"), ("Flèche", "Coûte 3 €")],
    [("Clé", "Ouvre la geôle"), ("Hameçon", ""), ("Dé pipé", "Où ça ?")],
]
ENCODINGS = ["mac-roman", "cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("rows", FRENCH_LISTS, ids=range(len(FRENCH_LISTS)))
def test_french_is_read_in_every_encoding_that_excel_saves(rows, encoding):
    end = "\r" if encoding == "mac-roman" else "\r\n"
    file = as_text([("nom", "description"), *rows], ";", end=end).encode(encoding)
    assert cards(file) == [(*row, None) for row in rows]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_far_down_a_file_is_read(encoding):
    file = "nom;description\n" + f"Corde;{'longue ' * 200}\n" * 300 + "Épée;Très fine\n"
    assert cards(file.encode(encoding))[-1] == ("Épée", "Très fine", None)


@pytest.mark.parametrize("delimiter", "\t;,")
@pytest.mark.parametrize(
    "name", ['"Dard" la lame', '"Dard" et "Glamdring"', 'La lame "Dard"', '"Un, deux" et trois"']
)
def test_quotes_around_part_of_a_cell_stay(name, delimiter):
    file = f'nom{delimiter}description\n{name}{delimiter}"a ""b""{delimiter}""c"" d"\nCorde'
    assert cards(file) == [(name, f'a "b"{delimiter}"c" d', None), ("Corde", "", None)]


def test_an_open_quote_does_not_swallow_the_rows_down_to_the_next_one():
    assert "Row 2: a quotation mark" in fault('nom;description\nA;"open\nB;x\nC;"y"')


def in_xlsx(value, format="General"):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = "Read me"
    sheet = book.create_sheet()
    sheet["AB2"], sheet["AC2"], sheet["AB3"], sheet["AC3"] = "nom", "description", "A", value
    sheet["AC3"].number_format = format
    book.save(out)
    return out.getvalue()


def in_xls(value, format="General"):
    book, out = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("A")
    for row, column, text in ((1, 27, "nom"), (1, 28, "description"), (2, 27, "A")):
        sheet.write(row, column, text)
    if value == "#REF!":
        sheet.row(2).set_cell_error(28, value)
    else:
        sheet.write(2, 28, value, xlwt.easyxf(num_format_str=format))
    book.save(out)
    return out.getvalue()


def in_ods(attributes, shown):
    """As LibreOffice writes it, with its empty cells counted rather than listed."""
    word = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    gap = '<table:table-cell table:number-columns-repeated="27"/>'
    cell = f"<table:table-cell {attributes}><text:p>{shown}</text:p></table:table-cell>"
    rows = (
        gap,
        gap + word.format("nom") + word.format("description"),
        gap + word.format("A") + cell,
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "calcext")
    )
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="A">{table}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    blank = zipfile.ZipFile(io.BytesIO(as_ods([])))
    with zipfile.ZipFile(out := io.BytesIO(), "w") as book:
        for name in blank.namelist():
            book.writestr(name, content if name == "content.xml" else blank.read(name))
    return out.getvalue()


FAILED = {
    "xlsx": in_xlsx("#REF!"),
    "xls": in_xls("#REF!"),
    "ods": in_ods(
        'office:value-type="string" office:string-value="" calcext:value-type="error"', "#REF!"
    ),
    "csv": f"\n{';' * 27}nom;description\n{';' * 27}A;#REF!",
}


@pytest.mark.parametrize("form", FAILED)
def test_a_formulas_error_is_refused_with_its_place(form):
    assert "Row 3, column AC (description), “#REF!”: This is a formula’s" in fault(FAILED[form])


def test_an_error_in_a_column_that_is_left_out_does_no_harm():
    assert cards(as_xlsx([["nom", "marge"], ["A", "#DIV/0!"]])) == [("A", "", None)]


def test_text_that_looks_like_an_error_goes_out_and_back(gm):
    gm.do("design.save", design={"name": "#REF!", "description": "#N/A"})
    reply = gm.send("/imports", gm.fetch("/spreadsheets/cards").content, kind="cards").json()
    assert reply["replaced"] == reply["count"]
    assert [c["description"] for c in gm.get()["cards"] if c["name"] == "#REF!"] == ["#N/A"]


def test_a_formula_without_a_result_is_refused():
    assert "“=1+1”: This formula has never been calculated" in fault(in_xlsx("=1+1"))


@pytest.mark.parametrize("saved", [in_xlsx, in_xls])
@pytest.mark.parametrize(
    ("value", "format", "shown"),
    [(0.25, "0%", "25%"), (0.07, "0.00%", "7%"), (0.125, "0.0\\ %", "12.5%"), (25, '0" %"', "25"),
     (0.25, "0.00", "0.25"), (time(12, 30), "h:mm", "12:30")],
)  # fmt: skip
def test_a_number_among_words_is_what_the_workbook_showed(saved, value, format, shown):
    assert cards(saved(value, format)) == [("A", shown, None)]


def test_a_percentage_of_libreoffice_is_one_too():
    file = in_ods('office:value-type="percentage" office:value="0.25"', "25 %")
    assert cards(file) == [("A", "25%", None)]


@pytest.mark.parametrize(
    ("file", "kind"),
    [
        (as_xlsx([["roll", "result"], [date(2030, 3, 1), "Wolves"]]), "table"),
        ("roll;result\n01-mars;Wolves", "table"),
        ("roll,result\n3-Jan,Wolves", "table"),
        ("nom;poids\nA;01/02/2030", "cards"),
        (in_xlsx(date(2030, 3, 1), "d-mmm"), "cards"),
        (in_xls(date(2030, 3, 1), "d-mmm"), "cards"),
    ],
    ids=range(6),
)
def test_what_became_a_date_is_refused_as_one(file, kind):
    assert "The spreadsheet has turned this into a date" in fault(file, kind)


def test_a_date_that_was_typed_among_words_stays():
    assert cards("nom;description\nA;14 juillet") == [("A", "14 juillet", None)]


@pytest.mark.parametrize(
    "written", ["-20", "–20", "−20", "\N{NON-BREAKING HYPHEN}20", "— 20", "− 20"]
)
def test_a_number_takes_the_minus_of_the_books(written):
    take(at := Table("donjon"), f"nom;bonus au toucher\nRat;{written}", "bestiary")
    assert [one.sheet["to_hit"] for one in at.campaign.characters.values()] == [-20]


@pytest.mark.parametrize(("written", "price"), [("12,5", 12.5), ("0,5", 0.5)])
def test_a_price_is_paid_in_smaller_coins_or_refused_but_never_rounded(written, price):
    take(at := Table("escarmouche"), f"nom;prix (or)\nA;{written}")
    assert [design.prices for design in at.campaign.designs.values()] == [{"gold": price}]
    assert f"column B (prix), “{written}”: No coin is small" in fault(f"nom;prix\nA;{written}")
