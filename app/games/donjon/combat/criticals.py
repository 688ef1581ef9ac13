"""A 20 is a perfect blow, and a 1 a fumble. Their tables are in `tables/criticals.py`."""

from dataclasses import dataclass

from app.games.donjon.characters.profile import look_up
from app.games.donjon.combat import narration
from app.games.donjon.combat.blow import Blow
from app.games.donjon.combat.damage import roll_damage
from app.games.donjon.dice import Thrown
from app.games.donjon.effects import Condition, ModifierTarget
from app.games.donjon.health.hit_points import state_of
from app.games.donjon.health.wounds_and_healing import take_damage, wound
from app.games.donjon.tables.criticals import FUMBLES, PERFECT_BLOWS, CriticalEffect
from app.games.donjon.tables.rolling import result_name, roll_on_table, tell_result
from app.games.donjon.turns.turn import Turn
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.shared.impacts import inflict
from app.rules.tables import TableKind
from app.world.effect import Impact, ImpactKind, Until

PENALTIES = {
    CriticalEffect.ARMOUR_PENALTY: ModifierTarget.PROTECTION,
    CriticalEffect.TO_HIT_PENALTY: ModifierTarget.TO_HIT,
}


def is_perfect_blow(d20: int) -> bool:
    """« Les combats »."""
    return d20 == 20


def is_fumble(blow: Blow, d20: int) -> bool:
    """« Les combats ». The thief's fifth gift makes it an ordinary roll."""
    return d20 == 1 and blow.can_fumble


def perfect_blow(play: Play, blow: Blow) -> None:
    """« Les combats ». The damage, then a roll on the table, whose result befalls the target."""
    damage = roll_damage(play, blow)
    thrown = roll_on_table(play, "critical", blow.perfect_blow_die)
    play.at_end(suffer_perfect_blow, blow.target.character, damage, thrown)


def fumble(play: Play, blow: Blow) -> None:
    """« Les combats ». A roll on the table, whose result befalls the attacker."""
    assert blow.fumble_die
    thrown = roll_on_table(play, "critical", blow.fumble_die)
    play.at_end(suffer_fumble, blow.attacker.character, thrown)


@dataclass(frozen=True, slots=True)
class Critical:
    """A row of either table."""

    name: str
    effect: CriticalEffect
    amount: int


def suffer_perfect_blow(draft: Draft, target: str, damage: int, thrown: Thrown) -> None:
    critical = read_critical(draft, PERFECT_BLOWS, thrown)
    if critical.effect is CriticalEffect.MULTIPLIED_DAMAGE:
        damage *= critical.amount
    elif critical.effect is CriticalEffect.ADDED_DAMAGE:
        damage += critical.amount
    take_damage(draft, target, damage)
    stun_or_penalise(draft, target, critical)


def suffer_fumble(draft: Draft, attacker: str, thrown: Thrown) -> None:
    critical = read_critical(draft, FUMBLES, thrown)
    if critical.effect is CriticalEffect.ADDED_DAMAGE:
        wound(draft, attacker, critical.amount)
    stun_or_penalise(draft, attacker, critical)


def read_critical(draft: Draft, kind: TableKind, thrown: Thrown) -> Critical:
    row = kind.row_for(draft.campaign, thrown.total)
    effect, amount = CriticalEffect(str(row.cells["effect"])), row.number("amount")
    tell_result(draft, kind, row, thrown, narration.critical_effect(effect, amount))
    return Critical(result_name(draft, row), effect, amount)


def stun_or_penalise(draft: Draft, character: str, critical: Critical) -> None:
    """Only in a fight. A penalty lasts to the end of its bearer's turn, a stun `amount` turns."""
    is_conscious = state_of(look_up(draft, character)).is_conscious
    if not (critical.amount and is_conscious and Turn.of(draft.campaign, character)):
        return
    for_a_turn = Impact(kind=ImpactKind.MODIFY, until=Until.TURN)
    if critical.effect is CriticalEffect.STUN:
        stun = for_a_turn.but(kind=ImpactKind.AFFLICT, condition=Condition.STUNNED.value)
        inflict(draft, character, stun.but(lasts=critical.amount))
    elif critical.effect in PENALTIES:
        penalty = for_a_turn.but(target=PENALTIES[critical.effect].value, amount=-critical.amount)
        inflict(draft, character, penalty, critical.name)
