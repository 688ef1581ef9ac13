"""Game files from the lobby and from the table, in French."""

import tomllib

from playwright.sync_api import expect

from app.formats.game_files.starters import starters
from tests.games.libre.files.games import TIDES, changed
from tests.helpers.browser.devices import live
from tests.helpers.browser.table import button, drawer, look
from tests.helpers.server.driver import HOST_KEY, Caller


def toml(text):
    return {"name": "marees.toml", "mimeType": "text/plain", "buffer": text.encode()}


def lobby(devices, client, **screen):
    page = devices.blank(language="fr", **screen)
    page.goto(str(client.base_url.join(f"/host?key={HOST_KEY}")))
    expect(page.get_by_text("Règles de départ")).to_be_hidden()
    page.locator('[name="game"][value="libre"]').check()
    return page


def test_a_starter_opens_on_its_fight_in_three_taps(devices, client):
    page = lobby(devices, client, phone=True)
    page.get_by_label(starters("libre", "fr")["steps"].name).check()
    button(page, "Commencer avec l’exemple").click()
    expect(live(page).locator("#bar .act").first).to_be_visible()


def test_the_lobby_refuses_a_bad_file_and_takes_it_once_mended(devices, client):
    page = lobby(devices, client)
    page.get_by_label("Fichier de jeu").set_input_files(toml(changed("pitch =", "pich =")))
    button(page, "Commencer sans l’exemple").click()
    expect(page.get_by_role("alert")).to_contain_text("Vouliez-vous écrire `pitch`")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.get_by_label("Fichier de jeu").set_input_files(toml(TIDES))
    button(page, "Commencer avec l’exemple").click()
    expect(live(page).get_by_text("Anguille géante 2").first).to_be_visible()


def test_the_gm_previews_and_imports_a_game_and_a_player_takes_its_hero(devices, client):
    gm = Caller.open_campaign(client, sample=True, game="libre")
    laptop = devices.sit(gm, language="fr")
    phone = devices.sit(gm.invite("Inès"), phone=True, language="fr")
    form = drawer(laptop)
    look(laptop, "tab=campaign")
    laptop.locator('[href$="window=game"]').click()
    live(laptop)
    open_drawer = laptop.locator('[data-look^="drawer=game-file"]').click
    open_drawer()
    form.get_by_text("Ou prendre un jeu de départ").click()
    form.locator("[data-file]").first.click()
    expect(form.get_by_role("status")).to_contain_text("4 héros prêts à jouer")
    form.get_by_label("Choisir un fichier").set_input_files(toml(changed('"Tonic"', "“Tonic”")))
    expect(form.get_by_role("alert")).to_contain_text("guillemets typographiques")
    form.get_by_label("Choisir un fichier").set_input_files(toml(TIDES))
    expect(form).to_contain_text("Valeurs mises de côté sur les fiches")
    button(form, "Importer ce jeu").dblclick()
    expect(form).to_be_hidden()

    look(phone, "drawer=make")
    expect(drawer(phone).get_by_role("button", name="Nerin")).to_be_visible()
    drawer(phone).get_by_role("button", name="Nerin").click()
    expect(drawer(phone)).to_be_hidden()
    assert "Nerin" in [hero["name"] for hero in gm.heroes()]

    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Exporter le jeu").click()
    assert download.value.suggested_filename == "marees-tablee.toml"
    assert tomllib.loads(download.value.path().read_text("utf-8"))["name"]["en"] == "Tides"
    open_drawer()
    button(form, "Garder Idris").click()
    button(form, "Retirer Nerin").click()
    expect(form.locator("#kept-heroes li")).to_have_text(["Idris"])
