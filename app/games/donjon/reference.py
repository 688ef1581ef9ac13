"""The rules that "why?" can open, by section. Each carries a ruling of ours."""

from app.rules.game import Rule
from app.world.text import Text

SECTIONS = {
    "heroes": "creation bonuses classes levels gifts encumbrance",
    "rolls": "check spell optional-tables",
    "fights": "initiative movement armour-class to-hit critical damage hit-points injury",
}

RULES = tuple(
    Rule(f"donjon.{name}", Text(f"donjon.section.{section}"), has_ruling=True)
    for section, names in SECTIONS.items()
    for name in names.split()
)
