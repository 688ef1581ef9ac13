"""A region is drawn again for whatever it shows, and for little else."""

import re
from dataclasses import replace

import pytest

from app.games import GAMES
from app.hosting.tunnel.cloudflared import TunnelStatus
from app.i18n.language import language
from app.web.page.focus import Focus
from app.web.table.reads import POSITION_KEYS, TOKENS
from app.web.table.regions import REGIONS
from app.web.table.updater import PageUpdater
from app.world.campaign import ENTITIES
from tests.helpers.server.driver import ROOT
from tests.web.pushes.test_random_play import pages_on_everything

pytestmark = pytest.mark.anyio


@pytest.fixture
def redrawn(table, monkeypatch):
    """Gives the ids of the regions that a page draws to catch up, in order."""
    drawn, swaps = [], PageUpdater._swaps

    def noting(updater, region, *given, **context):
        drawn.append(region.id)
        return swaps(updater, region, *given, **context)

    async def catch_up(page):
        drawn.clear()
        await table.shown(page)
        return list(drawn)

    monkeypatch.setattr(PageUpdater, "_swaps", noting)
    return catch_up


async def test_the_trays_odds_follow_a_worn_cards_bonus(client, table):
    def odds(least, most, mean):
        return language("en").translate("chat.odds", least=least, most=most, mean=mean)

    await table.start(client, "libre", sample=False)
    await table.do("libre.save-field", field={"label": "Force", "start": 3})
    await table.do("character.create", name="Aude")
    [aude] = table.campaign.characters
    belt = {"name": "Belt", "modifiers": [{"target": "force", "amount": 2}]}
    await table.do("design.save", design=belt)
    [design] = table.campaign.designs
    await table.do("card.give", character=aude, source=design)
    [card] = table.campaign.cards
    await table.do("card.move", card=card, place="equipped")
    page = table.open(table.gm, tray="dice", typed="/r 1d6+@force", voice=aude)
    assert odds(6, 11, "8.5") in (await table.shown(page))["dice-tray"]
    stronger = {"modifiers": [{"target": "force", "amount": 5}]}
    await table.do("design.save", replaces=design, design=stronger)
    assert odds(9, 14, "11.5") in (await table.shown(page))["dice-tray"]


@pytest.mark.parametrize("game", GAMES)
async def test_a_region_is_the_same_without_what_it_did_not_record(client, table, game):
    """Every page is drawn after another like it, so whatever can be cached has been."""
    await table.start(client, game)
    for _ in range(2):
        pages = [table.open(table.gm), table.open(table.player), *pages_on_everything(table)]
        shown = [await table.shown(page) for page in pages]
    for updater, regions in zip(pages, shown, strict=True):
        for region in (each for each in REGIONS if each.id in regions):
            read = updater._reads.of(region)
            read = read | {TOKENS} if POSITION_KEYS in read else read
            page = updater.page()
            unread = {name: {} for name in ENTITIES if f"view.campaign.{name}" not in read}
            unread.pop("setups", None)  # It says which game this is.
            bare = replace(page.view, campaign=replace(page.campaign, **unread))
            asked = {name: value for name, value in page.focus if f"focus.{name}" in read}
            vars(page).update(view=bare, focus=Focus(**asked))
            html = await table.room.draw(lambda: updater._render(region.template, page))  # noqa: B023
            assert "".join(html.split()) == "".join(regions[region.id].split()), region.id


def test_no_template_reads_the_one_field_that_is_not_recorded():
    """They have `page.live.seq`."""
    templates = (path for top in ("templates", "app") for path in (ROOT / top).rglob("*.html"))
    assert [p for p in templates if re.search(r"campaign\.seq\b", p.read_text("utf-8"))] == []


async def test_the_invite_follows_the_tunnel_and_the_list_follows_presence(client, table, redrawn):
    await table.start(client, "ruines")
    page = table.open(table.gm, drawer="invite")
    await table.shown(page)
    table.site.tunnel.status = TunnelStatus("on", "https://ford.example")
    assert await redrawn(page) == ["drawer"]
    assert "https://ford.example/join/" in (await table.shown(page))["drawer"]
    with table.room.presence.watch(table.player.id):
        assert await redrawn(page) == ["order", "drawer"]


async def test_a_move_that_is_undone_between_its_two_pushes_leaves_no_trace(client, table):
    await table.start(client, "ruines")
    page, token = table.open(table.gm), table.campaign.placed[table.hero.id]
    await table.shown(page)
    await table.do("token.move", token=token.id, x=0.5, y=0.5)
    assert token.id in await table.room.draw(page.moves)
    await table.do("journal.undo")
    await table.check([page], "undo")


@pytest.mark.parametrize("who", ["gm", "player"])
async def test_what_little_is_drawn_for_a_small_change(client, table, redrawn, who):
    await table.start(client, "ruines")
    page, token = table.open(getattr(table, who)), table.campaign.placed[table.hero.id]
    await table.shown(page)
    assert await redrawn(page) == []
    for command, expected in (
        ({"type": "token.move", "token": token.id, "x": token.x + 0.01, "y": token.y}, ["pieces"]),
        ({"type": "drawing.create", "points": [[1, 1], [2, 2]]}, ["marks"]),
        ({"type": "chat.say", "text": "Hello"}, ["latest"]),
        ({"type": "dice.save", "name": "Luck", "expr": "1d6"}, []),
    ):
        await table.do(**command)
        assert await redrawn(page) == expected, command
    for change, expected in (({"find": "wolf"}, []), ({"typed": "/r 1d6"}, ["dice-tray"])):
        page.focus = page.focus.but(**change)
        assert await redrawn(page) == expected, change


async def test_a_token_goes_ahead_of_the_offers_that_its_move_changes(client, table, redrawn):
    await table.start(client, "ruines")
    page, token = table.open(table.gm), table.campaign.placed[table.hero.id]
    await table.shown(page)
    await table.do("token.move", token=token.id, x=0.5, y=0.5)
    drawn = await redrawn(page)
    assert drawn[0] == "pieces" and "bar" in drawn
    assert not {"picture", "ground", "fog", "walls", "doors", "marks"} & set(drawn)
