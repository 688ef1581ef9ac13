"""Aqua Somnia's finer rules on screen, in French, with the player on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.test_aqua_somnia import Evening, ours, submit
from tests.helpers.browser.table import (
    button,
    drawer,
    fr,
    look,
    named,
    open_actions,
    option,
    sheet_form,
    unit,
)
from tests.helpers.server.driver import Caller


@pytest.fixture
def evening(client, devices, dice):
    gm = Caller.open_campaign(client, False, "aqua-somnia")
    phone = devices.sit(gm.invite("Inès"), phone=True, language="fr")
    return Evening(gm, devices.sit(gm, language="fr"), phone, dice)


def make_a_summoner(evening):
    phone = evening.phone
    look(phone, "drawer=make")
    look(phone, "subject=major")
    phone.locator('label:has([name="major"][value="summoner"])').tap()
    look(phone, "subject=name")
    weakness = drawer(phone).locator("[name=weakness]")
    expect(weakness).to_have_attribute("placeholder", "Perte de contrôle")
    drawer(phone).get_by_label("Nom", exact=True).fill("Zoé")
    drawer(phone).locator("[name=heroic]").fill("Givre")
    drawer(phone).locator("[name=feat]").select_option("ice")
    drawer(phone).get_by_label(ours("field.sleeps_badly")).check()
    button(phone, fr("table.create")).tap()
    expect(phone.locator(".tile-front")).to_contain_text("Perte de contrôle")
    expect(phone.locator(".tile-front")).to_contain_text(ours("feat.ice"))
    expect(phone.get_by_label(ours("field.sleeps_badly"))).to_be_checked()
    look(phone, "tab=table")
    return evening.id("Zoé")


def test_a_summoner_takes_a_malus_is_frozen_breaks_free_and_flees_on_foot(evening):
    gm, desk, phone = evening.gm, evening.desk, evening.phone
    hero = make_a_summoner(evening)
    unit(desk, hero).click()
    look(desk, "tab=sheets")
    expect(sheet_form(desk, hero, "sheet.feat").get_by_role("combobox")).to_have_value("ice")
    look(desk, f"drawer=character&subject={hero}")
    look(desk, f"drawer=affect&subject={hero}")
    drawer(desk).locator('select[name="impact.kind"]').select_option("modify")
    drawer(desk).locator('[name="impact.target"]').select_option("action")
    drawer(desk).locator('[name="impact.amount"]').fill("-1")
    button(drawer(desk), fr("table.apply")).click()
    expect(unit(desk, hero)).to_contain_text("Dés aux actions −1")
    look(desk, "tab=table")

    scene = gm.get()["scenes"][0]["id"]
    gm.do("scene.edit", scene=scene, layout="grid")
    for name, x in (("Sonneur", 6.5), ("Crabe", 1.5)):
        gm.do("character.create", name=name, side="adversary", sheet={"feat": "ice"})
        gm.do("token.place", character=evening.id(name), x=x, y=2.5)
    gm.do("token.place", character=hero, x=5.5, y=2.5)
    evening.dice.load(1, 6, 1)
    gm.do("fight.start")
    gm.do("money.grant", characters=[hero], coins={"token": 1})
    evening.dice.load(1, 2, 3)
    gm.do("aqua-somnia.heroic", character=evening.id("Sonneur"), target=hero)
    option(phone, "accept").tap()
    expect(option(phone, "accept")).to_have_count(0)
    gm.do("fight.next", override=True)
    gm.do("fight.reorder", order=[evening.id("Sonneur"), evening.id("Crabe"), hero])
    free = phone.locator("#bar").get_by_role("button", name=ours("do.break-free"))
    expect(free).to_contain_text("44,4")
    evening.dice.load(2, 2)
    free.tap()
    expect(unit(desk, hero)).not_to_contain_text(ours("condition.frozen"))

    gm.do("aqua-somnia.extra-action", character=hero)
    open_actions(phone)
    phone.locator("#bar .targets").get_by_role("button", name="Crabe").tap()
    flight = phone.get_by_role("button", name=ours("do.flee-to", name="Crabe"))
    expect(flight).to_be_visible()
    evening.dice.load(1, 2, 2)
    flight.tap()
    expect(desk.locator("#feed")).to_contain_text(ours("title.flee", name="Zoé"))
    expect(phone.get_by_role("button", name="Zoé, PV 5 sur 5, colonne 3, ligne 3")).to_be_attached()

    gm.do("fight.end")
    evening.dice.load(2)
    submit(phone, "Givre")
    expect(option(phone, "reroll.pv")).to_contain_text("66,7")


def test_the_gm_sets_the_rank_of_a_creature_of_the_bestiary(evening):
    gm, desk = evening.gm, evening.desk
    gm.do("character.copy", figure={"name": "Anguille"}, shelf="bestiary")
    eel = next(one["id"] for one in gm.get()["shelved"])
    desk.goto(f"{desk.url.partition('?')[0]}?tab=sheets&character={eel}")
    desk.locator(f"#rank-{eel} select").select_option("black")
    expect(desk.locator(".tile-front")).to_contain_text("10/10")
    expect(desk.locator(".tile-front")).to_contain_text(ours("tile.boundless"))


def test_the_gm_makes_a_red_adversary_with_the_effect_of_its_ability(evening):
    desk = evening.desk
    desk.locator('button[data-look^="drawer=add"]:visible').last.click()
    drawer(desk).locator('label:has([name="sheet.die"][value="red"])').click()
    expect(drawer(desk).locator('[name="sheet.pv_max?"]')).to_have_value("7")
    drawer(desk).get_by_label("Nom", exact=True).fill("Méduse")
    drawer(desk).get_by_label(ours("field.feat")).select_option("poison")
    drawer(desk).get_by_label("Nom", exact=True).press("Enter")
    expect(drawer(desk)).to_be_hidden()
    sheet = named(evening.gm, "Méduse")["sheet"]
    assert (sheet["die"], sheet["pv"], sheet["feat"]) == ("red", 7, "poison")
