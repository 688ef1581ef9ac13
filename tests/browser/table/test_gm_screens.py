"""The GM's own screens, from an empty campaign and from the sample."""

from playwright.sync_api import expect

from tests.helpers.browser.devices import live
from tests.helpers.browser.table import open_actions
from tests.helpers.server.driver import Caller


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def unit(page, name):
    return page.locator(".unit", has_text=name)


def test_a_gm_prepares_and_plays_a_fight_from_nothing(devices, client, dice):
    page = devices.sit(Caller.open_campaign(client, sample=False), language="fr")
    drawer = page.locator("#drawer")
    button(page.locator("#bar"), "Ajouter un héros").click()
    drawer.get_by_label("Nom").fill("Olga")
    drawer.get_by_label("Carrure").fill("5")
    drawer.get_by_label("Destin").fill("0")
    button(drawer, "Créer").click()
    page.get_by_label("Ajouter un adversaire").click()
    drawer.get_by_label("Nom").fill("Loup")
    drawer.get_by_label("Combien").fill("2")
    button(drawer, "Créer").click()

    button(page.locator(".top"), "Fiches").click()
    page.get_by_label("Niveau en Combat").fill("2")
    page.get_by_label("Niveau en Combat").press("Enter")
    expect(page.locator(".skill", has_text="Combat").locator(".total")).to_have_text("7")
    button(page.locator("#pane"), "Ajouter").click()
    button(drawer, "Ou créez la vôtre").click()
    drawer.get_by_label("Nom", exact=True).fill("Épée")
    drawer.get_by_label("Dégâts").first.fill("4")
    button(drawer, "Créer").click()

    button(page.locator(".top"), "Table").click()
    button(page, "Lancer un combat").click()
    button(drawer, "Aux armes").click()
    # Combat 7 against 5 wins on 89 of the 144 pairs of faces.
    expect(page.locator(".act.main .odds")).to_have_text("61,8 %")
    dice.load(8, 6)
    page.locator(".act.main").click()
    page.locator("[data-option=accept]").click()
    expect(unit(page, "Loup 1")).to_contain_text("4/12")  # 15 − 11, + 4 for the sword

    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Terminer le combat").click()
    expect(button(page, "Lancer un combat")).to_be_visible()


def test_the_odds_follow_the_options_and_a_roll_can_be_corrected(devices, gm, dice):
    page = devices.sit(gm)
    odds = page.locator(".act.main .odds")
    expect(odds).to_have_text("61.8%")
    page.get_by_text("Options").click()
    page.get_by_label("Flaw").select_option(label="Proud")
    expect(odds).to_have_text("45.8%")  # Level with the wolf: 66 of 144.
    page.get_by_label("Flaw").select_option(label="None")
    expect(odds).to_have_text("61.8%")

    dice.load(8, 6)
    page.locator(".act.main").click()
    page.locator("[data-option=accept]").click()
    expect(unit(page, "Grey wolf")).to_contain_text("5/12")  # 16 − 12, + 4 − 1
    button(page, "Correct").click()
    page.get_by_label("Modifier to the roll").fill("-2")
    button(page, "Play again with the same dice").click()
    expect(page.locator(".roll.undone")).to_have_count(1)
    expect(page.locator(".roll:not(.undone) .total").first).to_have_text("14")
    expect(unit(page, "Grey wolf")).to_contain_text("7/12")


def test_the_gm_allows_what_a_rule_refuses(devices, gm):
    page = devices.sit(gm)
    unit(page, "Gorvak").click()
    expect(page.locator("#bar").get_by_text("It is the heroes’ turn.")).to_have_count(1)
    page.locator(".act").first.click()
    button(page, "Allow anyway").click()
    expect(page.locator("#feed")).to_contain_text("The GM allows it anyway.")
    expect(page.locator("#feed")).to_contain_text("Gorvak attacks Milava")


def test_an_undo_offers_to_rewind_what_rests_on_it(devices, gm):
    page = devices.sit(gm)
    button(page.locator("#bar"), "Manage").click()
    for amount, left in (("2", "9/16"), ("3", "6/16")):
        page.locator("#hurt").get_by_label("Vaillance").fill(amount)
        button(page, "Wound").click()
        expect(page.locator("#drawer .hp")).to_have_text(left)
    page.keyboard.press("Escape")
    button(page.locator("#feed > li", has_text="from 11 to 9"), "Undo").click()
    button(page, "Undo them all").click()
    expect(unit(page, "Milava")).to_contain_text("11/16")


def test_a_physical_die_is_typed_in_and_marked(devices, gm, player, dice):
    player.do("character.pick", character=gm.heroes()[0]["id"])
    laptop, phone = devices.sit(gm), devices.sit(player, phone=True)
    laptop.get_by_role("button", name="Menu").click()
    laptop.get_by_label("Allow physical dice").check()
    laptop.keyboard.press("Escape")
    button(phone, "Menu").tap()
    phone.get_by_label("I roll my own dice").check()
    button(phone, "Close").tap()
    dice.load(3)
    phone.locator(".act.main").tap()
    button(phone.locator(".faces"), "12").tap()
    expect(laptop.locator("#feed .roll .total").first).to_have_text("20")
    expect(laptop.locator("#feed")).to_contain_text("physical die")


def test_the_gm_answers_for_a_player_who_shares_out_a_sacrifice(devices, gm, player, dice):
    hero = gm.heroes()[0]["id"]
    player.do("character.pick", character=hero)
    page = devices.sit(gm)
    dice.load(6, 11)
    player.do(**player.get("/offers")[0]["command"])
    button(page, "Answer for them").click()
    page.get_by_text("change", exact=True).click()
    page.get_by_label("Padded jack").fill("0")
    page.locator("[data-option=sacrifice]").click()
    expect(page.locator("#bar")).to_contain_text("That makes 1; it takes 3.")
    page.get_by_label("vaillance (11)").fill("2")
    page.locator("[data-option=sacrifice]").click()
    expect(unit(page, "Milava")).to_contain_text("9/16")
    button(page.locator(".top"), "Sheets").click()
    buckler = page.locator(".holdings li", has_text="Buckler")
    expect(buckler).to_contain_text("broken")
    button(buckler, "Repair").click()
    expect(buckler).not_to_contain_text("broken")


def test_a_player_rolls_a_check_from_a_phone(devices, gm, player, dice):
    player.do("character.pick", character=gm.heroes()[0]["id"])
    phone = devices.sit(player, phone=True)
    open_actions(phone)
    phone.get_by_text("Other rolls").tap()
    button(phone, "Check").tap()
    drawer = phone.locator("#drawer")
    drawer.get_by_label("Skill").select_option(label="Athletics 6")
    drawer.get_by_label("Difficulty").select_option(label="Hard 13")
    expect(drawer.locator(".odds")).to_have_text("50%")  # 7 to 12
    dice.load(7)
    drawer.locator(".act").tap()
    expect(phone.locator("#latest")).to_contain_text("Milava succeeds")


def test_the_gm_sees_the_table_as_a_player_does(devices, gm):
    page = devices.sit(gm)
    expect(unit(page, "Lookout")).to_be_visible()
    page.get_by_role("link", name="View as a player").click()
    expect(page.get_by_text("You are seeing what a player sees.")).to_be_visible()
    assert "Lookout" not in live(page).content()
    page.get_by_role("link", name="Back to the GM’s screen").click()
    expect(unit(page, "Lookout")).to_be_visible()
