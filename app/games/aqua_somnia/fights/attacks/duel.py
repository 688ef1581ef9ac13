"""Hand to hand."""

from dataclasses import replace

from app.games.aqua_somnia.fights.attacks import narration
from app.games.aqua_somnia.fights.attacks.exchange import (
    Duellist,
    Exchange,
    exchange_of,
    open_exchange,
    throw_both,
    uncontested_scores,
    verdict_of,
)
from app.games.aqua_somnia.fights.attacks.opportunity import grant_opportunity
from app.games.aqua_somnia.fights.attacks.preliminaries import Start
from app.games.aqua_somnia.fights.equipment.heavy_weapons import is_carried_away
from app.games.aqua_somnia.fights.equipment.weapons import Grip, arms_of, melee_arms
from app.games.aqua_somnia.fights.melee.outnumbered import Riposte, choose_target
from app.games.aqua_somnia.fights.melee.targets import aim_at, begin_attack
from app.games.aqua_somnia.fights.turns.turn_order import end_action
from app.games.aqua_somnia.fights.wounds.wound import wound
from app.games.aqua_somnia.rolls.action import TIE
from app.games.aqua_somnia.rolls.throwing.coloured_dice import reroll_against
from app.games.aqua_somnia.upgrades import rename_attack_inputs
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.entity import Id


def duel(play: Play, exchange: Exchange) -> None:
    """Page 25, "Les combats".

    Both roll their combat die, and the higher wounds the lower. A tie does nothing.
    """
    if open_exchange(play, exchange) is Start.STRIKES:
        attack, defence = roll_combat_dice(play, exchange)
        if attack > defence:
            hit(play, exchange.attacker, exchange.defender, attack)
        elif defence > attack:
            defender_wins(play, exchange, attack, defence)
        else:
            play.say(narration.LEVEL)
    end_action(play)


def roll_combat_dice(play: Play, exchange: Exchange) -> tuple[int, int]:
    """The two scores, after rerolls."""
    attacker, defender = exchange.attacker, exchange.defender
    if attacker.hand is None or defender.hand is None:
        return uncontested_scores(play, exchange)
    attack, defence = throw_both(play, attacker.hand, defender.hand)
    play.conclude(verdict_of(attack, defence, attacker.damage, on_a_tie=TIE))
    attack = reroll_against(play, "attack", attack, defence, defence.score, defence.score + 1)
    to_win = attack.score if exchange.riposte is Riposte.PARRIES else attack.score + 1
    defence = reroll_against(play, "defence", defence, attack, attack.score, to_win)
    return attack.score, defence.score


def hit(play: Play, winner: Duellist, loser: Duellist, score: int) -> None:
    """Page 25, "Les armes". A hit with a weapon gives an opportunity strike."""
    play.say(narration.hits(winner.name, loser.name, "aqua-somnia.duel"))
    unopposed = None if loser.hand else winner.hand
    wound(play, "wound", loser.body, winner.damage, score, winner.name, unopposed)
    if winner.armed:
        grant_opportunity(play, winner.id, loser.id, winner.grip, score)


def defender_wins(play: Play, exchange: Exchange, attack: int, defence: int) -> None:
    """Page 25, "Adversaires en groupe".

    It wounds only its target of the turn. Against anyone else, it parries.
    """
    attacker, defender = exchange.attacker, exchange.defender
    carried_away = exchange.heavy and is_carried_away(attack, defence)
    if _strikes_back(play, exchange):
        play.at_end(choose_target, defender.id, attacker.id)
        hit(play, replace(defender, armed=defender.armed or carried_away), attacker, defence)
        return
    play.say(narration.parries(defender.name))
    if carried_away:
        grant_opportunity(play, defender.id, attacker.id, defender.grip, defence)


def _strikes_back(play: Play, exchange: Exchange) -> bool:
    if exchange.riposte is Riposte.MAY_WOUND:
        prompt = narration.ask_riposte(exchange.defender.name, exchange.attacker.name)
        return play.ask("riposte", prompt).value == "wound"
    return exchange.riposte is Riposte.WOUNDS


class Duel(Action[Exchange]):
    """Attacks `target` hand to hand, with the weapon in its slot.

    It makes a short move if need be.
    """

    type = "aqua-somnia.duel"
    inputs = Exchange
    upgrades = (rename_attack_inputs,)
    rule = staticmethod(duel)

    target: Id
    bare: bool = False
    """With bare hands."""
    fancy: bool = False
    """A move that needs the weapon's trait, or else a yellow roll."""

    def run(self, draft: Draft) -> Exchange:
        one, target = draft.character(self.character), draft.character(self.target)
        begin_attack(draft, one, target)
        aim_at(draft, one, target)
        campaign = draft.campaign
        arms = arms_of(campaign, one, Grip.BARE) if self.bare else melee_arms(campaign, one)
        told = narration.duels(one.named, target.named)
        return exchange_of(draft, told, one, target, arms, self.fancy)
