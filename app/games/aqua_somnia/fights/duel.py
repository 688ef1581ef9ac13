"""Hand to hand: both roll their combat die, and the lower is wounded."""

from dataclasses import replace

from app.games.aqua_somnia.fights.blows import (
    UNSTOPPABLE,
    improve,
    wound,
)
from app.games.aqua_somnia.fights.exchange import Duellist, Exchange, Riposte, exchange_of
from app.games.aqua_somnia.fights.footing import Start, finds_footing
from app.games.aqua_somnia.fights.gear import Grip, arms_of, melee_arms
from app.games.aqua_somnia.fights.initiative import PassTurn
from app.games.aqua_somnia.fights.melee import (
    OUTNUMBERED,
    begin_attack,
    choose,
)
from app.games.aqua_somnia.fights.opportunity import Opportunity
from app.games.aqua_somnia.throws import throw
from app.games.aqua_somnia.trials import LOSE, TIE, WIN, title, verdict
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.world.entity import Id
from app.world.line import Line
from app.world.text import Text
from app.world.waiting.question import Option, Prompt

DUEL, ELITE = "aqua-somnia.duel", "aqua-somnia.elite"


def duel(play: Play, exchange: Exchange) -> None:
    if begins(play, exchange) is Start.STRIKES:
        resolve(play, exchange, *clash(play, exchange))
    play.at_end(Draft.then, PassTurn())


def begins(play: Play, exchange: Exchange) -> Start:
    play.say(exchange.title)
    start = finds_footing(play, exchange.footing, exchange.heavy)
    if start is not Start.STRIKES:
        play.conclude(Verdict(TIE))
    return start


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
    unopposed = None if loser.hand else winner.hand
    wound(play, "wound", loser.body, winner.damage, score, winner.name, unopposed)
    if winner.armed:
        _open(play, winner, loser, score)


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
        campaign = draft.campaign
        arms = arms_of(campaign, one, Grip.BARE) if self.bare else melee_arms(campaign, one)
        return exchange_of(draft, told, one, target, arms, self.fancy)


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
