"""A new name for a field or a die reaches what is out of sight too."""

from app.games.libre.sheet import sheet_of


def rename_force(table):
    return table.field("Might", replaces="force", name="might")


def restore(table):
    for scrap in list(table.campaign.scraps):
        table.do("bin.restore", scrap=scrap)


def sheet(table, one):
    return sheet_of(table.campaign.characters[one])


def test_a_character_comes_back_from_the_bin_with_its_values(table):
    table.field("Wind", "gauge", start=10)
    table.field("Motto", "text")
    ogre = table.make("Ogre", "adversary", force=9, wind=4, wind_max=7)
    table.do("character.edit", character=ogre, field="sheet.texts.motto", value="Smash")
    table.do("character.delete", character=ogre)
    rename_force(table)
    table.field("Breath", "gauge", replaces="wind", name="breath", start=10)
    table.field("Cry", "text", replaces="motto", name="cry")
    restore(table)
    back = sheet(table, ogre)
    assert back.numbers == {
        "health": 10,
        "health_max": 10,
        "might": 9,
        "breath": 4,
        "breath_max": 7,
    }
    assert back.texts == {"notes": "", "cry": "Smash"}


def test_its_cards_come_back_renamed_too(table):
    table.do("libre.save-die", name="omen", faces="1\n5")
    bonus = [{"target": "force", "amount": 2}]
    table.do("design.save", design={"name": "Axe", "dice": "omen+@force", "modifiers": bonus})
    [design] = table.campaign.designs
    table.do("card.give", character=table.aude, source=design)
    table.do("character.delete", character=table.aude)
    table.do("design.delete", source=design)
    assert design not in table.campaign.designs
    rename_force(table)
    table.do("libre.save-die", name="sign", faces="1\n5", replaces="omen")
    restore(table)
    back = table.campaign.designs[design]
    assert (back.dice, back.modifiers[0].target) == ("sign+@might", "might")


def test_a_value_set_aside_in_the_bin_neither_blocks_the_rename_nor_is_lost(table):
    guest = table.make("Guest", force=4, might=9)
    table.do("character.delete", character=guest)
    rename_force(table)
    restore(table)
    numbers = sheet(table, guest).numbers
    assert (numbers["might"], numbers["force"]) == (4, 9)


def test_an_undone_rename_leaves_the_bin_as_it_was(table):
    table.do("character.delete", character=table.aude)
    before = table.campaign.scraps
    rename_force(table)
    table.do("journal.undo")
    assert table.campaign.scraps == before


def test_the_bestiary_and_its_encounters_follow(table):
    table.do("encounter.create", name="Ambush")
    [encounter] = table.campaign.encounters
    figure = {"name": "Ogre", "side": "adversary", "sheet": {"numbers": {"force": 9}}}
    for shelf in ("bestiary", encounter):
        table.do("character.copy", figure=figure, shelf=shelf)
    table.do("encounter.delete", encounter=encounter)
    rename_force(table)
    restore(table)
    ogres = [one for one in table.campaign.characters.values() if one.shelf]
    assert [sheet_of(one).numbers["might"] for one in ogres] == [9, 9]


def test_saved_rolls_follow_fields_and_dice(table):
    table.do("libre.save-die", name="omen", faces="1\n5")
    table.do("dice.save", name="Shove", expr="/gmroll omen+@Force # by force", character=table.aude)
    rename_force(table)
    table.do("libre.save-die", name="sign", faces="1\n5", replaces="omen")
    [saved] = table.campaign.saved_rolls.values()
    assert (saved.expr, saved.to) == ("sign+@might # by force", "gm")


def test_roll_tables_follow_a_die(table):
    table.do("libre.save-die", name="omen", faces="1\n2")
    table.do("table.create", name="Weather", expr="omen")
    [id] = table.campaign.roll_tables
    table.do(
        "table.add-row", table=id, cells={"roll": "1-2", "result": "An omen of [[2 omen]] crows"}
    )
    table.do("libre.save-die", name="sign", faces="1\n2", replaces="omen")
    table.do("table.roll", table=id, dice=[1, 2, 2])
    assert "An omen of 4 crows" in table.told()


def test_a_roll_that_waits_for_a_physical_die_ends_after_its_button_is_renamed(table):
    table.do("campaign.edit", physical_dice=True)
    table.do("seat.edit", own_dice=True)
    table.do("libre.roll", character=table.aude, roll="strike")
    table.field("Blow", "roll", replaces="strike", name="blow", formula="1d20+@force")
    table.answer("12")
    assert table.total == 15


def test_a_roll_can_be_corrected_after_its_button_is_renamed(table):
    table.roll("strike", 12)
    seq = table.campaign.seq
    table.field("Blow", "roll", replaces="strike", name="blow", formula="1d20+@force")
    table.do("journal.correct", seq=seq, modifier=2)
    assert table.total == 17
