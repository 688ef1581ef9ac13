"""What a sheet shows, and what is sent when it changes."""

import re
from fractions import Fraction

import pytest

from app.games import GAMES
from tests.games.libre.fields.sheet_table import SheetTable
from tests.games.libre.screens.skills import CHECK, design_skills
from tests.games.libre.screens.test_pages import copy, named, pages
from tests.helpers.memory.table import ENGLISH
from tests.helpers.server.driver import Caller
from tests.web.pushes.open_pages import OpenPages


@pytest.fixture
def table():
    return SheetTable()


def entries(table, character=None):
    one = table.campaign.characters[character or table.aude]
    sections = GAMES["libre"].screens.sheet(table.campaign, one).sections
    return {e.name: e for each in sections for block in each.blocks.values() for e in block}


def test_a_skill_shows_the_odds_of_its_value_with_its_modifiers(table):
    table.do("libre.save-condition", condition={"label": "Soaked", "modifiers": {"climb": -10}})
    impact = {"kind": "afflict", "condition": "soaked"}
    table.do("character.affect", characters=[table.aude], impact=impact)
    climb = entries(table)["climb"]
    assert (climb.value, climb.total, ENGLISH(climb.modifiers[0])) == (40, 30, "Soaked −10")
    assert climb.tap.chances.success == Fraction(30, 100)
    assert [100 * chance for _, chance in climb.tap.chances.bands] == [6, 9, 15, 5, 65]


def test_odds_that_rest_on_a_target_wait_for_it_and_leave_the_others_theirs(table):
    table.do("libre.save-action", action=CHECK | {"name": "shoot", "target": "one"})
    for n in range(8):
        table.field(f"Blow {n}", start=n, action="strike")
    table.field("Bow", start=55, action="shoot")
    found = entries(table)
    assert found["blow_7"].tap.needs_target and found["blow_7"].tap.chances is None
    assert found["bow"].tap.needs_target and found["bow"].tap.chances.success == Fraction(55, 100)


def test_each_row_rolls_its_own_number(table):
    columns = [{"label": "Tongue", "kind": "text"}, {"label": "Score"}]
    table.field("Tongues", "list", columns=columns, action="check")
    for score in (20, 70):
        values = {"numbers": {"score": score}}
        table.do("libre.add-row", character=table.aude, field="tongues", values=values)
    assert [100 * row.tap.chances.success for row in entries(table)["tongues"].rows] == [20, 70]


def test_a_field_of_one_side_shows_only_there(table):
    table.field("Roar", "roll", formula="1d6", side="adversary")
    of_hero, of_foe = entries(table).keys(), entries(table, table.ogre).keys()
    assert (of_hero - of_foe, of_foe - of_hero) == ({"fame"}, {"menace", "roar"})
    offers = (o.proposal.command for o in table.offers())
    assert {c.character for c in offers if getattr(c, "roll", "") == "roar"} == {
        table.ogre,
        table.imp,
    }
    table.do("fight.start", fighters=[table.aude])
    order = next(o for o in table.offers() if o.proposal.command.type == "libre.order")
    by = {choice.value for choice in order.proposal.inputs[0].choices}
    assert by & {"fame", "menace", "roar"} == {"fame"}


@pytest.mark.parametrize(
    ("formula", "said", "chance"),
    [
        ("1d20 + @might", "1d20 + 3", None),
        ("@might + 2d6 - (@speed * 2) - 1d4", "2d6 − 1d4 − 5", None),
        ("if(@brave, 2d20kh1, 1d20) + floor(@might / 2)", "the best of 2d20 + 1", None),
        ("(@speed)d6>=5", "4d6, counting each ≥ 5", None),
        ("1d(@size)!", "1d6 exploding", None),
        ("3d6 * 5", "15 to 90", None),
        ("1d20 + @might >= 15", "1d20 + 3", Fraction(9, 20)),
        ("1d6 / (@might - 3)", "", None),
    ],
)
def test_a_roll_says_its_dice_and_not_its_formula(table, formula, said, chance):
    table.field("It", "roll", formula=formula)
    entry = entries(table)["it"]
    assert (ENGLISH(entry.dice), entry.chance) == (said, chance)


