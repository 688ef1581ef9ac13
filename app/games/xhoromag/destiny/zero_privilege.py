"""Taking 0 instead of drawing. She can do it twice in an adventure."""

from app.games.xhoromag.destiny import narration
from app.games.xhoromag.destiny.destiny_card import draw
from app.games.xhoromag.sheet import ZERO_PRIVILEGES, hero_sheet
from app.rules.draft import Draft
from app.rules.play import Landed, Play
from app.world.character import Character
from app.world.text import Name
from app.world.waiting.question import Cost

RULE = "xhoromag.zero-privilege"


def draw_or_take_zero(play: Play, heroine: Name, spends_privilege: bool) -> Landed[int]:
    """Under "Privilèges Zéro"."""
    if spends_privilege:
        play.say(narration.takes_zero())
        return Landed(0)
    return draw(play, heroine)


def spend_zero_privilege(draft: Draft, heroine: Character) -> None:
    """Under "Privilèges Zéro": she must have one left."""
    left = hero_sheet(heroine).privileges
    draft.require(left, "xhoromag.no-privilege", RULE)
    path = ("sheet", "privileges")
    draft.pay(Cost(heroine.collection, heroine.id, path, min(1, left), narration.PRIVILEGES))


def restore_zero_privileges(draft: Draft, heroine: Character) -> None:
    """Under "Privilèges Zéro": she has 2 as an adventure begins."""
    draft.write_sheet(heroine.id, privileges=ZERO_PRIVILEGES)
    draft.say(narration.privileges_restored(heroine.named, ZERO_PRIVILEGES))
