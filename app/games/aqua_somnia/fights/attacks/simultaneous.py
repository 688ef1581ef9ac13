"""Double or quits: striking at the same instant as the enemy, with no thought of defence."""

from dataclasses import replace

from app.games.aqua_somnia.fights.attacks import narration
from app.games.aqua_somnia.fights.attacks.duel import defender_wins, hit, roll_combat_dice
from app.games.aqua_somnia.fights.attacks.exchange import (
    Duellist,
    Exchange,
    exchange_of,
    open_exchange,
)
from app.games.aqua_somnia.fights.attacks.preliminaries import Start
from app.games.aqua_somnia.fights.equipment.weapons import melee_arms
from app.games.aqua_somnia.fights.melee.engagement import opponents_of
from app.games.aqua_somnia.fights.melee.outnumbered import Riposte, choose_target
from app.games.aqua_somnia.fights.melee.targets import aim_at, begin_attack
from app.games.aqua_somnia.fights.turns.turn_order import end_action
from app.games.aqua_somnia.fights.wounds.wound import wound
from app.games.aqua_somnia.upgrades import rename_attack_inputs
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id

RULE = "aqua-somnia.simultaneous"
WINNER_DEALS = 2


def simultaneous_attack(play: Play, exchange: Exchange) -> None:
    """Page 25, "attaque simultanée".

    The winner deals 2 PV. A tie costs each 1, or 2 if both chose it.
    """
    if open_exchange(play, exchange) is Start.STRIKES:
        both_chose_it = _defender_does_the_same(play, exchange)
        attack, defence = roll_combat_dice(play, exchange)
        if attack > defence:
            hit(play, exchange.attacker, exchange.defender, attack)
        elif defence > attack:
            defender_wins(play, exchange, attack, defence)
        else:
            _trade_blows(play, exchange, 2 if both_chose_it else 1, attack)
    end_action(play)


def _defender_does_the_same(play: Play, exchange: Exchange) -> bool:
    # Ruling: it says so before the roll.
    if exchange.defender.hand is None:
        return False
    prompt = narration.ask_simultaneous(exchange.defender.name, exchange.attacker.name)
    return play.ask("mutual", prompt).value == "match"


def _trade_blows(play: Play, exchange: Exchange, damage: int, score: int) -> None:
    """A defender who could only have parried lands none."""
    one, other = exchange.attacker, exchange.defender
    if exchange.riposte is Riposte.PARRIES:
        play.say(narration.hits(one.name, other.name, RULE))
    else:
        play.say(narration.BOTH_HIT)
        play.at_end(choose_target, other.id, one.id)
        wound(play, "own", one.body, damage, score, other.name)
    wound(play, "rival", other.body, damage, score, one.name)


def is_a_duel(campaign: Campaign, one: Character, other: Character) -> bool:
    """Neither is in melee with anyone else."""
    opponents = {*opponents_of(campaign, one.id), *opponents_of(campaign, other.id)}
    return opponents <= {one.id, other.id}


def _doubled(duellist: Duellist) -> Duellist:
    return replace(duellist, damage=max(WINNER_DEALS, duellist.damage))


class Simultaneous(Action[Exchange]):
    """A duel in which the winner deals 2 PV, and a tie wounds both.

    Refused with `aqua-somnia.no-duel` if either is in melee with anyone else.
    """

    type = "aqua-somnia.simultaneous"
    inputs = Exchange
    upgrades = (rename_attack_inputs,)
    rule = staticmethod(simultaneous_attack)

    target: Id

    def run(self, draft: Draft) -> Exchange:
        one, target = draft.character(self.character), draft.character(self.target)
        begin_attack(draft, one, target)
        aim_at(draft, one, target)
        draft.require(is_a_duel(draft.campaign, one, target), "aqua-somnia.no-duel", RULE)
        told = narration.attacks_simultaneously(one.named, target.named)
        plain = exchange_of(draft, told, one, target, melee_arms(draft.campaign, one))
        return replace(
            plain,
            attacker=_doubled(plain.attacker),
            defender=_doubled(plain.defender),
            riposte=Riposte.WOUNDS if plain.riposte is Riposte.MAY_WOUND else plain.riposte,
        )
