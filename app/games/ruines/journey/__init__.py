"""Journeys, stage by stage."""

from app.games.ruines.journey import adversity, forage, hunger, progress, provisions, stages
from app.games.ruines.journey.screen import panel
from app.games.ruines.journey.stages import plan_journey
from app.games.ruines.journey.steps import gm_proposals, proposals
from app.games.ruines.journey.terrains import TERRAINS
from app.rules.command import Command

__all__ = ["COMMANDS", "RULES", "TABLES", "gm_proposals", "panel", "plan_journey", "proposals"]

RULES = "provisions* adversity progress* forage* bivouac* hunger*"
TABLES = (TERRAINS,)
COMMANDS: tuple[type[Command], ...] = (
    stages.SetOut,
    stages.EndStage,
    stages.SetAside,
    stages.Unpack,
    stages.Abandon,
    provisions.PassFood,
    adversity.RollDanger,
    adversity.FaceDanger,
    adversity.ForceDanger,
    adversity.GoRound,
    adversity.PressOn,
    progress.Orient,
    progress.TakeRoute,
    progress.Bivouac,
    forage.Hunt,
    forage.Gather,
    forage.Scavenge,
    hunger.Hunger,
)
