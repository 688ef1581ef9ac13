"""Rest, fatigue, medicine and death."""

from app.games.ruines.care.death import Survive, settle_the_dying
from app.games.ruines.care.fatigue import FatigueCheck
from app.games.ruines.care.medicine import Bandage, Heal, Revive
from app.games.ruines.care.offers import callable_rolls, proposals
from app.games.ruines.care.rest import rest_the_party

__all__ = ["COMMANDS", "RULES", "callable_rolls", "proposals", "rest_the_party", "settle_the_dying"]

RULES = "rest* heal* bandage revive*"
COMMANDS = (Survive, Heal, Bandage, Revive, FatigueCheck)
