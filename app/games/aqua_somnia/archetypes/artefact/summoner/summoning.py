"""Calling a creature with blood."""

from dataclasses import dataclass

from app.games.aqua_somnia.archetypes.artefact.summoner import narration
from app.games.aqua_somnia.archetypes.artefact.summoner.contract import pact_named
from app.games.aqua_somnia.archetypes.familiar import add_creature
from app.games.aqua_somnia.character.actions import spend_action
from app.games.aqua_somnia.character.pv import pv_cost
from app.games.aqua_somnia.character.traits import require_archetype
from app.games.aqua_somnia.rolls.action import Difficulty, Trial, attempt
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.sheet import Creature, tile_of
from app.games.aqua_somnia.terms import Archetype, Bond
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.entity import Label

RULE = "aqua-somnia.summoner"
PV_TO_SUMMON = {"blue": 1, "red": 2, "black": 3}
# Ruling: a blue one needs Passable.
SUMMONING_NEEDS: dict[str, Difficulty] = {"blue": "passable", "red": "tres-bien", "black": "genial"}


@dataclass(frozen=True, slots=True)
class Summoning:
    trial: Trial
    creature: Creature


def summon(play: Play, summoning: Summoning) -> None:
    """Page 12, "L'Invocateur". The PV are paid before the roll, so a failure costs as much."""
    if attempt(play, summoning.trial):
        play.at_end(_appear, summoning.trial.hand.id, summoning.creature)


def _appear(draft: Draft, summoner: str, creature: Creature) -> None:
    made = add_creature(draft, draft.character(summoner), creature, Bond.SUMMONED)
    draft.say(narration.appears(made.named))


class Summon(Action[Summoning]):
    """A summoner pays 1, 2 or 3 PV and rolls to call a blue, red or black creature.

    A failure costs as much.
    """

    type = "aqua-somnia.summon"
    inputs = Summoning
    rule = staticmethod(summon)

    creature: Label
    """The name of one of its `pacts`."""
    fetish: bool = False
    """Adds a green die from the fetish's reserve."""

    def run(self, draft: Draft) -> Summoning:
        one = draft.character(self.character)
        trait = require_archetype(draft, one, Archetype.SUMMONER, RULE)
        creature, pv = pact_named(one, self.creature, "creature"), tile_of(one).pv
        blood = PV_TO_SUMMON[creature.die]
        spend_action(draft, one)
        draft.require(blood < pv, "aqua-somnia.last-pv", RULE, name=one.named)
        draft.pay(pv_cost(one.id, blood))
        told = narration.summons(one.named, creature.name, blood)
        hand = trait_dice(draft, one, trait, self.fetish)
        return Summoning(Trial(told, hand, SUMMONING_NEEDS[creature.die]), creature)
