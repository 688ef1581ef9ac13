"""Hand to hand: both roll their combat die, and the lower is wounded."""

from dataclasses import dataclass, replace
from enum import StrEnum

from app.games.aqua_somnia.abilities import has
from app.games.aqua_somnia.fights.blows import (
    UNGUARDED,
    UNSTOPPABLE,
    Body,
    Opportunity,
    body_of,
    damage_of,
    fighting_hand,
    improve,
    outclasses,
    wound,
)
from app.games.aqua_somnia.fights.footing import Footing, finds_footing, footing_of
from app.games.aqua_somnia.fights.gear import Arms, Grip, arms_of, melee_arms
from app.games.aqua_somnia.fights.ground import close_in
from app.games.aqua_somnia.fights.initiative import PassTurn, is_unseen
from app.games.aqua_somnia.fights.melee import (
    OUTNUMBERED,
    begin_attack,
    choose,
    enemies_of,
    engage,
    is_chosen,
    may_choose,
    supported_by,
)
from app.games.aqua_somnia.throws import Hand, throw
from app.games.aqua_somnia.trials import LOSE, TIE, WIN, title, verdict
from app.games.aqua_somnia.words import Arm, Condition
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.play import Play, Verdict
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Until
from app.world.entity import Id
from app.world.line import Line
from app.world.question import Option, Prompt
from app.world.text import Name, Text

DUEL, ELITE = "aqua-somnia.duel", "aqua-somnia.elite"
HEAVY_DAMAGE = 3


class Riposte(StrEnum):
    """What a defender who rolls higher does to the attacker."""

    WOUNDS = "wounds"
    MAY_WOUND = "may-wound"
    """If it makes the attacker its target for the turn."""
    PARRIES = "parries"


@dataclass(frozen=True, slots=True)
class Duellist:
    body: Body
    grip: Grip
    damage: int = 1
    armed: bool = False
    """With a weapon that it has the trait for, so that a hit gives an opportunity strike."""
    hand: Hand | None = None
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
    footing: Footing
    riposte: Riposte
    heavy: bool = False
    foregone: str = ""
    """The outcome, when an elite makes the dice needless."""


def duel(play: Play, exchange: Exchange) -> None:
    if begins(play, exchange):
        resolve(play, exchange, *clash(play, exchange))
    play.at_end(Draft.then, PassTurn())


def begins(play: Play, exchange: Exchange) -> bool:
    play.say(exchange.title)
    if not finds_footing(play, exchange.footing):
        play.conclude(Verdict(TIE))
        return False
    if exchange.heavy:
        play.at_end(recover, exchange.attacker.id)
    return True


def clash(play: Play, exchange: Exchange, tie_wins: bool = False) -> tuple[int, int]:
    """The two scores, after rerolls. One who does not defend scores nothing."""
    own, rival, damage = exchange.attacker.hand, exchange.defender.hand, exchange.attacker.damage
    if own is None:
        wins = exchange.foregone == WIN
        elite = exchange.attacker if wins else exchange.defender
        play.say(Line(Text("aqua-somnia.outclasses", name=elite.name), rule=ELITE, icon="crown"))
        play.conclude(Verdict(exchange.foregone, damage=damage * wins))
        return (UNSTOPPABLE, 0) if wins else (0, UNSTOPPABLE)
    if rival is None:
        play.conclude(Verdict(WIN, damage=damage))
        return throw(play, "attack", own).score, 0
    attack, defence = play.together((
        lambda: throw(play, "attack", own),
        lambda: throw(play, "defence", rival),
    ))  # fmt: skip
    gap = attack.score - defence.score
    outcome = WIN if gap > 0 or (tie_wins and not gap) else LOSE if gap else TIE
    play.conclude(Verdict(outcome, gap, damage * (gap > 0)))
    attack = improve(play, "attack", attack, defence, defence.score, defence.score + 1)
    strikes_back = tie_wins or exchange.riposte is not Riposte.PARRIES
    defence = improve(play, "defence", defence, attack, attack.score, attack.score + strikes_back)
    return attack.score, defence.score


def resolve(play: Play, exchange: Exchange, attack: int, defence: int) -> None:
    attacker, defender = exchange.attacker, exchange.defender
    if attack > defence:
        return hit(play, attacker, defender, attack)
    if attack == defence:
        return play.say(verdict(Text("aqua-somnia.level"), DUEL))
    overreached = exchange.heavy and (attack, defence) == (1, 3)
    if _strikes_back(play, exchange):
        play.at_end(choose, defender.id, attacker.id)
        return hit(play, replace(defender, armed=defender.armed or overreached), attacker, defence)
    play.say(verdict(Text("aqua-somnia.parries", name=defender.name), OUTNUMBERED))
    if overreached:
        _open(play, defender, attacker, defence)
    return None


