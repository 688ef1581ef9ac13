"""Spreadsheets, roll tables and copies from another campaign, by hand."""

from playwright.sync_api import expect

from tests.helpers.browser.devices import live
from tests.helpers.browser.table import button, drawer, enter, look, said
from tests.helpers.server.driver import Caller


def test_cards_are_previewed_then_imported_and_a_pasted_table_is_rolled(devices, gm, dice):
    page, before = devices.sit(gm), gm.get()["seq"]
    look(page, "tab=prepare")
    look(page, "section=cards")
    button(page, "Import or export").click()

    def choose(content):
        file = {"name": "cartes.csv", "mimeType": "text/csv", "buffer": content.encode("cp1252")}
        drawer(page).get_by_label("Choose a file").set_input_files(file)

    choose("nom;poids\nAiguille;lourde")
    expect(drawer(page).get_by_role("alert")).to_contain_text("Row 2, column B")
    choose("nom;poids;couleur\nAiguille <b>;0,5;grise")
    expect(drawer(page).get_by_role("row").last).to_have_text("Aiguille <b>0.5")
    expect(drawer(page)).to_contain_text("Column C (couleur) is unknown")
    assert gm.get()["seq"] == before
    button(drawer(page), "Import").click()
    expect(page.locator("#designs")).to_contain_text("Aiguille <b>")

    look(page, "tab=campaign")
    enter(page.get_by_label("New roll table"), "Omens")
    page.locator("#grids").get_by_role("button", name="Omens").click()
    expect(page.get_by_role("heading", name="Omens")).to_be_visible()
    button(page, "Import or export").click()
    drawer(page).get_by_label("Or paste cells here").fill("1-3\tCrows\n4-6\tFog")
    button(drawer(page), "Import").click()
    enter(page.locator("#cells").get_by_role("row", name="4–6").get_by_label("Result"), "Bells")
    expect(said(page, "Bells")).to_be_visible()
    dice.load(5)
    button(page.locator("#pane"), "Roll").click()
    expect(said(page, "rolls on Omens")).to_contain_text("Bells")


def test_a_bestiary_saved_on_a_mac_is_imported_in_french(devices, client):
    gm = Caller.open_campaign(client, game="aqua-somnia", sample=False)
    page = devices.sit(gm, phone=True, language="fr")
    page.goto(f"{page.url.partition('?')[0]}?tab=prepare&drawer=spreadsheet&subject=bestiary")
    content = "Nom;Rang;Faiblesse\rSonneur écarlate;Rouge;Très sensible à la lumière\r"
    file = {"name": "bêtes.csv", "mimeType": "text/csv", "buffer": content.encode("mac-roman")}
    drawer(live(page)).get_by_label("Choisir un fichier").set_input_files(file)
    expect(drawer(page).get_by_role("row").last).to_contain_text("Sonneur écarlateDé rouge")
    button(drawer(page), "Importer").click()
    expect(page.get_by_text("Import terminé.")).to_be_visible()
    assert '"Artefact"' in gm.fetch("/spreadsheets/bestiary").text


def test_a_hero_is_copied_from_another_campaign_on_a_phone(devices, client, gm):
    fresh, page = Caller.open_campaign(client, sample=False), devices.sit(gm, phone=True)
    page.goto(fresh.reply["seat_url"])
    page.goto(f"{page.url}?tab=prepare")
    page.get_by_role("link", name="Copy from another").click()
    page.get_by_role("button", name="Copy into").click()
    expect(page.get_by_role("alert")).to_have_text("Tick something to copy.")
    page.get_by_label("Milava").check()
    page.get_by_role("button", name="Copy into").click()
    expect(page.locator("#prepare")).to_be_visible()
    assert [hero["name"] for hero in fresh.heroes()] == ["Milava"]
