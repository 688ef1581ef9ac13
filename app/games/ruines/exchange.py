"""The rule of an attack, in melee or at range: the reaction, the dice, the wounds."""

from dataclasses import dataclass, replace
from functools import partial

from app.games.ruines.attempt import Attempt, at_weak_spot
from app.games.ruines.chances.settle import settle
from app.games.ruines.conditions import Condition, afflict, has
from app.games.ruines.contest import Bar, Contest, Outcome, Throw, throw
from app.games.ruines.feats import apply_feat
from app.games.ruines.skills import Skill
from app.games.ruines.ties import MELEE, SHOT, engage, set_stake
from app.games.ruines.turn import note_turn, turn_cost, turn_of
from app.games.ruines.vaillance import wound
from app.rules.draft import Draft
from app.rules.effects import condition_on, lift
from app.rules.odds import odds_of
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.line import Line
from app.world.text import Name, Percent, Text, figures
from app.world.waiting.question import Cost, Option, Prompt, Share


@dataclass(frozen=True, slots=True)
class Reaction:
    """One way for the defender to meet the attack. Without an attempt, it does nothing."""

    id: str
    attempt: Attempt | None = None
    costs: tuple[Cost, ...] = ()
    prediction: tuple[int, ...] = ()
    """The faces that it could call, if it spent its manoeuvre."""
    has_flaw: bool = False
    can_aim: bool = False
    """It could spend that manoeuvre on a weak spot instead."""


@dataclass(frozen=True, slots=True)
class Attack:
    title: Line
    attempt: Attempt
    defender: Name
    bar: Bar
    """What stands in the way if the defender does not roll."""
    reactions: tuple[Reaction, ...] = ()
    stake: int = 1
    parting: bool = False
    """A free attack on someone who leaves: it takes no action, and gives no defence score."""
    dodged: bool = False
    """The defender began it, by dodging: the odds are theirs."""
    modifier: int = 0
    """The GM's, on the defender's side."""

    @property
    def melee(self) -> bool:
        return self.attempt.skill is Skill.COMBAT


def exchange(play: Play, attack: Attack) -> None:
    play.say(attack.title)
    defence = _react(play, attack)
    sides = {"attack": attack.attempt, "defence": defence}
    throws = play.opposing(
        partial(_throw, play, key, attack, side) for key, side in sides.items() if side
    )
    if defence:
        contest = Contest(throws[0], throws[1], attack.stake)
    else:
        contest = Contest(throws[0], _bar(play, attack))
    play.conclude(contest.verdict(throws[-1] if attack.dodged else throws[0]))
    play.at_end(_land, attack, settle(play, contest, "exchange"))


def defence_of(attack: Attack, campaign: Campaign) -> int | None:
    """The defender's score against this attack: Combat stops no shot."""
    turn = turn_of(campaign, attack.defender.character)
    return turn.defence if turn and (attack.melee or turn.dodging) else None


def defence_bar(attack: Attack, defence: int) -> Bar:
    score = defence + attack.modifier
    label = Text("ruines.defence-score", value=score)
    return Bar(score, label, "ruines.defence-score", must_exceed=True)


def _bar(play: Play, attack: Attack) -> Bar:
    """A defender who was asked to react may have met another attacker in the meantime."""
    defence = play.look("guard", partial(defence_of, attack)) if attack.reactions else None
    return attack.bar if defence is None else defence_bar(attack, defence)


def _throw(play: Play, key: str, attack: Attack, attempt: Attempt) -> Throw:
    """The total is a defence at once, as others may attack while these two are deciding."""
    thrown = throw(play, key, attempt)
    if not attack.parting:
        play.at_once(f"{key}.stands", raise_defence, thrown)
    return thrown


def _react(play: Play, attack: Attack) -> Attempt | None:
    if not attack.reactions:
        return None
    if not play.spending:
        return attack.reactions[-1].attempt  # The odds take the default, and need no prompt.
    reactions = {reaction.id: reaction for reaction in attack.reactions}
    weighed = len(reactions) > 1
    options = tuple(_option(attack, reaction, weighed) for reaction in attack.reactions)
    key = "ruines.react" if attack.melee else "ruines.react-to-shot"
    title = Text(key, name=attack.attempt.name)
    answer = play.ask(
        "reaction", Prompt(attack.defender.character, title, options, attack.title.rule)
    )
    reaction = reactions[str(answer.value)]
    if reaction.attempt is None:
        return None
    play.at_once("reacted", _on_reaction, attack, reaction.attempt)
    prediction = reaction.prediction if answer.shares.get("predict") else ()
    flawed = reaction.attempt.flawed or bool(answer.shares.get("flaw"))
    own = replace(reaction.attempt, prediction=prediction, flawed=flawed)
    return at_weak_spot(own) if answer.shares.get("weak-spot") else own