def hit(play: Play, winner: Duellist, loser: Duellist, score: int) -> None:
    play.say(verdict(Text("aqua-somnia.hits", name=winner.name, target=loser.name), DUEL))
    wound(play, "wound", loser.body, winner.damage, score)
    if winner.armed:
        _open(play, winner, loser, score)


def recover(draft: Draft, character: str) -> None:
    """For the rest of this round, and all of the next."""
    if character in draft.campaign.characters:
        set_condition(draft, character, Condition.RECOVERING, until=Until.ROUND, left=2)


class Duel(Action[Exchange]):
    """With the weapon in hand, unless `bare`. A `fancy` move needs the weapon's trait, or luck."""

    type = DUEL
    inputs = Exchange
    rule = staticmethod(duel)

    target: Id
    bare: bool = False
    fancy: bool = False

    def run(self, draft: Draft) -> Exchange:
        one, target = draft.character(self.character), draft.character(self.target)
        begin_attack(draft, one, target)
        told = title("aqua-somnia.title.duel", DUEL, "cross", name=one.named, target=target.named)
        return exchange_of(draft, told, one, target, self.bare, self.fancy)


def exchange_of(
    draft: Draft,
    told: Line,
    one: Character,
    target: Character,
    bare: bool = False,
    fancy: bool = False,
) -> Exchange:
    close_in(draft, one, target)
    engage(draft, one, target)
    campaign = draft.campaign
    arms = arms_of(campaign, one, Grip.BARE) if bare else melee_arms(campaign, one)
    defends = not has(campaign, target.id, *UNGUARDED)
    foregone = (
        WIN if outclasses(campaign, one, target) else LOSE * outclasses(campaign, target, one)
    )
    attacker = _duellist(draft, one, arms, rolls=not foregone)
    defender = _duellist(draft, target, melee_arms(campaign, target), defends and not foregone)
    heavy = arms.arm is Arm.HEAVY
    if heavy and arms.trained:
        attacker = replace(attacker, damage=HEAVY_DAMAGE)
    footing, riposte = (
        footing_of(draft, one, target, arms, fancy),
        riposte_of(campaign, target, one),
    )
    return Exchange(told, attacker, defender, footing, riposte, heavy, foregone)


def riposte_of(campaign: Campaign, defender: Character, attacker: Character) -> Riposte:
    """An adversary keeps its blows for the lead fighter. A hero with several enemies is asked."""
    if has(campaign, defender.id, Condition.RECOVERING, *UNGUARDED):
        return Riposte.PARRIES
    if is_chosen(campaign, defender, attacker):
        return Riposte.WOUNDS
    if not may_choose(campaign, defender, attacker):
        return Riposte.PARRIES
    if defender.is_hero:
        others = (each for each in enemies_of(campaign, defender) if each.id != attacker.id)
        torn = any(not is_unseen(campaign, each) for each in others)
        return Riposte.MAY_WOUND if torn else Riposte.WOUNDS
    return Riposte.PARRIES if supported_by(campaign, attacker, defender) else Riposte.WOUNDS


def _duellist(draft: Draft, one: Character, arms: Arms, rolls: bool) -> Duellist:
    campaign, grip = draft.campaign, Grip.WEAPON if arms.arm else Grip.BARE
    hand = fighting_hand(draft, one, arms) if rolls else None
    return Duellist(body_of(campaign, one), grip, damage_of(campaign, one), arms.trained, hand)


def _strikes_back(play: Play, exchange: Exchange) -> bool:
    if exchange.riposte is not Riposte.MAY_WOUND:
        return exchange.riposte is Riposte.WOUNDS
    name = exchange.attacker.name
    options = (
        Option(
            "parry",
            Text("aqua-somnia.riposte.parry"),
            Text("aqua-somnia.riposte.parry.then"),
            icon="shield",
        ),
        Option(
            "wound",
            Text("aqua-somnia.riposte.wound", name=name),
            Text("aqua-somnia.riposte.wound.then"),
            icon="cross",
        ),
    )
    asked = Text("aqua-somnia.riposte.ask", name=name)
    prompt = Prompt(exchange.defender.id, asked, options, OUTNUMBERED, minor=True)
    return play.ask("riposte", prompt).value == "wound"


def _open(play: Play, striker: Duellist, victim: Duellist, score: int) -> None:
    strike = Opportunity(character=striker.id, target=victim.id, grip=striker.grip, score=score)
    play.at_end(Draft.then, strike)
