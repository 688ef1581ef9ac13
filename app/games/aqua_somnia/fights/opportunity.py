"""The free strike that follows a hit with a weapon. It cannot hurt the striker."""

from dataclasses import dataclass

from app.games.aqua_somnia import health
from app.games.aqua_somnia.abilities import has
from app.games.aqua_somnia.fights.blows import (
    UNSTOPPABLE,
    Body,
    body_of,
    gets_past,
    guard_of,
    improve,
    outclasses,
    passive_hand,
    wound,
)
from app.games.aqua_somnia.fights.gear import (
    Burden,
    Grip,
    arms_of,
    burden_of,
)
from app.games.aqua_somnia.throws import Hand, throw
from app.games.aqua_somnia.trials import title
from app.games.aqua_somnia.words import HARMLESS
from app.rules.command import Access, Action, Command
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.entity import Id
from app.world.line import Line


@dataclass(frozen=True, slots=True)
class Opening:
    title: Line
    hand: Hand
    body: Body
    score: int
    guard: Hand | None = None


def second_strike(play: Play, opening: Opening) -> None:
    play.say(opening.title)
    score, guard = opening.score, opening.guard
    if guard:
        attack, defence = throw(play, "strike", opening.hand), throw(play, "guard", guard)
        attack = improve(play, "strike", attack, defence, defence.score + 1)
        if not gets_past(play, "guard", attack, defence):
            return
        score = attack.score
    elif opening.body.armour and not score:
        score = throw(play, "strike", opening.hand).score
    wound(play, "strike", opening.body, 1, score, opening.hand.name)


class SecondStrike(Action[Opening]):
    type = "aqua-somnia.opportunity"
    access = Access.REFEREE
    inputs = Opening
    rule = staticmethod(second_strike)

    target: Id
    grip: Grip
    score: int

    def run(self, draft: Draft) -> Opening:
        one, target = draft.character(self.character), draft.character(self.target)
        campaign, arms = draft.campaign, arms_of(draft.campaign, one, self.grip)
        told = title(
            "aqua-somnia.title.opportunity", self.type, "bolt", name=one.named, target=target.named
        )
        hand = passive_hand(campaign, one, arms.label, arms.die)
        if outclasses(campaign, one, target):
            return Opening(told, hand, body_of(campaign, target), UNSTOPPABLE)
        return Opening(
            told, hand, body_of(campaign, target), self.score, guard_of(campaign, target)
        )


class Opportunity(Command):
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
        standing = not (health.is_down(campaign, one) or health.is_down(campaign, target))
        free = burden_of(campaign, one) < Burden.NO_OPPORTUNITY
        able = not (has(campaign, one.id, *HARMLESS) or outclasses(campaign, target, one))
        if standing and free and able:
            draft.then(SecondStrike(**self.model_dump()))
