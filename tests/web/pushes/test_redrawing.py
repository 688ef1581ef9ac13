"""A region is drawn again for whatever it shows, however far from it the change was made."""

from contextlib import ExitStack

import pytest

from app.games import GAMES
from app.i18n.language import language
from app.referee.catalogue import parse_command
from app.web.page.focus import Focus
from tests.web.pushes.test_random_play import screen_of, shown

pytestmark = pytest.mark.anyio


async def test_the_trays_odds_follow_a_worn_cards_bonus(client):
    room, _ = await client.app.state.site.rooms.create("The Ford", "libre", False, language("en"))

    async def do(type, **body):
        await room.submit(room.campaign.gm, parse_command(GAMES["libre"], {"type": type, **body}))

    def odds(least, most, mean):
        return language("en").translate("chat.odds", least=least, most=most, mean=mean)

    await do("libre.save-field", field={"label": "Force", "start": 3})
    await do("character.create", name="Aude")
    [aude] = room.campaign.characters
    belt = {"name": "Belt", "modifiers": [{"target": "force", "amount": 2}]}
    await do("design.save", design=belt)
    [design] = room.campaign.designs
    await do("card.give", character=aude, source=design)
    [card] = room.campaign.cards
    await do("card.move", card=card, place="equipped")
    with ExitStack() as stack:
        screen = screen_of(client.app, room, room.campaign.gm, stack)
        screen.focus = Focus.read({"tray": "dice", "typed": "/r 1d6+@force", "voice": aude})
        assert odds(6, 11, "8.5") in (await shown(screen))["dice-tray"]

        stronger = {"modifiers": [{"target": "force", "amount": 5}]}
        await do("design.save", replaces=design, design=stronger)
        assert odds(9, 14, "11.5") in (await shown(screen))["dice-tray"]
