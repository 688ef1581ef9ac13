"""The opportunity strike: a free blow, in three cases.

A hit with a weapon (`duel.py`, `shot.py`), a heavy weapon's wild swing
(`equipment/heavy_weapons.py`), and a failed flight (`tactics/flee.py`).
"""

from dataclasses import dataclass

from app.games.aqua_somnia.character.conditions import CANNOT_STRIKE
from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.fights.attacks import narration
from app.games.aqua_somnia.fights.attacks.elite import UNSTOPPABLE, outclasses
from app.games.aqua_somnia.fights.equipment.burden import Burden, burden_of
from app.games.aqua_somnia.fights.equipment.reroll_dice import die_without_bonus
from app.games.aqua_somnia.fights.equipment.shield import gets_past_guard, guard_of
from app.games.aqua_somnia.fights.equipment.weapons import Grip, arms_of
from app.games.aqua_somnia.fights.wounds.wound import Body, body_of, wound
from app.games.aqua_somnia.rolls.throwing.coloured_dice import reroll_against, throw
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import DiceInHand
from app.rules.command import Access, Action, Command
from app.rules.draft import Draft
from app.rules.effects import has
from app.rules.play import Play
from app.world.entity import Id
from app.world.line import Line


@dataclass(frozen=True, slots=True)
class Strike:
    title: Line
    hand: DiceInHand
    body: Body
    score: int
    """What the target's armour has to beat. 0 when no attack came before, as after a flight."""
    guard: DiceInHand | None = None
    """The target's shield or dodge."""


def opportunity_strike(play: Play, strike: Strike) -> None:
    """Page 25, "Les armes". Only a shield or a dodge rolls against it, and never to wound."""
    # Ruling: otherwise it lands. It deals 1 PV, and never gives another.
    play.say(strike.title)
    score = strike.score
    if strike.guard:
        attack, guard = throw(play, "strike", strike.hand), throw(play, "guard", strike.guard)
        attack = reroll_against(play, "strike", attack, guard, guard.score + 1)
        if not gets_past_guard(play, "guard", attack, guard):
            return
        score = attack.score
    elif strike.body.armour and not score:
        score = throw(play, "strike", strike.hand).score
    wound(play, "strike", strike.body, damage=1, attack=score, by=strike.hand.name)


def grant_opportunity(play: Play, striker: str, victim: str, grip: Grip, score: int) -> None:
    play.at_end(
        Draft.then, GrantOpportunity(character=striker, target=victim, grip=grip, score=score)
    )


class OpportunityStrike(Action[Strike]):
    type = "aqua-somnia.opportunity"
    access = Access.REFEREE
    inputs = Strike
    rule = staticmethod(opportunity_strike)

    target: Id
    grip: Grip
    score: int

    def run(self, draft: Draft) -> Strike:
        one, target = draft.character(self.character), draft.character(self.target)
        campaign, arms = draft.campaign, arms_of(draft.campaign, one, self.grip)
        told = narration.strikes_again(one.named, target.named)
        hand = die_without_bonus(campaign, one, arms.label, arms.die)
        if outclasses(campaign, one, target):
            return Strike(told, hand, body_of(campaign, target), UNSTOPPABLE)
        return Strike(told, hand, body_of(campaign, target), self.score, guard_of(campaign, target))


class GrantOpportunity(Command):
    """One more strike, if both are still standing once the first blow has landed.

    `score` is that of the first attack, if there was one.
    """

    type = "aqua-somnia.opening"
    access = Access.REFEREE

    character: Id
    target: Id
    grip: Grip = Grip.WEAPON
    score: int = 0

    def run(self, draft: Draft) -> None:
        one, target = draft.character(self.character), draft.character(self.target)
        campaign = draft.campaign
        standing = not (is_down(campaign, one) or is_down(campaign, target))
        unburdened = burden_of(campaign, one) < Burden.NO_OPPORTUNITY
        able = not (has(campaign, one.id, *CANNOT_STRIKE) or outclasses(campaign, target, one))
        if standing and unburdened and able:
            draft.then(OpportunityStrike(**self.model_dump()))
