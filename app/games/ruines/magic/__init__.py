"""Spells, composed from words."""

from app.games.ruines.magic.casting import Cast
from app.games.ruines.magic.meditation import Meditate
from app.games.ruines.magic.offers import proposals
from app.games.ruines.magic.spreading import Spread, Twin

__all__ = ["COMMANDS", "RULES", "proposals"]

RULES = "mastery* spell* distraction* rage* magic-feats* meditate*"
COMMANDS = (Cast, Spread, Twin, Meditate)
