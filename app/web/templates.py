"""The Python that templates call by name."""

from app.hosting.network import reach_of
from app.rules.effects import describe
from app.rules.narration import wording
from app.web.board import for_templates as board
from app.web.cards import for_templates as cards
from app.web.journal import speech, tray
from app.web.prepare import campaign_tables
from app.web.prepare import lists as preparing
from app.web.rendering.templates import FlatEnvironment  # noqa: F401
from app.web.table import notes, talk
from app.web.table.cue import cue_for
from app.web.table.drawers import DRAWERS, GM_DRAWERS
from app.web.table.order import units
from app.world.journal.keywords import FILTERS

NAMES = {
    "board": board,
    "campaign_tables": campaign_tables,
    "cards": cards,
    "chat_filters": FILTERS,
    "cue_for": cue_for,
    "describe": describe,
    "drawers": DRAWERS | GM_DRAWERS,
    "notes": notes,
    "preparing": preparing,
    "reach_of": reach_of,
    "speech": speech,
    "talk": talk,
    "tray": tray,
    "units": units,
    "wording": wording,
}
