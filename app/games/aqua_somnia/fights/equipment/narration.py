"""What the table says of weapons and protections."""

from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.narration import verdict
from app.rules.narration import note
from app.world.line import Line
from app.world.text import Name, Text
from app.world.waiting.question import Cost, Option

NATURAL_WEAPON = Text("aqua-somnia.grip.natural")
BARE_HANDS = Text("aqua-somnia.grip.bare")
ARMOUR_PIERCED = "aqua-somnia.armour.pierced"


def armour_holds(name: Name) -> Line:
    return note("aqua-somnia.armour.holds", "aqua-somnia.armour", "shield", name=name)


def wards_off(key: str, name: Name) -> Line:
    return verdict(
        Text("aqua-somnia.wards-off", name=name), "aqua-somnia.shield", slot=f"{key}.verdict"
    )


def reroll_by_analysis(cost: Cost) -> Option:
    return Option("reroll.insight", Text("aqua-somnia.reroll.insight"), costs=(cost,), icon="die")


def reroll_by_an_ally(ally: Name, die: Colour, cost: Cost) -> Option:
    label = Text("aqua-somnia.reroll.cheered", name=ally, die=die.label)
    return Option(f"reroll.cheered.{ally.character}", label, costs=(cost,), icon="die")
