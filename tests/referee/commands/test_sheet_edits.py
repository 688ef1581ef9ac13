from tests.helpers.memory.table import refused


def test_a_stale_edit_of_the_same_field_is_refused(table):
    aude = table.hero()
    edit = {"character": aude, "field": "sheet.vaillance"}
    table.do("character.edit", **edit, value="15", expected="20")
    table.do("character.edit", character=aude, field="sheet.destiny", value=2, expected=0)
    with refused("stale-edit"):
        table.do("character.edit", **edit, value=18, expected=20)
    table.do("character.edit", **edit, value=15, expected=20)
    assert (table.lost(aude), table.sheet(aude)["destiny"]) == (5, 2)


def test_a_bad_value_names_its_cause(table):
    aude = table.hero()
    for field, value, code in (
        ("sheet.vaillance", -1, "invalid.too-small"),
        ("sheet.vaillance", "many", "invalid.integer"),
        ("sheet.luck", 1, "invalid.unknown-field"),
        ("hidden", True, "invalid.unknown-field"),
        ("name", " ", "invalid.empty"),
    ):
        with refused(code):
            table.do("character.edit", character=aude, field=field, value=value)


def test_a_pack_is_numbered_placed_and_joins_the_fight(table):
    table.hero()
    table.fight()
    pack = {"side": "adversary", "count": 3, "place": True, "zone": table.zones[2]}
    table.do("character.create", name="Wolf", **pack)
    _, *wolves = table.campaign.fighters
    assert [wolf.name for wolf in wolves] == ["Wolf 1", "Wolf 2", "Wolf 3"]
    assert {table.where(wolf.id) for wolf in wolves} == {2}


def test_two_clicks_end_one_turn(table):
    table.hero()
    table.fight()
    table.do("fight.next", round=1, turn="hero")
    with refused("turn-passed"):
        table.do("fight.next", round=1, turn="hero")
