"""What the templates reach as `cards`."""

from app.rules.card_rules import measure
from app.web.cards.designing import DesignForm
from app.web.cards.faces import face_of
from app.web.cards.groups import belongings, group_at, group_named
from app.web.cards.library import kinds_among, pattern, patterns, ready_piles
from app.web.cards.moves import form_about, moves_for

__all__ = (
    "DesignForm", "belongings", "face_of", "form_about", "group_at", "group_named", "kinds_among",
    "measure", "moves_for", "pattern", "patterns", "ready_piles",
)  # fmt: skip
