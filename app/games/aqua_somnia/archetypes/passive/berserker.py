"""A berserker's frenzy. Its die is black, and it stays up at 0 PV."""

from dataclasses import dataclass

from app.games.aqua_somnia.archetypes.passive import narration
from app.games.aqua_somnia.character.conditions import Condition, unfelt_states
from app.games.aqua_somnia.character.pv import require_standing
from app.games.aqua_somnia.character.traits import require_archetype
from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.fights.turns.turn_order import require_fighting
from app.games.aqua_somnia.rolls.reroll import RerollMeans, reroll_means
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller, roll_number
from app.games.aqua_somnia.terms import Archetype, Harm
from app.rules.cards.moving import discard
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import has, lift, set_condition
from app.rules.play import Play
from app.world.effect import Until
from app.world.refusal import Conflict
from app.world.text import Name

RULE = "aqua-somnia.berserker"


@dataclass(frozen=True, slots=True)
class Berserker:
    name: Name
    means: tuple[RerollMeans, ...] = ()


def frenzy(play: Play, berserker: Berserker) -> None:
    """Page 12, "Le Berserker". It lasts d6 turns."""
    # Ruling: it takes no action, and the turn under way is the first.
    name, roller = berserker.name, Roller(berserker.name, berserker.means)
    play.say(narration.goes_berserk(name))
    turns = roll_number(play, "turns", D6, narration.FRENZY_TURNS, roller, RULE)
    play.at_end(set_condition, name.character, Condition.FRENZY, until=Until.TURN, left=turns)


def end_fear_and_mind_control(draft: Draft) -> None:
    """Page 12, "Le Berserker". It is proof against pain, fear, poison and mind control."""
    # Ruling: a frenzy ends fear and mind control. Pain and poison wait until it is over.
    frenzies = draft.campaign.effects_of_kind(Condition.FRENZY)
    for one in [draft.character(frenzy.character) for frenzy in frenzies]:
        before = draft.campaign
        lift(draft, one.id, Condition.ENTRANCED, Condition.POSSESSED)
        states = [e for e in unfelt_states(before, one) if e.traits.harm in (Harm.FEAR, Harm.MIND)]
        for state in states:
            discard(draft, state.card)
        if states or has(before, one.id, Condition.ENTRANCED, Condition.POSSESSED):
            draft.say(narration.shrugs_off(one.named))


class Frenzy(Action[Berserker]):
    """In a fight, a berserker enters a frenzy for d6 turns. It takes no action."""

    type = "aqua-somnia.frenzy"
    inputs = Berserker
    rule = staticmethod(frenzy)

    def run(self, draft: Draft) -> Berserker:
        one = draft.character(self.character)
        if has(draft.campaign, one.id, Condition.FRENZY):
            raise Conflict("aqua-somnia.no-change")
        require_archetype(draft, one, Archetype.BERSERKER, RULE)
        require_fighting(draft, one)
        require_standing(draft, one)
        return Berserker(one.named, reroll_means(draft.campaign, one))
