"""Two fighters about to roll against each other, and what each stands to lose."""

from dataclasses import dataclass

from app.games.aqua_somnia.character.conditions import CANNOT_DEFEND
from app.games.aqua_somnia.fights.attacks import narration
from app.games.aqua_somnia.fights.attacks.elite import UNSTOPPABLE, foregone_outcome
from app.games.aqua_somnia.fights.attacks.preliminaries import (
    Preliminaries,
    Start,
    preliminaries_of,
    roll_preliminaries,
)
from app.games.aqua_somnia.fights.equipment.weapons import (
    Arms,
    Grip,
    attack_damage,
    melee_arms,
    usual_damage,
    weapon_dice,
)
from app.games.aqua_somnia.fights.melee.engagement import close_with, engage
from app.games.aqua_somnia.fights.melee.outnumbered import Riposte, riposte_of
from app.games.aqua_somnia.fights.wounds.wound import Body, body_of
from app.games.aqua_somnia.rolls.action import LOSE, TIE, WIN
from app.games.aqua_somnia.rolls.throwing.coloured_dice import Throw, throw
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import DiceInHand
from app.rules.draft import Draft
from app.rules.effects import has
from app.rules.play import Play, Verdict
from app.world.character import Character
from app.world.line import Line
from app.world.text import Name


@dataclass(frozen=True, slots=True)
class Duellist:
    body: Body
    grip: Grip
    damage: int = 1
    armed: bool = False
    """With a weapon that it has the trait for, so that a hit gives an opportunity strike."""
    hand: DiceInHand | None = None
    """None for one who does not roll."""

    @property
    def name(self) -> Name:
        return self.body.name

    @property
    def id(self) -> str:
        return self.name.character


@dataclass(frozen=True, slots=True)
class Exchange:
    title: Line
    attacker: Duellist
    defender: Duellist
    preliminaries: Preliminaries
    riposte: Riposte
    heavy: bool = False
    foregone: str = ""
    """The outcome, when an elite makes the dice needless."""


def exchange_of(
    draft: Draft, told: Line, one: Character, target: Character, arms: Arms, fancy: bool = False
) -> Exchange:
    if not arms.is_ranged:
        close_with(draft, one, target)
        engage(draft, one, target)
    campaign = draft.campaign
    foregone = foregone_outcome(campaign, one, target)
    defends = not (foregone or has(campaign, target.id, *CANNOT_DEFEND))
    attacker = _duellist(draft, one, arms, attack_damage(campaign, one, arms), rolls=not foregone)
    defender = _duellist(
        draft, target, melee_arms(campaign, target), usual_damage(campaign, target), rolls=defends
    )
    preliminaries = preliminaries_of(draft, one, target, arms, fancy)
    riposte = Riposte.PARRIES if arms.is_ranged else riposte_of(campaign, target, one)
    return Exchange(told, attacker, defender, preliminaries, riposte, arms.heavy, foregone)


def open_exchange(play: Play, exchange: Exchange) -> Start:
    play.say(exchange.title)
    start = roll_preliminaries(play, exchange.preliminaries, exchange.heavy)
    if start is not Start.STRIKES:
        play.conclude(Verdict(TIE))
    return start


def throw_both(play: Play, attacker: DiceInHand, defender: DiceInHand) -> tuple[Throw, Throw]:
    attack, defence = play.together((
        lambda: throw(play, "attack", attacker),
        lambda: throw(play, "defence", defender),
    ))  # fmt: skip
    return attack, defence


def uncontested_scores(play: Play, exchange: Exchange) -> tuple[int, int]:
    """When an elite makes the dice needless, or the defender does not defend and scores nothing."""
    attacker = exchange.attacker
    if attacker.hand is None:
        return _scores_against_an_elite(play, exchange)
    play.conclude(Verdict(WIN, damage=attacker.damage))
    return throw(play, "attack", attacker.hand).score, 0


def _scores_against_an_elite(play: Play, exchange: Exchange) -> tuple[int, int]:
    """Page 25, "les combattants Noirs". Whether it attacks or defends, it wins without a roll."""
    attacker, defender = exchange.attacker, exchange.defender
    if exchange.foregone == WIN:
        play.say(narration.outclasses(attacker.name))
        play.conclude(Verdict(WIN, damage=attacker.damage))
        return UNSTOPPABLE, 0
    play.say(narration.outclasses(defender.name))
    play.conclude(Verdict(LOSE))
    return 0, UNSTOPPABLE


def verdict_of(attack: Throw, defence: Throw, damage: int, on_a_tie: str) -> Verdict:
    margin = attack.score - defence.score
    if margin > 0:
        return Verdict(WIN, margin, damage)
    return Verdict(LOSE if margin else on_a_tie, margin)


def _duellist(draft: Draft, one: Character, arms: Arms, damage: int, rolls: bool) -> Duellist:
    body = body_of(draft.campaign, one)
    hand = weapon_dice(draft, one, arms) if rolls else None
    return Duellist(body, arms.grip, damage, arms.trained, hand)
