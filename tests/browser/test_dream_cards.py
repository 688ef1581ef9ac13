"""Aqua Somnia's cards, played from the Cards tab and the action bar."""

from playwright.sync_api import expect

from app.games import GAMES
from tests.browser.table import button, drawer, look, said
from tests.serving import Caller
from tests.support import ENGLISH


def test_a_contact_carries_words_to_the_gm_and_back(client, devices):
    gm = Caller.open_campaign(client, sample=False, game="aqua-somnia")
    gm.do("character.create", name="Ondine")
    ondine, player = gm.heroes()[0]["id"], gm.invite("Inès")
    gm.do("character.assign", character=ondine, seat=player.seat)
    contact = GAMES["aqua-somnia"].library(ENGLISH).designs["contact"]
    gm.do("card.give", design=contact.to_json(), character=ondine)
    page, screen = devices.sit(player), devices.sit(gm)

    look(page, "tab=cards")
    page.get_by_role("button", name="Contact").first.click()
    drawer(page).get_by_role("button", name="Contact someone").click()
    drawer(page).locator("[name=what]").fill("The ferryman")
    drawer(page).get_by_role("button", name="Contact someone").click()

    button(screen, "Answer a spell").click()
    drawer(screen).get_by_label("Words").fill("Who calls?")
    drawer(screen).get_by_role("button", name="Answer a spell").click()
    look(page, "tab=table")
    expect(said(page, "The ferryman, through Contact: Who calls?")).to_be_visible()
