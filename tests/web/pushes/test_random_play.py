"""However a page got there, it shows what a server that had just started would draw."""

import random

import pytest

from app.games import GAMES
from app.referee.offers import offers
from app.referee.view.seat_view import view
from app.world.campaign import ENTITIES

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
    assert ENTITIES.keys() - changed <= {"claims", "pauses", "calls", "purses"}
