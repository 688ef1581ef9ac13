"""However a page got there, it shows what a server that had just started would draw."""

import random
from functools import partial

import pytest

from app.games import GAMES
from app.referee.offers import offers
from app.referee.view.seat_view import view
from app.world.campaign import ENTITIES
from tests.web.leaks.chances import Chances
from tests.web.leaks.crawl import Crawl, RepeatableDice
from tests.web.leaks.dungeon import Case, build
from tests.web.leaks.explored import Explored

pytestmark = pytest.mark.anyio

STEPS = 22
SQUARE = [[0, 0], [9, 0], [9, 40], [0, 40]]


def any_command(campaign, luck):
    """Mostly moves, since they are what is drawn the least."""
    tokens, roll = list(campaign.placed.values()), luck.random()
    if tokens and roll < 0.65:
        token, near = luck.choice(tokens), luck.choice(tokens)
        x, y = (at + luck.randint(-1, 1) for at in (token if roll < 0.4 else near).point)
        return {"type": "token.move", "token": token.id, "x": x, "y": y}
    if tokens and roll < 0.72:
        return {"type": "token.hide", "tokens": [luck.choice(tokens).id], "hidden": roll < 0.69}
    if roll < 0.8:
        return {"type": "journal.undo"}
    return luck.choice(offers(view(campaign, campaign.gm))).postable.to_json()


@pytest.mark.parametrize("fog", [False, True], ids=["clear", "fogged"])
@pytest.mark.parametrize("game", GAMES)
async def test_a_page_that_follows_play_is_the_same_as_a_fresh_one(client, table, game, fog):
    luck = random.Random(f"{game}{fog}")
    await table.start(client, game)
    if fog:
        await table.do("scene.edit", fog=True)
        await table.do("fog.paint", outline=SQUARE)
    first, pages = table.campaign.seq, [table.open(table.gm), table.open(table.player)]
    for _ in range(5 * STEPS):  # Many are refused.
        if table.campaign.seq >= first + STEPS:
            break
        if await table.tries(**(body := any_command(table.campaign, luck))):
            await table.check(pages, body)
    assert table.campaign.seq >= first + STEPS


@pytest.mark.parametrize(
    "case",
    [Case("donjon", "grid", dark=True, fight=True), Case("libre", "hex", dark=True, fight=False)],
    ids=str,
)
async def test_so_is_one_in_a_dark_dungeon(client, table, case):
    luck, crawl = random.Random(str(case)), Crawl(client, RepeatableDice(), case.game)
    build(crawl, case, Explored())
    table.app, table.room = client.app, crawl.room
    gm, player = (crawl.view(name).seat for name in ("gm", "player"))
    pages = [table.open(gm, lamps=True), table.open(player, drawer="words")]
    unchanged = {"tokens", "doors", "torches", "lights", "features", "sightings"}
    for _ in range(20 * STEPS):
        chances, before = Chances(crawl, luck), crawl.campaign
        by, command = luck.choice(
            [("gm", chances.by_the_gm_on_the_map), ("player", chances.by_a_player)]
        )
        after = await crawl.room.read(partial(crawl.foresee, by, command := command()))
        if isinstance(after, str):
            continue
        changed = {n for n in ENTITIES if before.collection(n) != after.collection(n)}
        if changed & (unchanged | {"fogs"}):
            crawl.post(by, command)
            await table.check(pages, command)
            unchanged -= changed
        if not unchanged:
            break
    assert not unchanged


def errands(table):
    """Short runs of commands, which between them change every collection, mostly one at a time."""
    hero, rules = table.hero.id, table.game.cards

    def last(collection):
        return max(table.campaign.collection(collection))

    def belt(bonus):
        targets = list(table.game.effects.modifiable(table.campaign))[:3]
        return {
            "name": "Belt",
            "modifiers": [{"target": t.value, "amount": bonus} for t in targets],
        }

    def cards():
        yield "design.save", {"design": belt(2)}
        design = last("designs")
        yield "card.give", {"character": hero, "source": design}
        yield "card.move", {"card": last("cards"), "place": "equipped"}
        yield "design.save", {"replaces": design, "design": belt(5)}
        yield "pile.create", {"name": "Omens"}
        yield "money.grant", {"characters": [hero], "coins": {c.id: 9 for c in rules.currencies}}

    def board():
        yield "drawing.create", {"points": [[2, 2]], "label": "Here"}
        yield "wall.create", {"points": [[3, 1], [3, 4]]}
        yield "door.create", {"ends": [3, 4, 3, 5]}
        yield "zone.create", {"name": "Yard", "outline": [[1, 1], [4, 1], [4, 4], [1, 4]]}
        yield "token.place", {"character": hero, "x": 2, "y": 2}
        yield "scene.edit", {"fog": True}
        yield "fog.paint", {"outline": SQUARE}
        yield "scene.edit", {"dark": True}
        yield "torch.light", {"character": hero}
        yield "light.create", {"x": 5, "y": 2}
        yield "feature.create", {"kind": "chest", "x": 2, "y": 3}

    def papers():
        yield "note.create", {"title": "Letter"}
        yield "note.show", {"note": last("notes"), "everyone": True}
        yield "note.delete", {"note": last("notes")}
        yield "dice.save", {"name": "Luck", "expr": "1d6"}
        yield "dice.roll", {"expr": "1d6"}
        yield "journal.pin", {"action": table.campaign.seq}
        yield "table.create", {"name": "Weather"}
        yield "encounter.create", {"name": "Ambush"}

    def people():
        yield "seat.edit", {"name": "Maud"}
        yield "character.edit", {"character": hero, "field": "name", "value": "Aude"}
        yield "pause.raise", {}
        for roll in list(table.game.book.callable_rolls(table.campaign))[:1]:
            yield "roll.call", {"roll": roll.command.to_json(), "characters": [hero]}
        for change in belt(1)["modifiers"][:1]:
            yield "character.affect", {"characters": [hero], "impact": {"kind": "modify", **change}}
        yield "fight.end" if table.campaign.fight else "fight.start", {}

    return [cards(), board(), papers(), people()]


def pages_on_everything(table):
    hero = table.hero.id
    values = table.game.dice.vocabulary(table.campaign, hero).values
    tray = {"tray": "dice", "voice": hero, "typed": "+@".join(["/r 1d6", *list(values)[:12]])}
    return [
        table.open(table.gm, tab="cards", character=hero, drawer="bin", **tray),
        table.open(table.gm, tab="prepare", drawer="words"),
        table.open(table.gm, tab="campaign", drawer="invite"),
        table.open(table.player, tab="sheets", drawer="menu", **tray),
        table.open(table.player, tab="notes", to="gm"),
    ]


@pytest.mark.parametrize("game", ["libre", "ruines"])
async def test_so_is_one_on_any_tab_whatever_has_changed(client, table, game):
    luck = random.Random(game)
    await table.start(client, game)
    pages, left, changed = pages_on_everything(table), errands(table), set()
    await table.room.claim(table.player.id)
    while left:
        errand, before = luck.choice(left), table.campaign
        if not (command := next(errand, None)):
            left.remove(errand)
            continue
        if await table.tries(command[0], **command[1]):  # No game has everything.
            await table.check(pages, command)
        changed |= {n for n in ENTITIES if before.collection(n) != table.campaign.collection(n)}
    assert ENTITIES.keys() - changed <= {"claims", "pauses", "calls", "purses", "sightings"}
