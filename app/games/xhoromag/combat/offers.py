"""The buttons of a fight."""

from collections.abc import Iterator

from app.games.xhoromag.buttons import ZERO, button
from app.games.xhoromag.combat.commands import Assault, FightOn, Leave
from app.rules.proposal import Proposal
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

RULE = "xhoromag.assault"


def proposals(campaign: Campaign, heroine: Character, /) -> Iterator[Proposal]:
    if campaign.fight:
        id = heroine.id
        yield button(Assault(character=id), Text("xhoromag.do.assault"), RULE, "cross", ZERO)
        yield button(FightOn(character=id), Text("xhoromag.do.fight-on"), RULE, "flag")
        yield button(Leave(character=id), Text("xhoromag.do.leave"), "xhoromag.paragraphs", "dodge")
