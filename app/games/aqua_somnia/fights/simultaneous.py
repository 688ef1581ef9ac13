"""Double or quits: striking at the same instant as the enemy, with no thought of defence."""

from dataclasses import replace

from app.games.aqua_somnia.fights.blows import wound
from app.games.aqua_somnia.fights.duel import begins, clash, resolve
from app.games.aqua_somnia.fights.exchange import Duellist, Exchange, Riposte, exchange_of
from app.games.aqua_somnia.fights.footing import Start
from app.games.aqua_somnia.fights.gear import melee_arms
from app.games.aqua_somnia.fights.initiative import PassTurn
from app.games.aqua_somnia.fights.melee import begin_attack, choose, opponents_of
from app.games.aqua_somnia.trials import title, verdict
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.text import Text
from app.world.waiting.question import Option, Prompt

RULE = "aqua-somnia.simultaneous"


def all_out(play: Play, exchange: Exchange) -> None:
    if begins(play, exchange) is Start.STRIKES:
        mutual = exchange.defender.hand is not None and _answers_in_kind(play, exchange)
        attack, defence = clash(play, exchange)
        if attack != defence:
            resolve(play, exchange, attack, defence)
        else:
            _trade_blows(play, exchange, 2 if mutual else 1, attack)
    play.at_end(Draft.then, PassTurn())


class Simultaneous(Action[Exchange]):
    type = RULE
    inputs = Exchange
    rule = staticmethod(all_out)

    target: Id

    def run(self, draft: Draft) -> Exchange:
        one, target = draft.character(self.character), draft.character(self.target)
        begin_attack(draft, one, target)
        draft.require(is_a_duel(draft.campaign, one, target), "aqua-somnia.no-duel", RULE)
        told = title(
            "aqua-somnia.title.simultaneous", RULE, "cross", name=one.named, target=target.named
        )
        plain = exchange_of(draft, told, one, target, melee_arms(draft.campaign, one))
        return replace(
            plain,
            attacker=_doubled(plain.attacker),
            defender=_doubled(plain.defender),
            riposte=Riposte.WOUNDS if plain.riposte is Riposte.MAY_WOUND else plain.riposte,
        )


def is_a_duel(campaign: Campaign, one: Character, other: Character) -> bool:
    """Neither is in melee with anyone else."""
    return {*opponents_of(campaign, one.id), *opponents_of(campaign, other.id)} <= {
        one.id,
        other.id,
    }


def _trade_blows(play: Play, exchange: Exchange, damage: int, score: int) -> None:
    """A defender who could only have parried lands none."""
    one, other = exchange.attacker, exchange.defender
    if exchange.riposte is Riposte.PARRIES:
        play.say(verdict(Text("aqua-somnia.hits", name=one.name, target=other.name), RULE))
    else:
        play.say(verdict(Text("aqua-somnia.both-hit"), RULE))
        play.at_end(choose, other.id, one.id)
        wound(play, "own", one.body, damage, score, other.name)
    wound(play, "rival", other.body, damage, score, one.name)


def _doubled(duellist: Duellist) -> Duellist:
    return replace(duellist, damage=max(2, duellist.damage))


def _answers_in_kind(play: Play, exchange: Exchange) -> bool:
    def option(id: str, icon: str) -> Option:
        key = f"aqua-somnia.all-out.{id}"
        return Option(id, Text(key), Text(f"{key}.then"), icon=icon)

    asked = Text("aqua-somnia.all-out.ask", name=exchange.attacker.name)
    options = option("match", "cross"), option("hold", "shield")
    prompt = Prompt(exchange.defender.id, asked, options, RULE, minor=True)
    return play.ask("mutual", prompt).value == "match"