def test_a_sheet_shows_no_formula_and_a_veiled_one_no_number(client):
    gm = Caller.open_campaign(client, False, "libre")
    gm.do("libre.save-action", action=CHECK)
    gm.do("libre.save-field", field={"label": "Climb", "start": 43, "action": "check"})
    for kind, formula in (("computed", "1/(@climb-43)"), ("roll", "1d8+@climb")):
        gm.do("libre.save-field", field={"label": f"A {kind}", "kind": kind, "formula": formula})
    gm.do("character.create", name="Ogre", side="adversary", veiled=True)
    address = f"tab=sheets&character={gm.get()['characters'][0]['id']}"
    sheet = re.compile(r'(?s)<section id="pane".*<button[^>]*data-print')
    whole, veiled = (sheet.search(pages(seat, address))[0] for seat in (gm, gm.invite("Inès")))
    assert "43%" in whole and "1d8 + 43" in whole and "@" not in whole
    assert "Ogre" in veiled and "Climb" not in veiled and "%" not in veiled


def test_the_form_of_a_new_character_stays_short_and_keeps_to_its_side(client):
    gm = Caller.open_campaign(client, False, "libre")
    gm.do("libre.save-field", field={"label": "Fame", "side": "hero"})
    for n in range(14):
        gm.do("libre.save-field", field={"label": f"Number {n}"})
    gm.do("libre.save-field", field={"label": "Stress", "kind": "gauge", "empty": True})
    html = pages(gm, "drawer=add")
    asked = re.findall(r'name="sheet\.numbers\.(\w+)', html)
    assert asked == ["health", "stress_max", *(f"number_{n}" for n in range(10))]
    assert "4 more fields" in html and "sheet.numbers.fame" in pages(gm, "drawer=hero")


def test_rows_follow_a_character_to_another_campaign(client):
    here, there = (Caller.open_campaign(client, False, "libre") for _ in range(2))
    item, weight = {"label": "Item", "kind": "text"}, {"label": "Weight", "start": 2}
    for gm, columns in ((here, [item]), (there, [item, weight])):
        gm.do("libre.save-field", field={"label": "Gear", "kind": "list", "columns": columns})
    here.do("character.create", name="Aude")
    rope = {"texts": {"item": "Rope"}}
    here.do("libre.add-row", character=here.heroes()[0]["id"], field="gear", values=rope)
    copy(there, here, heroes=["*"]).raise_for_status()
    rows = named(there.heroes(), "Aude")["sheet"]["lists"]["gear"]
    assert list(rows.values()) == [rope | {"numbers": {"weight": 2}}]


@pytest.mark.anyio
async def test_a_changed_value_sends_its_own_line_alone(client):
    with OpenPages() as table:
        await table.start(client, "libre", sample=False)
        await design_skills(table, 5)
        gear = {"label": "Gear", "kind": "list", "columns": [{"label": "Weight"}]}
        await table.do("libre.save-field", field=gear)
        hero, page = table.hero.id, table.open(table.gm, tab="sheets")
        await table.shown(page)

        async def sent(type, **fields):
            await table.do(type, **fields)
            return re.findall(r'id="entry-\w+-(\w+)', await table.room.draw(page.news))

        edit = {"type": "character.edit", "character": hero, "value": "7"}
        assert await sent(**edit, field="sheet.numbers.skill_2") == ["skill_2"]
        assert await sent(**edit, field="secret") == []
        assert set(await sent("libre.add-row", character=hero, field="gear")) == {"gear"}
        impact = {"kind": "afflict", "condition": "prone"}
        assert await sent("character.affect", characters=[hero], impact=impact) == []
        await table.check([page], "edits")