def _option(attack: Attack, reaction: Reaction, weighed: bool) -> Option:
    icon = {"endure": "shield", "dodge": "dodge", "fight": "cross", "shoot": "bow"}[reaction.id]
    option = Option(
        reaction.id, Text(f"ruines.react.{reaction.id}"), costs=reaction.costs, icon=icon
    )
    odds = odds_of(exchange, replace(attack, reactions=(reaction,))) if weighed else None
    if odds is None:
        return option
    chances = {"hit": odds.of(Outcome.WIN), "win": odds.of(Outcome.LOSE)}
    detail = Text(
        f"ruines.react-hint.{reaction.id}", **{key: Percent(float(p)) for key, p in chances.items()}
    )
    detail = figures(detail, [attack.attempt.name], Text("ruines.odds-unknown"))
    shares, manoeuvre = [], turn_cost(attack.defender.character, "manoeuvres")
    if reaction.prediction:
        label = Text("ruines.react.predict", faces=tuple(map(str, reaction.prediction)))
        shares.append(Share("predict", label, cost=manoeuvre))
    if reaction.can_aim:
        numbers = attack.attempt.numbers
        label = Text("ruines.react.weak-spot", roll=numbers.weak_spot, n=numbers.weak_spot_damage)
        shares.append(Share("weak-spot", label, cost=manoeuvre))
    if reaction.has_flaw:
        shares.append(Share("flaw", Text("ruines.react.flaw")))
    return replace(option, detail=detail, shares=tuple(shares))


def _on_reaction(draft: Draft, attack: Attack, defence: Attempt) -> None:
    note_turn(draft, defence.id, reacted=not attack.dodged)
    if defence.skill is Skill.COMBAT:
        engage(draft, defence.id, attack.attempt.id)


def raise_defence(draft: Draft, side: Throw) -> None:
    """A total stands for the round: Combat against melee, Esquive against all, Tir against none."""
    if side.of.skill is Skill.COMBAT:
        note_turn(draft, side.of.id, defence=side.total, dodging=False)
    elif side.of.skill is Skill.ESQUIVE:
        turn = turn_of(draft.campaign, side.of.id)
        first = turn is not None and not turn.dodging
        note_turn(draft, side.of.id, defence=side.total, dodging=True)
        if first:
            note_turn(draft, side.of.id, free_step=True)


def _land(draft: Draft, attack: Attack, contest: Contest) -> None:
    pair = attack.attempt.id, attack.defender.character
    for side in () if attack.parting else contest.throws:
        raise_defence(draft, side)
    for blow in contest.blows():
        wound(draft, blow.victim.character, blow.amount)
    for side, other in zip(contest.throws, reversed(pair), strict=False):
        if attack.melee and contest.outcome(side) is Outcome.WIN:
            _win_assault(draft, side.of.name, other)
        if side.of.strike and contest.damage_to(other):
            _envenom(draft, side.of.id, other)
    for side, other in zip(contest.throws, reversed(pair), strict=False):
        for feat in side.feats:
            apply_feat(draft, feat, by=side.of.id, on=other)
    if isinstance(contest.rival, Throw):
        set_stake(draft, *pair, MELEE if attack.melee else SHOT, contest.next_stake)


def _win_assault(draft: Draft, winner: Name, loser: str) -> None:
    id, turn = winner.character, turn_of(draft.campaign, winner.character)
    if hold := condition_on(draft.campaign, id, Condition.GRAPPLED, loser):
        draft.remove(hold)
        draft.note(Text("ruines.breaks-free", name=winner), rule="ruines.grappled", icon="grip")
    if turn and turn.rising and has(draft.campaign, id, Condition.PRONE):
        lift(draft, id, Condition.PRONE)
        draft.note(Text("ruines.stands-up", name=winner), rule="ruines.stand-up", icon="up")


def _envenom(draft: Draft, striker: str, victim: str) -> None:
    if has(draft.campaign, striker, Condition.VENOM):
        lift(draft, striker, Condition.VENOM)
        afflict(draft, victim, Condition.POISONED)
        told = Text("ruines.envenomed", name=draft.character(victim).named)
        draft.note(told, rule="ruines.poisoned", icon="flask")
