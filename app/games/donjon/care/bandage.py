"""Stopping a companion's bleeding."""

from app.games.donjon.care import narration
from app.games.donjon.characters.profile import Profile, look_up
from app.games.donjon.effects import Condition
from app.games.donjon.health.coma import require_bleeding
from app.games.donjon.turns.action import take_action
from app.games.donjon.turns.distances import require_reach
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.world.entity import Id


def bandage(draft: Draft, companion: Profile, patient: Profile) -> None:
    """« Règle sur la vie/santé »."""
    require_bleeding(patient)
    # Ruling: it is an action, with no roll, from the next square.
    take_action(draft, companion)
    require_reach(draft, companion, patient, 0, "donjon.hit-points")
    set_condition(draft, patient.id, Condition.BANDAGED)
    draft.say(narration.bandaged(companion.name, patient.name))


class Bandage(Deed):
    """Stops a neighbour's bleeding."""

    type = "donjon.bandage"

    target: Id

    def run(self, draft: Draft) -> None:
        bandage(draft, look_up(draft, self.character), look_up(draft, self.target))
