"""Dodging on one's own turn, to get out of a melee."""

from dataclasses import dataclass

from app.games.ruines.attempt import Attempt, Rolled
from app.games.ruines.conditions import can_move
from app.games.ruines.contest import throw
from app.games.ruines.exchange import Attack, Reaction, exchange, raise_defence
from app.games.ruines.sheet import Stance, sheet_of
from app.games.ruines.sizing_up import armed_attempt, bare_score, ready_blade, size_up
from app.games.ruines.skills import Skill
from app.games.ruines.telling import roll_line, title
from app.games.ruines.ties import MELEE, engagers_of, stake_between
from app.games.ruines.turn import both_standing, fighter, spend_action, turn_cost, turn_of
from app.rules.command import Access, Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Amount, Id
from app.world.line import Line
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class Evasion:
    title: Line
    attempt: Attempt
    attack: Attack | None = None
    pursuers: tuple[str, ...] = ()


def evade(play: Play, evasion: Evasion) -> None:
    if evasion.attack:
        exchange(play, evasion.attack)
    else:
        dodge = throw(play, "defence", evasion.attempt)
        play.say(evasion.title, roll_line(dodge, "dodge"))
        play.at_end(raise_defence, dodge)
    play.at_end(_pursue, evasion)


def _pursue(draft: Draft, evasion: Evasion) -> None:
    name = evasion.attempt.name
    if can_move(draft.campaign, draft.character(name.character)):
        draft.note(Text("ruines.may-step", name=name), rule="ruines.dodge", icon="dodge")
    draft.then(*(Pursuit(character=id, target=name.character) for id in evasion.pursuers))


class Dodge(Rolled[Evasion]):
    """Enemies at close quarters who still have their action spend it to strike at the dodger."""

    type = "ruines.dodge"
    gm_fields = ("modifier", "target_modifier")
    inputs = Evasion
    rule = staticmethod(evade)

    target_modifier: Amount = 0

    def run(self, draft: Draft) -> Evasion:
        dodger = fighter(draft, self.character)
        spend_action(draft, dodger)
        campaign, own = draft.campaign, self.attempt_by(draft, dodger, Skill.ESQUIVE)
        told = title("ruines.title.dodge", self.type, "dodge", name=own.name)
        assailants = [
            one for one in engagers_of(campaign, dodger.id) if _would_strike(campaign, one)
        ]
        if not assailants:
            return Evasion(told, own)
        first, *others = assailants
        draft.pay(turn_cost(first.id, "actions"))
        blow = armed_attempt(
            campaign, first, dodger, ready_blade(campaign, first), self.target_modifier
        )
        stake = stake_between(campaign, first.id, dodger.id, MELEE)
        reactions = (Reaction("dodge", own),)
        attack = Attack(
            told, blow, own.name, bare_score(dodger, True), reactions, stake, dodged=True
        )
        return Evasion(told, own, attack, tuple(other.id for other in others))


class Pursuit(Action[Attack]):
    """A second assailant's blow at a dodger, against the dodge's total."""

    type = "ruines.pursuit"
    access = Access.REFEREE
    inputs = Attack
    rule = staticmethod(exchange)

    target: Id

    def run(self, draft: Draft) -> Attack:
        attacker, target = both_standing(draft, self.character, self.target)
        draft.pay(turn_cost(attacker.id, "actions"))
        own = armed_attempt(draft.campaign, attacker, target, ready_blade(draft.campaign, attacker))
        return size_up(draft.campaign, own, target)


def _would_strike(campaign: Campaign, enemy: Character) -> bool:
    turn = turn_of(campaign, enemy.id)
    return turn is not None and turn.actions > 0 and sheet_of(enemy).stance is not Stance.ENDURE
