"""When a technique can be declared, and declaring none."""

from app.games.escarmouche.combat import narration
from app.games.escarmouche.combat.rounds.round import require_fighter
from app.games.escarmouche.combat.turn import Phase, Technique, Turn, is_at, technique_of
from app.games.escarmouche.combat.vehicles import require_person
from app.games.escarmouche.hit_points.thresholds import require_standing
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.character import Character
from app.world.refusal import Conflict
from app.world.text import Name


def require_may_declare(draft: Draft, fighter: Character, rule: str) -> None:
    """Chapter 1, "Techniques de combat particulières": before the order is rolled."""
    require_fighter(draft, fighter)
    require_standing(draft, fighter)
    require_person(draft, fighter)
    draft.require(is_at(draft.campaign, Phase.DECLARE), "escarmouche.declared-too-late", rule)
    declared = technique_of(draft.campaign, fighter)
    if declared and declared.rule == rule:
        raise Conflict("escarmouche.already-declared")


def declare(draft: Draft, fighter: Name, technique: Technique, cover: int = 0) -> None:
    # Ruling: a fighter has one technique a round, so this replaces any other.
    Turn.write(draft, fighter.character, technique=technique, declined=False, cover=cover)
    draft.say(narration.declares(fighter, technique, cover))


class Renounce(Deed):
    """Declares no technique for this round, and takes back any that was declared."""

    type = "escarmouche.renounce"

    def run(self, draft: Draft) -> None:
        fighter = draft.character(self.character)
        require_may_declare(draft, fighter, "escarmouche.round")
        state = Turn.of(draft.campaign, fighter.id)
        if state and state.declined:
            raise Conflict("escarmouche.already-declared")
        Turn.write(draft, fighter.id, technique=None, declined=True, cover=0)
        draft.say(narration.renounces(fighter.named))
