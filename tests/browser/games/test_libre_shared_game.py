"""One GM makes a starter their own and hands it to another, in French and by the pages alone."""

from playwright.sync_api import expect

from tests.helpers.browser.devices import live
from tests.helpers.browser.table import button, drawer, fr, look, said
from tests.helpers.server.driver import HOST_KEY

MOST_GESTURES = 40
SKILL_NAMES = """Acrobatie, Anthropologie, Archéologie, Astronomie, Baratin, Biologie, Botanique,
Calfatage, Cartographie, Chant, Charpente, Chimie, Comptabilité, Conduite, Contrefaçon, Couture,
Cuisine, Danse, Déguisement, Dessin, Dressage, Droit, Écoute, Électricité, Équitation, Escalade,
Estimation, Géologie, Histoire, Hypnose, Intimidation, Jeu, Lancer, Latin, Marchandage,
Météorologie, Natation, Orientation, Pêche, Pharmacie, Photographie, Pistage, Plongée, Survie,
Télégraphie"""
SKILLS = {name.strip(): 10 + place for place, name in enumerate(SKILL_NAMES.split(","))}


class Gestures:
    """Counts each click, each box filled and each pick."""

    def __init__(self):
        self.count = 0

    def click(self, control):
        self.count += 1
        control.click()

    def fill(self, box, text):
        self.count += 1
        box.fill(text)

    def pick(self, options, label):
        self.count += 1
        options.select_option(label=label)


def home(devices, client):
    page = devices.blank(language="fr")
    page.goto(str(client.base_url.join(f"/host?key={HOST_KEY}")))
    return page


def design_and_export(page, gm):
    form = drawer(page)

    def submit(label):
        gm.click(button(form, label))
        expect(form).to_have_count(0)

    gm.click(page.get_by_role("radio", name="Jeu libre"))
    gm.click(page.get_by_role("radio", name="Morte-Eau"))
    gm.click(button(page, "Commencer avec l’exemple"))

    gm.click(button(live(page), "Préparer"))
    gm.click(page.locator('[data-look="section=cards"]'))
    gm.click(button(page, fr("cards.new")))
    gm.fill(form.get_by_label("Nom", exact=True), "Harpon")
    gm.pick(form.locator('select[name="design.kind"]'), "Arme")
    expect(form.get_by_label("Attaquer")).to_be_checked()
    gm.fill(form.get_by_role("textbox", name="Dégâts"), "1d10+2")
    submit("Créer")

    gm.click(button(page, "Campagne"))
    gm.click(page.locator('[href$="window=game"]'))
    gm.click(live(page).get_by_role("button", name="Compétences 15"))
    gm.click(button(page, "Coller des compétences"))
    gm.fill(form.locator("textarea"), "\n".join(f"{s} ({n} %)" for s, n in SKILLS.items()))
    expect(form).to_contain_text("45 nouvelles compétences")
    submit("Ajouter")

    gm.click(button(page, fr("libre.builder.add-condition")))
    gm.fill(form.get_by_label("Libellé"), "Transi")
    gm.pick(form.locator('[name="modifiers.0.target"]'), "Tous les jets")
    gm.fill(form.locator('[name="modifiers.0.amount"]'), "-15")
    submit("Créer")

    with page.expect_download() as download:
        gm.click(page.get_by_role("link", name="Exporter le jeu"))
    return download.value


def join(devices, laptop):
    look(laptop, "drawer=invite")
    link = drawer(laptop).get_by_role("textbox", name=fr("table.link"), exact=True).input_value()
    button(drawer(laptop), "Fermer").click()
    phone = devices.blank(phone=True, language="fr")
    phone.goto(link)
    phone.get_by_label(fr("lobby.your-name")).fill("Inès")
    button(phone, fr("lobby.join")).tap()
    return live(phone)


def test_a_second_gm_fights_with_the_game_that_a_first_has_made(devices, client, dice, tmp_path):
    gestures = Gestures()
    download = design_and_export(home(devices, client), gestures)
    download.save_as(file := tmp_path / download.suggested_filename)
    assert gestures.count < MOST_GESTURES

    laptop = home(devices, client)
    laptop.get_by_role("radio", name="Jeu libre").click()
    laptop.get_by_label("Fichier de jeu").set_input_files(file)
    button(laptop, "Commencer avec l’exemple").click()
    phone, form = join(devices, live(laptop)), drawer(laptop)
    button(phone, "Noé Cabestan").tap()

    look(laptop, "tab=prepare")
    look(laptop, "section=cards")
    laptop.locator("#designs").get_by_role("button", name="Harpon").click()
    form.get_by_label("À qui").select_option(label="Noé Cabestan")
    button(form, "Donner").click()
    expect(form).to_have_count(0)
    look(laptop, "tab=table")

    # 50 is under a Bagarre of 65, and 90 is no dodge. Then 7 + 2, less 1 of armour, from 14.
    dice.load(50, 90, 7)
    look(phone, "tab=cards")
    phone.locator("#cards [data-card]", has_text="Harpon").tap()
    drawer(phone).locator(".act.own").tap()
    expect(laptop.locator("#order .unit", has_text="Noyé de retour")).to_contain_text("6/14")

    look(phone, "tab=sheets")
    skill = phone.locator(".own-line", has_text="Télégraphie")
    expect(skill.locator(".chance")).to_have_text("54\u202f%")
    look(laptop, "drawer=affect")
    form.get_by_label("Noé Cabestan").check()
    form.locator('[name="impact.kind"]').select_option("afflict")
    form.locator('[name="impact.condition"]').select_option(label="Transi")
    button(form, "Appliquer").click()
    expect(skill.locator(".chance")).to_have_text("39\u202f%")
    dice.load(20)  # Under half of 54, but not under half of 39.
    skill.tap(position={"x": 20, "y": 20})
    expect(said(laptop, "Test (Télégraphie)")).to_contain_text("20 ≤ 39")
