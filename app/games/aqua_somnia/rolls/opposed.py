"""Trait against trait."""

from dataclasses import dataclass

from app.games.aqua_somnia.character.traits import GENERAL, trait_named
from app.games.aqua_somnia.dice import Grade
from app.games.aqua_somnia.rolls import narration
from app.games.aqua_somnia.rolls.action import LOSE, WIN, pay_for_roll
from app.games.aqua_somnia.rolls.event_cards import offer_an_event
from app.games.aqua_somnia.rolls.throwing.coloured_dice import reroll_against, throw
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import DiceInHand, trait_dice
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.world.entity import Id
from app.world.line import Line
from app.world.refusal import Invalid


@dataclass(frozen=True, slots=True)
class Opposition:
    title: Line
    own: DiceInHand
    rival: DiceInHand

    @property
    def wins_ties(self) -> bool:
        # Ruling: a tie goes to the player and, between two of a kind, to whoever acts.
        return self.own.hero or not self.rival.hero

    def prevails(self, own: int, rival: int) -> bool:
        return own > rival or (own == rival and self.wins_ties)


def oppose(play: Play, opposition: Opposition) -> bool:
    """Page 21. Both roll a trait, and the better face prevails. True if it is the one who acts."""
    play.say(opposition.title)
    own, rival = play.together((
        lambda: throw(play, "opposed.own", opposition.own),
        lambda: throw(play, "opposed.rival", opposition.rival),
    ))  # fmt: skip
    play.conclude(Verdict(WIN if opposition.prevails(own.score, rival.score) else LOSE))
    own_lead, rival_lead = (0, 1) if opposition.wins_ties else (1, 0)
    own = reroll_against(play, "opposed.own", own, rival, rival.score + own_lead)
    rival = reroll_against(play, "opposed.rival", rival, own, own.score + rival_lead)
    won = opposition.prevails(own.score, rival.score)
    winner, loser = (own, rival) if won else (rival, own)
    play.say(narration.prevails(winner.hand.name, loser.hand.name))
    if any(each.hand.hero and each.score == Grade.CATA for each in (own, rival)):
        offer_an_event(play, "opposed.event")
    return won


def opposed(play: Play, opposition: Opposition) -> None:
    oppose(play, opposition)


class Oppose(Action[Opposition]):
    """Rolls a trait against one of the target's."""

    type = "aqua-somnia.opposed"
    inputs = Opposition
    rule = staticmethod(opposed)

    target: Id
    using: Id = GENERAL.id
    """The character's trait, as for `aqua-somnia.action`."""
    against: Id = GENERAL.id
    """The target's trait."""
    fetish: bool = False
    """Adds a green die from the fetish's reserve."""
    free: bool = False
    """In a fight it takes no action."""

    def run(self, draft: Draft) -> Opposition:
        one, target = draft.character(self.character), draft.character(self.target)
        if one.id == target.id:
            raise Invalid("invalid.choice", field="target")
        pay_for_roll(draft, one, self.free)
        own = trait_dice(draft, one, trait_named(draft, one, self.using), self.fetish)
        rival = trait_dice(draft, target, trait_named(draft, target, self.against, "against"))
        return Opposition(narration.opposes(one.named, target.named), own, rival)
