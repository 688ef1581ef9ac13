"""Changing options, columns and cards' fields keeps what sheets and cards hold."""

import pytest

from app.games.libre.card_traits import traits_of
from app.games.libre.fields.set_aside import set_aside
from app.games.libre.sheet import sheet_of
from tests.helpers.memory.table import refused

COLUMNS = [
    {"label": "Item", "kind": "text"},
    {"label": "Weight", "start": 1, "most": 50},
    {"label": "State", "kind": "choice", "options": ["New", "Worn"]},
]


def sheet(table, one=None):
    return sheet_of(table.campaign.characters[one or table.aude])


def aside(table):
    return dict(set_aside(table.blueprint, sheet(table)))


def trade(table, one=None):
    return table.blueprint.field("trade").option(sheet(table, one).numbers["trade"]).label


def offer(table, options, **more):
    table.field("Trade", "choice", "trade", options=options, **more)


@pytest.fixture
def scout(table):
    table.field("Trade", "choice", options="Smith\nScout\nSage")
    table.do("character.edit", character=table.aude, field="sheet.numbers.trade", value=1)
    return table


@pytest.mark.parametrize(
    ("options", "label", "value"),
    [
        ("Sage = 2\nScout = 1\nSmith = 0", "Scout", 1),
        ("Bard\nSmith = 0\nRanger = 1\nSage = 2", "Ranger", 1),
        ("Smith = 1\nScout = −5\nSage = 2", "Scout", -5),
        (["Bard", "Sage", "Smith", "Scout"], "Scout", 3),
        (["Smith", "Ranger", "Sage"], "Ranger", 1),
    ],
)
def test_a_character_keeps_its_choice(scout, options, label, value):
    before = scout.state
    offer(scout, options)
    assert (trade(scout), scout.values()["trade"]) == (label, value)
    scout.do("journal.undo")
    assert scout.state == before


def test_so_does_one_in_the_bin_and_so_does_the_start(scout):
    scout.do("character.delete", character=scout.aude)
    offer(scout, ["Scout", "Sage", "Smith"], start=0)
    scout.do("bin.restore", scrap=next(iter(scout.campaign.scraps)))
    assert (trade(scout), trade(scout, scout.make("Bran"))) == ("Scout", "Smith")


def test_an_option_that_is_gone_is_set_aside_and_comes_back(scout):
    offer(scout, ["Smith", "Sage"])
    assert "kept aside on 1 sheet" in scout.told()
    assert (trade(scout), aside(scout)) == ("Smith", {"trade": "Scout"})
    chose_again = scout.fork()
    chose_again.do("character.edit", character=scout.aude, field="sheet.numbers.trade", value=1)
    for table in (scout, chose_again):
        offer(table, ["Smith", "Sage", "Scout"])
    assert (trade(scout), aside(scout), trade(chose_again)) == ("Scout", {}, "Sage")


def test_a_text_that_becomes_a_choice_picks_the_option_that_it_names(table):
    table.field("Trade", "text")
    table.do("character.edit", character=table.aude, field="sheet.texts.trade", value="Sage")
    offer(table, "Smith\nSage")
    assert (trade(table), aside(table)) == ("Sage", {})


@pytest.fixture
def packed(table):
    table.field("Gear", "list", columns=COLUMNS)
    for item, weight, state in (("Rope", 2, 1), ("Lamp", 3, 0)):
        values = {"texts": {"item": item}, "numbers": {"weight": weight, "state": state}}
        table.do("libre.add-row", character=table.aude, field="gear", values=values)
    return table


def test_columns_are_relabelled_and_moved_without_touching_a_row(packed):
    rows = sheet(packed).lists
    columns = [
        {"label": "Thing", "name": "item", "place": "1"},
        {"label": "Mass", "name": "weight", "place": "2"},
        {"label": "State", "place": "1"},
        {"label": "Weight", "kind": "switch"},
    ]
    packed.field("Gear", "list", "gear", columns=columns)
    state, item, weight, new = packed.blueprint.field("gear").columns
    assert (state.name, item.kind, weight.most, new.name) == ("state", "text", 50, "weight_2")
    assert packed.values()["gear.weight"] == 5 and aside(packed) == {}
    assert [row.texts for row in sheet(packed).lists["gear"].values()] == [
        row.texts for row in rows["gear"].values()
    ]


def test_a_rows_choice_follows_its_option(packed):
    state = {"label": "State", "options": "Broken\nWorn\nMended\nNew"}
    packed.field("Gear", "list", "gear", columns=[*COLUMNS[:2], state])
    assert [row.numbers["state"] for row in sheet(packed).lists["gear"].values()] == [1, 3]


def test_a_column_is_set_aside_comes_back_or_is_erased(packed):
    packed.field("Gear", "list", "gear", columns=COLUMNS[:1])
    assert "kept aside on 1 sheet" in packed.told()
    assert aside(packed) == {"gear.state": "1 · 0", "gear.weight": "2 · 3"}
    with refused("not-found"):
        packed.do("libre.erase", name="gear.item")
    packed.do("libre.erase", name="gear.state")
    packed.field("Gear", "list", "gear", columns=COLUMNS)
    assert (packed.values()["gear.weight"], packed.values()["gear.state"]) == (5, 0)


