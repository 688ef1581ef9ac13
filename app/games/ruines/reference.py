"""The rules that "why?" can open, by section. A star marks one that carries a ruling of ours."""

from app.games.ruines import care, journey, magic
from app.rules.game import Rule
from app.world.text import Text

SECTIONS = {
    "sheet": "sheet* skills gear*",
    "rolls": """
        check* opposed* double-or-nothing* surpass* sacrifice* group* mutual-aid* destiny* flaw
    """,
    "fights": """
        turn* zones* engage* disengage* dodge* assault* damage* defence-score* free-attack*
        surprise* shot* shot-modifiers* friendly-fire* cover* weak-spot* swap-weapon*
        use-item* stand-up* prediction* feats* tactical* flee*
    """,
    "conditions": """
        prone* stunned* blinded* immobilised grappled* bleeding* burning* poisoned* fatigue*
        exhausted* dying*
    """,
    "care": care.RULES,
    "magic": magic.RULES,
    "journeys": journey.RULES,
}

RULES = tuple(
    Rule(f"ruines.{name.rstrip('*')}", Text(f"ruines.section.{section}"), name.endswith("*"))
    for section, names in SECTIONS.items()
    for name in names.split()
)
