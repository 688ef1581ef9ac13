"""What the templates reach as `cards`."""

from app.rules.card_rules import measure
from app.rules.cards.money import worded
from app.web.cards.designing import DesignForm
from app.web.cards.faces import face_of
from app.web.cards.groups import belongings, group_at, group_named
from app.web.cards.library import kinds_among, pattern, patterns, ready_piles
from app.web.cards.loot import Loot, body_named
from app.web.cards.moves import form_about, moves_for

__all__ = (
    "DesignForm", "Loot", "belongings", "body_named", "face_of", "form_about", "group_at",
    "group_named", "kinds_among", "measure", "moves_for", "pattern", "patterns", "ready_piles",
    "worded",
)  # fmt: skip
