"""The button that draws a number."""

from collections.abc import Iterator

from app.games.xhoromag.buttons import ZERO, button
from app.games.xhoromag.destiny.drawing import Draw
from app.rules.proposal import Proposal
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def proposals(campaign: Campaign, heroine: Character, /) -> Iterator[Proposal]:
    label = Text("xhoromag.do.draw")
    yield button(Draw(character=heroine.id), label, "xhoromag.destiny-card", "die", ZERO)
