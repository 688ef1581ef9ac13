"""Care gives 1 PV at once or, to someone unconscious, d3 PV over as many turns."""

from dataclasses import dataclass

from app.games.aqua_somnia.abilities import UNTRAINED, has, trait_for
from app.games.aqua_somnia.actions import ability_named
from app.games.aqua_somnia.dice import D3
from app.games.aqua_somnia.hands import trait_hand
from app.games.aqua_somnia.health import is_down, mend, needs_care, require_lucid
from app.games.aqua_somnia.plain_dice import roll_plain
from app.games.aqua_somnia.trials import Difficulty, Trial, attempt, title
from app.games.aqua_somnia.turn import spend_action
from app.games.aqua_somnia.words import Condition, Knack
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.refusal import Conflict
from app.world.text import Name, Text

RULE = "aqua-somnia.healing"


@dataclass(frozen=True, slots=True)
class Tending:
    trial: Trial
    patient: Name
    unconscious: bool


def tend(play: Play, it: Tending) -> None:
    if not attempt(play, it.trial):
        return
    if it.unconscious:
        what = Text("aqua-somnia.care.to-come")
        pv = roll_plain(play, "care", D3, what, it.trial.hand.roller, "aqua-somnia.down")
        play.at_end(set_condition, it.patient.character, Condition.MENDING, left=pv)
    else:
        play.at_end(mend, it.patient.character, 1)


class Care(Action[Tending]):
    type = "aqua-somnia.care"
    inputs = Tending
    rule = staticmethod(tend)
    gm_fields = ("difficulty",)

    target: Id
    using: Id = ""
    difficulty: Difficulty = "passable"
    fetish: bool = False

    def run(self, draft: Draft) -> Tending:
        campaign = draft.campaign
        one, patient = draft.character(self.character), draft.character(self.target)
        ability = ability_named(draft, one, self.using or best_care(campaign, one))
        if not needs_care(campaign, patient) and not patient.veiled:
            raise Conflict("aqua-somnia.unhurt", name=patient.named)
        for condition, code in (
            (Condition.ETHEREAL, "aqua-somnia.ethereal"),
            (Condition.MENDING, "aqua-somnia.under-care"),
        ):
            draft.require(not has(campaign, patient.id, condition), code, RULE, name=patient.named)
        require_lucid(draft, one)
        spend_action(draft, one)
        told = title("aqua-somnia.title.care", RULE, "heart", name=one.named, target=patient.named)
        trial = Trial(told, trait_hand(draft, one, ability, self.fetish), self.difficulty)
        return Tending(trial, patient.named, is_down(campaign, patient))


def best_care(campaign: Campaign, one: Character) -> str:
    return (trait_for(campaign, one, Knack.CARE) or UNTRAINED).id