def test_so_is_a_whole_list(packed):
    packed.do("libre.delete-field", name="gear")
    assert aside(packed) == {"gear": "Rope · 2 · 1\nLamp · 3 · 0"}
    back = packed.fork()
    back.field("Gear", "list", columns=COLUMNS)
    assert (back.values()["gear"], aside(back)) == (2, {})
    packed.do("libre.erase", name="gear")
    assert sheet(packed).lists == {}


def test_a_column_that_a_formula_adds_up_stays(packed):
    packed.field("Load", "computed", formula="@gear.weight")
    with refused("libre.in-use"):
        packed.field("Gear", "list", "gear", columns=COLUMNS[:1])


def test_a_list_is_renamed_with_its_rows_but_never_over_others(packed):
    packed.field("Load", "computed", formula="@gear + @Gear.weight")
    packed.field("Pack", "list", "gear", name="pack")
    assert (packed.blueprint.field("load").formula, packed.values()["load"]) == (
        "@pack + @pack.weight",
        7,
    )
    packed.field("Old", "list", columns=COLUMNS)
    packed.do("libre.add-row", character=packed.aude, field="old")
    packed.do("libre.delete-field", name="old")
    with refused("libre.name-holds-a-value"):
        packed.field("Pack", "list", "pack", name="old")


def test_a_released_call_resets_what_it_knows_of_and_keeps_the_rest(table):
    table.do("libre.add-skills", text="Climb 30", side="hero")
    table.field("Climb", replaces="climb", start=30, section="Skills", least=5, most=90)
    table.do("libre.save-field", field={"label": "Scale"}, replaces="climb")
    field = table.blueprint.field("climb")
    assert (field.label, field.start, field.section) == ("Scale", 0, "")
    assert (field.side, field.action, field.least, field.most) == ("hero", "skill_test", 5, 90)
    table.field("Scale", replaces="climb", least=None, most="", action="")
    field = table.blueprint.field("climb")
    assert (field.action, field.least, field.most) == ("", None, None)


def test_a_field_cannot_take_a_name_that_the_games_actions_rely_on(table):
    table.fork().field("Modifier")
    table.do("libre.add-skills", text="Climb 30")
    for label in ("Field", "Modifier"):
        with refused("libre.name-reserved"):
            table.field(label)
    with refused("libre.name-reserved"):
        table.field("Target", "list", columns=COLUMNS)


@pytest.fixture
def armed(table):
    table.do("libre.save-card-field", field={"label": "Damage", "kind": "roll", "formula": "1d4"})
    grip = {"label": "Grip", "kind": "choice", "options": "One hand\nTwo hands"}
    table.do("libre.save-card-field", field=grip)
    steps = [{"roll": "harm", "dice": "@card.damage + @card.grip"}]
    table.do("libre.save-action", action={"name": "hit", "card": "weapon", "steps": steps})
    traits = {"actions": ["hit"], "texts": {"damage": "1d8+@force"}, "numbers": {"grip": 1}}
    table.give(kind="weapon", traits=traits)
    return table


def card_field(table, replaces, **field):
    table.do("libre.save-card-field", field={"label": "It", **field}, replaces=replaces)


def traits(table):
    return traits_of(table.campaign.designs[table.campaign.cards[max(table.campaign.cards)].design])


def test_a_cards_field_is_renamed_on_cards_and_in_actions(armed):
    before = armed.state
    card_field(armed, "damage", name="Dégâts")
    card_field(armed, "grip", name="force")
    armed.field("Might", replaces="force", name="might")
    assert armed.blueprint.action("hit").steps[0].dice == "@card.degats + @card.force"
    assert (traits(armed).texts, traits(armed).numbers) == ({"degats": "1d8+@might"}, {"force": 1})
    armed.do("libre.act", character=armed.aude, action="hit", dice=[5])
    assert armed.total == 5 + 3 + 1
    for _ in range(4):
        armed.do("journal.undo")
    assert armed.state == before


def test_a_card_keeps_its_choice_and_the_values_of_a_deleted_field(armed):
    card_field(armed, "grip", options=["Thrown", "One hand", "Two hands"])
    assert traits(armed).numbers == {"grip": 2}
    with refused("libre.in-use"):
        armed.do("libre.delete-card-field", name="grip")
    armed.do("libre.delete-action", name="hit")
    armed.do("libre.delete-card-field", name="grip")
    assert [f.name for f in armed.blueprint.card_fields] == ["damage"]
    assert traits(armed).numbers == {"grip": 2}


@pytest.mark.parametrize(
    ("field", "replaces", "code"),
    [
        ({"label": "DAMAGE"}, "", "libre.name-taken"),
        ({"name": "grip"}, "damage", "libre.name-taken"),
        ({"label": "12"}, "", "libre.bad-name"),
        ({"kind": "gauge"}, "", "libre.one-of"),
        ({"kind": "text"}, "grip", "libre.in-use"),
        ({"kind": "choice", "options": "A = 1\nB = 1"}, "", "libre.same-value"),
        ({"kind": "choice", "options": "\n"}, "", "invalid.too-few"),
        ({}, "weight", "not-found"),
    ],
)
def test_a_cards_field_that_makes_no_sense_is_refused(armed, field, replaces, code):
    with refused(code):
        card_field(armed, replaces, **field)
