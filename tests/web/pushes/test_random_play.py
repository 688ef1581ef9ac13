"""However a page got there, it shows what a server that had just started would draw."""

import random
from contextlib import ExitStack
from dataclasses import replace

import pytest
from starlette.requests import HTTPConnection

from app.games import GAMES
from app.i18n.language import language
from app.referee.catalogue import parse_command
from app.referee.offers import offers
from app.referee.view.seat_view import view
from app.web.table.updater import PageUpdater
from app.world.refusal import Refusal

STEPS = 22


def screen_of(app, room, seat, stack):
    scope = {"type": "websocket", "app": app, "path": "/", "query_string": b"", "headers": []}
    channel = stack.enter_context(room.relay.channel())
    return PageUpdater(HTTPConnection(scope), room, seat, channel, room.campaign.seq)


async def shown(screen):
    await screen.room.draw(screen.moves)
    await screen.room.draw(screen.news)
    return {region: part.html for region, part in screen._sent.items()}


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
    return luck.choice(offers(view(campaign, campaign.gm))).proposal.command.to_json()


@pytest.mark.anyio
@pytest.mark.parametrize("fog", [False, True], ids=["clear", "fogged"])
@pytest.mark.parametrize("game", GAMES)
async def test_a_page_that_follows_play_is_the_same_as_a_fresh_one(client, game, fog):
    luck, app = random.Random(f"{game}{fog}"), client.app
    room, _ = await app.state.site.rooms.create("The Ford", game, True, language("en"))
    gm, (player, _) = room.campaign.gm, await room.join("Inès")

    async def do(**body):
        await room.submit(gm, parse_command(GAMES[game], body))

    if not GAMES[game].solo:
        await do(type="character.assign", character=room.campaign.party[0].id, seat=player.id)
    if fog:
        await do(type="scene.edit", fog=True)
        await do(type="fog.paint", outline=[[0, 0], [9, 0], [9, 40], [0, 40]])
    first = room.campaign.seq
    with ExitStack() as stack:
        following = {seat: screen_of(app, room, seat, stack) for seat in (gm, player)}
        for _ in range(5 * STEPS):  # Many are refused.
            if room.campaign.seq >= first + STEPS:
                break
            try:
                await do(**(body := any_command(room.campaign, luck)))
            except Refusal:
                continue
            followed, lived_in = [await shown(each) for each in following.values()], room.now
            # With nothing worked out yet.
            room.now = replace(lived_in, campaign=replace(lived_in.campaign))
            for seat, regions in zip(following, followed, strict=True):
                for id, fresh in (await shown(screen_of(app, room, seat, stack))).items():
                    assert regions[id].splitlines() == fresh.splitlines(), (id, body)
            room.now = lived_in
    assert room.campaign.seq >= first + STEPS
