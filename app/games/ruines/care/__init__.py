"""Rest, fatigue, medicine and death."""

from app.games.ruines.care.death import Survive
from app.games.ruines.care.fatigue import FatigueCheck
from app.games.ruines.care.medicine import Bandage, Heal, Revive
from app.games.ruines.care.offers import callable_rolls, proposals
from app.games.ruines.care.rest import pass_day

__all__ = ["COMMANDS", "RULES", "callable_rolls", "pass_day", "proposals"]

RULES = "rest* heal* bandage revive*"
COMMANDS = (Survive, Heal, Bandage, Revive, FatigueCheck)
