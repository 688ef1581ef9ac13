"""What the kit and the game's templates ask for."""

from dataclasses import dataclass

from app.games.aqua_somnia.dice import BY_NAME
from app.games.aqua_somnia.fights.clock import Clock, clock_of
from app.games.aqua_somnia.screens.die_faces import faces_of
from app.games.aqua_somnia.screens.hero_guide import hero_guide
from app.games.aqua_somnia.screens.tile import tile_view
from app.rules.hooks.dice import DiceRules
from app.rules.hooks.screens import Screens
from app.world.campaign import Campaign


@dataclass(frozen=True, slots=True)
class ClockFace:
    clock: Clock
    numerals: tuple[str, ...] = (
        "I",
        "II",
        "III",
        "IV",
        "V",
        "VI",
        "VII",
        "VIII",
        "IX",
        "X",
        "XI",
        "XII",
    )


class AquaSomniaScreens(Screens):
    sheet = staticmethod(tile_view)
    guide = staticmethod(hero_guide)

    def aside(self, campaign: Campaign) -> ClockFace | None:
        clock = clock_of(campaign)
        return ClockFace(clock) if clock else None


class AquaSomniaDice(DiceRules):
    named = BY_NAME
    faces = staticmethod(faces_of)
