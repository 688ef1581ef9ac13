"""The button that begins a volley, and the one that goes on with it."""

from collections.abc import Iterator

from app.games.xhoromag.archery.shot import Shoot
from app.games.xhoromag.buttons import ZERO, button
from app.games.xhoromag.reading import reading_of
from app.rules.proposal import Proposal
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

RULE = "xhoromag.archery"


def proposals(campaign: Campaign, heroine: Character, /) -> Iterator[Proposal]:
    yield button(Shoot(character=heroine.id), Text("xhoromag.do.shoot"), RULE, "bow", ZERO)
    if arrows := reading_of(campaign).arrows:
        label = Text("xhoromag.do.shoot-again", n=arrows + 1)
        yield button(Shoot(character=heroine.id, again=True), label, RULE, "bow", ZERO)
