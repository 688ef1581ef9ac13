"""The builder, as a GM who types no formula uses it."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens.test_accessibility import Auditor
from tests.games.libre.game_table import STRIKE
from tests.helpers.browser.devices import live
from tests.helpers.browser.interference import hold
from tests.helpers.browser.table import button, en, enter, look
from tests.helpers.server.driver import Caller


@pytest.fixture
def gm(client):
    return Caller.open_campaign(client, sample=False, game="libre")


@pytest.fixture
def strike(gm):
    for field in (
        {"label": "Luck", "kind": "gauge", "start": 1},
        {"label": "Might", "start": 3},
        {"label": "Guard", "start": 14},
    ):
        gm.do("libre.save-field", field=field)
    gm.do("libre.save-condition", condition={"label": "Dazed"})
    gm.do("libre.save-action", action=STRIKE)


def builder(page):
    page.goto(f"{page.url.partition('?')[0]}?window=game")
    return live(page)


def steps(gm):
    return gm.get()["state"]["blueprint"]["actions"][0]["steps"]


def saved(page):
    expect(page.locator("#saving")).to_have_attribute("data-state", "saved")


def test_from_an_empty_campaign_to_an_attack_that_is_tried_and_that_a_player_reads(devices, gm):
    page = devices.sit(gm, language="fr")
    phone = devices.sit(gm.invite("Inès"), phone=True, language="fr")
    page.get_by_role("link", name="Composer le jeu").click()
    button(live(page), "Ajouter une action").click()
    page.get_by_role("button", name="Attaque Un d20").click()
    odds, cards = page.locator(".trial-odds"), page.locator(".step")
    expect(odds).to_contain_text("45")
    hit = page.locator(".step-bands li").nth(1).get_by_label("Nombre", exact=True)
    hit.fill("6")
    # The box is left by this press, whose command has to wait for the box's.
    page.get_by_role("button", name="Proposer un choix").dblclick()
    expect(odds).to_contain_text("75")
    expect(cards).to_have_count(3)
    expect(page.locator(".with-reroll")).to_contain_text("93,8")
    cards.last.get_by_label("Type de dé").select_option("d4")
    expect(page.locator("#trial-roll")).to_contain_text("−1 à −4 Health")
    button(page, "Annuler").click()
    expect(cards.last.get_by_label("Type de dé")).to_have_value("d6")
    assert len(steps(gm)) == 3

    before = gm.get()
    page.locator("#trial-roll").click()
    expect(page.locator("#trial-result")).to_contain_text("Héros type")
    assert gm.get() == before

    look(phone, "drawer=menu")
    phone.locator('#drawer [data-look*="tab=rules"]').click()
    expect(phone.locator(".own-rule")).to_contain_text("Touché si le total atteint 6")
    assert not builder(phone).locator("#builder").count()


def test_a_blast_with_a_save_is_built_from_a_blank_page(devices, gm):
    page = builder(devices.sit(gm))
    button(page, "Add an action").click()
    page.locator(".action-models button").first.click()
    page.get_by_label(en("libre.builder.action.aim")).select_option("many.enemy")
    saved(page)
    page.locator(".step-adder button").first.click()
    page.locator(".step").get_by_label("Who", exact=True).select_option("target")
    expect(page.locator(".trial-odds")).to_have_text("45%that the target fails")  # Under 10.


@pytest.mark.usefixtures("strike")
def test_what_is_typed_outlasts_a_refusal_and_another_tab(devices, gm):
    page = builder(devices.sit(gm))
    card = page.locator(".step").nth(2)
    card.locator("summary").click()
    button(card, "Write as formulas").click()
    box = card.get_by_label("Formula").last
    enter(box, "2d6 + @mihgt")
    expect(card).to_contain_text("@mihgt")
    expect(page.locator("#saving")).to_have_text("Not saved")
    gm.do("libre.edit-action", name="strike", at="steps.2.amount", value="1d12")
    expect(page.locator("#trial-roll")).to_contain_text("−1 to −10")
    expect(box).to_have_value("2d6 + @mihgt")
    enter(box, "2d6 + @might")
    expect(card).to_contain_text("The game has changed meanwhile")
    assert steps(gm)[2]["by"] == "-(1d12)"
    box.press("Enter")
    saved(page)
    assert steps(gm)[2]["by"] == "-(2d6 + @might)"
    expect(card.locator(".error:visible")).to_have_count(0)


@pytest.mark.usefixtures("strike")
def test_an_edit_whose_answer_is_lost_is_sent_again_and_made_once(devices, gm):
    page = builder(devices.sit(gm))
    caught = hold(page)
    page.get_by_role("button", name="Mark with a condition").click()
    caught().fetch()
    expect(page.locator(".step")).to_have_count(5)
    caught().abort()
    expect(page.locator("#saving")).to_have_text("Not saved")
    saved(page)
    assert len(steps(gm)) == 5


@pytest.mark.usefixtures("strike")
def test_a_long_sheet_is_sent_once_and_each_list_still_has_it_all(devices, gm):
    for number in range(60):
        gm.do("libre.save-field", field={"label": f"Lore {number}"})
    page = builder(devices.sit(gm))
    assert page.locator('option[value="@target.lore_59"]').count() == 1
    value = page.locator(".step").first.get_by_label("Value").first
    value.focus()
    value.select_option("@target.lore_59")
    saved(page)
    assert steps(gm)[0]["dice"].endswith("+ @target.lore_59")
    page.keyboard.press("Control+z")
    expect(value.locator("option:checked")).to_have_text("Might")


@pytest.mark.usefixtures("strike")
def test_it_fits_a_phone_and_axe_finds_nothing(devices, gm):
    at = Auditor(builder(devices.sit(gm, phone=True, language="fr")))
    at.page.locator("#trial-roll").click()
    expect(at.page.locator("#trial-result .lines")).to_be_visible()
    at.audit("an action")
    assert at.page.locator("#builder").evaluate("it => it.scrollWidth <= it.clientWidth")
    widths = at.page.locator(".step select").evaluate_all("all => all.map(it => it.offsetWidth)")
    assert min(widths) >= 44
    for topic in ("new", "sheet"):
        at.look("#topic", topic=topic)
    assert not at.faults, at.report()
