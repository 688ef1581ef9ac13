"""Notes are drawn as they are opened, and long lists turn their pages."""

from contextlib import closing

from playwright.sync_api import expect

from tests.helpers.browser.devices import caught_up, live
from tests.helpers.browser.proxy import LossyProxy
from tests.helpers.browser.table import button, drawer, enter, fr, look
from tests.helpers.server.driver import eventually


def write(seat, count):
    for n in range(count):
        seat.do("note.create", title=f"Note {n}", text=f"Le **texte** {n}.")
    return [note["id"] for note in seat.get()["notes"]]


def unfold(page, id):
    note = page.locator(f"#note-{id}")
    note.locator("> summary").click()
    return note


def test_a_note_is_opened_edited_and_read_live_on_a_phone(devices, gm, player):
    first, second, *_ = write(gm, 3)
    gm.do("note.show", note=first, everyone=True)
    page, phone = devices.sit(gm, language="fr"), devices.sit(player, phone=True, language="fr")
    for each in (page, phone):
        look(each, "tab=notes")
    read, mine, other = unfold(phone, first), unfold(page, first), unfold(page, second)
    expect(read.locator(".writing")).to_have_text("Le texte 0.")
    expect(other.locator(".writing")).to_have_text("Le texte 1.")
    expect(page.locator(".writing")).to_have_count(2)
    expect(mine).to_contain_text(fr("notes.unread-by", seats="Inès"))

    mine.get_by_text(fr("notes.edit")).click()
    mine.locator("textarea").fill("Viens")
    caught_up(page, player.do("note.read", note=first))
    page.keyboard.type(" seule")
    unfold(page, first)
    expect(read.locator(".writing")).to_have_text("Viens seule")
    expect(unfold(page, first).locator("textarea")).to_be_visible()
    expect(mine.locator("textarea")).to_have_value("Viens seule")


def test_pages_turn_a_search_looks_through_all_and_a_new_note_is_in_sight(devices, player):
    oldest = write(player, 52)[0]
    page = devices.sit(player, phone=True, language="fr")
    look(page, "tab=notes")
    button(page, fr("cards.next")).click()
    expect(page.locator(".note .name")).to_have_text(["Note 1", "Note 0"])
    expect(unfold(page, oldest).locator(".writing")).to_be_in_viewport()

    enter(page.get_by_label(fr("notes.new")), "La lettre")
    text = page.locator(".note", has_text="La lettre").locator("textarea")
    text.fill("Le meunier ment.")
    text.blur()
    expect(page.locator(".writing")).to_have_text("Le meunier ment.")
    expect(text).to_be_visible()
    page.get_by_label(fr("notes.search")).fill("TEXTE 0.")
    expect(page.locator(".note .name")).to_have_text([f"Note {n}" for n in range(50, -1, -10)])


def test_across_a_network_cut_an_edit_is_kept_and_a_note_opens_afterwards(devices, client, player):
    first, second = write(player, 2)
    with closing(LossyProxy(client.base_url.port)) as proxy:
        page = devices.blank(language="fr")
        page.clock.install()
        page.goto(f"{proxy.address}/seat/{player.reply['token']}")
        look(live(page), "tab=notes")
        (edited := unfold(page, first)).get_by_text(fr("notes.edit")).click()

        proxy.go_silent()
        edited.locator("textarea").fill("Hors ligne")
        expect(waiting := unfold(page, second)).to_contain_text(fr("notes.opening"))
        page.clock.run_for(15_000)
        proxy.come_back()

        def is_back():
            page.clock.run_for(2_000)
            page.wait_for_timeout(200)
            return page.locator(".writing").all_inner_texts() == ["Le texte 1.", "Hors ligne"]

        eventually(is_back)
        expect(waiting.locator(".writing")).to_be_visible()
        expect(edited.locator("textarea")).to_be_visible()


def test_an_adversary_is_found_in_a_big_bestiary_and_enlisted(devices, gm):
    gm.do("bestiary.import", creatures=[{"figure": {"name": f"Ogre {n}"}} for n in range(250)])
    gm.do("encounter.create", name="Le pont")
    page = devices.sit(gm, language="fr")
    look(page, "tab=prepare")
    button(page, fr("prepare.fill")).click()
    drawer(page).get_by_label(fr("lists.narrow")).fill("ogre 249")
    expect(page.locator("#enlist [name=command] option")).to_have_text(["Ogre 249"])
    button(drawer(page), fr("prepare.enlist")).click()
    expect(page.locator("#waiting")).to_contain_text("Ogre")
