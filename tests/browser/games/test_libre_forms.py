"""The drawers that design a game, in French, without typing a formula."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.devices import live
from tests.helpers.browser.table import button, drawer, look
from tests.helpers.server.driver import Caller


@pytest.fixture
def gm(client):
    return Caller.open_campaign(client, sample=False, game="libre")


def opened(page, name, subject=""):
    page.goto(f"{page.url.partition('?')[0]}?drawer={name}&subject={subject}")
    return drawer(live(page))


def save(form, label="Enregistrer"):
    button(form, label).click()
    expect(form).to_have_count(0)


def design(gm):
    return gm.get()["state"]["blueprint"]


def field(gm, name):
    return next(each for each in design(gm)["fields"] if each["name"] == name)


def test_skills_are_read_as_they_are_pasted_and_a_bad_line_loses_nothing(devices, gm):
    form = opened(devices.sit(gm, language="fr"), "skills")
    box, read = form.locator("textarea"), form.get_by_role("region")
    text = "Escalade (20 %)\nLangue (anglais) 01%\nNotes\n<b>Nage</b>.....25"
    box.fill(f"{text}\nSaut 50 25 10")
    expect(read).to_contain_text("La ligne 5 est ambiguë")
    button(form, "Ajouter").click()
    expect(box).to_have_attribute("aria-invalid", "true")
    expect(box).to_have_value(f"{text}\nSaut 50 25 10")
    box.fill(f"{text}\nSaut 50")
    expect(read.get_by_role("listitem")).to_have_count(4)
    expect(read).to_contain_text("1 déjà sur la fiche")
    button(form, "Ajouter").dblclick()
    expect(form).to_have_count(0)
    assert (field(gm, "saut")["start"], field(gm, "saut")["section"]) == (50, "Compétences")
    assert [each["steps"][0]["dice"] for each in design(gm)["actions"]] == ["1d100"]


def test_fields_and_the_games_settings_are_made_of_pick_lists(devices, gm):
    gm.do("libre.save-field", field={"label": "Agilité", "start": 4})
    page = devices.sit(gm, language="fr", phone=True)
    form = opened(page, "field")
    form.get_by_label("Libellé").fill("Défense")
    form.get_by_label("Type").select_option("roll")
    expect(form.get_by_role("combobox", name="Dés")).to_have_value("1d20")
    form.get_by_label("Type").select_option("computed")
    expect(form.get_by_role("textbox", name="Nombre")).to_have_value("")
    button(form, "Créer").click()
    expect(form.get_by_role("group", name="Il vaut").get_by_role("alert")).to_be_visible()
    form.get_by_role("textbox", name="Nombre").fill("10")
    form.get_by_role("combobox", name="plus").select_option(label="Agilité")
    form.get_by_label("Facteur").select_option(label="÷ 2")
    form.get_by_label("Écrire une formule").check()
    expect(form.locator('[name="field.formula"]')).to_have_value("10 + @agilite / 2")
    form.get_by_label("Écrire une formule").uncheck()
    expect(form.get_by_label("Facteur")).to_have_value("/2")
    save(form, "Créer")
    assert field(gm, "defense")["formula"] == "10 + @agilite / 2"

    form = opened(page, "field")
    form.get_by_label("Libellé").fill("Sac")
    form.get_by_label("Type").select_option("list")
    for place, label in enumerate(("Objet", "Poids", "État"), 1):
        form.get_by_role("textbox", name=f"Colonne {place}").fill(label)
        page.keyboard.press("Tab")
    form.get_by_role("group", name="Colonne 3").get_by_label("Contient").select_option("choice")
    form.get_by_label("Options").fill("Neuf\nUsé")
    save(form, "Créer")
    form = opened(page, "field", "sac")
    form.get_by_role("group", name="Colonne 3").get_by_label("Rang").select_option("2")
    form.get_by_role("textbox", name="Colonne 2").fill("Masse")
    save(form)
    columns = [(c["name"], c["label"], len(c["options"])) for c in field(gm, "sac")["columns"]]
    assert columns == [("objet", "Objet", 0), ("etat", "État", 2), ("poids", "Masse", 0)]

    form = opened(page, "game")
    form.get_by_label("Un personnage tombe quand").select_option(label="Health est au maximum")
    form.get_by_label("ou quand").select_option(label="Health est à 0")
    form.get_by_role("combobox", name="Dés").select_option("1d20")
    form.get_by_role("combobox", name="plus").select_option(label="Agilité")
    save(form)
    game = design(gm)
    assert game["down"] == "@health >= @health_max or @health <= 0"
    assert game["initiative"] == "1d20 + @agilite"


def test_a_condition_is_designed_put_on_and_read_by_a_player(devices, gm):
    gm.do("character.create", name="Aude")
    hero, player = gm.heroes()[0]["id"], gm.invite("Inès")
    player.do("character.pick", character=hero)
    laptop, phone = devices.sit(gm, language="fr"), devices.sit(player, phone=True, language="fr")
    form = opened(laptop, "condition")
    form.get_by_label("Libellé").fill("Fiévreux")
    form.locator('[name="modifiers.0.target"]').select_option(label="Tous les jets")
    form.locator('[name="modifiers.1.target"]').select_option("health_max")
    form.locator('[name="modifiers.1.amount"]').fill("−3")
    form.get_by_label("Durée habituelle").select_option("day")
    form.get_by_label("Combien").fill("2")
    save(form, "Créer")

    form = opened(laptop, "affect", hero)
    form.locator('[name="impact.kind"]').select_option("afflict")
    expect(form.get_by_label("Durée")).to_contain_text("Habituelle : pendant 2 jours")
    save(form, "Appliquer")
    look(phone, f"drawer=effects&subject={hero}")
    expect(drawer(phone)).to_contain_text("Tous les jets −1 et Health (max) −3")
