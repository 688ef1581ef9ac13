"""The Python that templates call by name."""

from app.formats.game_files.starters import starters
from app.hosting.network import reach_of
from app.plugins.loading import why_unplayable
from app.referee.trial import try_out
from app.rules.narration import wording
from app.rules.shared.impacts import describe
from app.web.board import for_templates as board
from app.web.cards import for_templates as cards
from app.web.journal import speech, tray
from app.web.journal.column import JournalColumn
from app.web.page.aiming import target_choices
from app.web.page.save_form import SaveForm
from app.web.page.selection import called
from app.web.page.spread import spread_paths
from app.web.prepare import campaign_tables
from app.web.prepare import lists as preparing
from app.web.table import notes, talk
from app.web.table.bar import action_bar
from app.web.table.cast_choice import CastChoice
from app.web.table.cue import cue_for
from app.web.table.decision import decision_for
from app.web.table.drawers import Drawer, other_seats
from app.web.table.order import Order
from app.world.journal.keywords import FILTERS

NAMES = {
    "CastChoice": CastChoice,
    "Drawer": Drawer,
    "JournalColumn": JournalColumn,
    "Order": Order,
    "SaveForm": SaveForm,
    "action_bar": action_bar,
    "board": board,
    "called": called,
    "campaign_tables": campaign_tables,
    "cards": cards,
    "chat_filters": FILTERS,
    "cue_for": cue_for,
    "decision_for": decision_for,
    "describe": describe,
    "notes": notes,
    "other_seats": other_seats,
    "preparing": preparing,
    "reach_of": reach_of,
    "speech": speech,
    "spread_paths": spread_paths,
    "starters": starters,
    "talk": talk,
    "target_choices": target_choices,
    "tray": tray,
    "try_out": try_out,
    "why_unplayable": why_unplayable,
    "wording": wording,
}
