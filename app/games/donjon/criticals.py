"""What a natural 20 or a natural 1 does, by its table."""

from app.games.donjon.dice import Thrown
from app.games.donjon.health import state_of, strike, wound
from app.games.donjon.profile import look_up
from app.games.donjon.tables.fights import FUMBLES, PERFECT_BLOWS, Setback
from app.games.donjon.tables.rolling import tell_result
from app.games.donjon.turn import turn_of
from app.games.donjon.words import Condition, Target
from app.rules.draft import Draft
from app.rules.effects import inflict
from app.rules.tables import TableKind
from app.world.effect import Impact, ImpactKind, Until
from app.world.text import Text

PENALTIES = {Setback.EXPOSE: Target.PROTECTION, Setback.SHAKE: Target.TO_HIT}


def perfect_blow(draft: Draft, victim: str, damage: int, thrown: Thrown) -> None:
    setback, amount, name = _read(draft, PERFECT_BLOWS, thrown)
    if setback is Setback.MULTIPLY:
        damage *= amount
    elif setback is Setback.DAMAGE:
        damage += amount
    strike(draft, victim, damage)
    _hinder(draft, victim, setback, amount, name)


def fumble(draft: Draft, fumbler: str, thrown: Thrown) -> None:
    setback, amount, name = _read(draft, FUMBLES, thrown)
    if setback is Setback.DAMAGE:
        wound(draft, fumbler, amount)
    _hinder(draft, fumbler, setback, amount, name)


def _read(draft: Draft, table: TableKind, thrown: Thrown) -> tuple[Setback, int, str]:
    row = table.row_for(draft.campaign, thrown.total)
    setback, amount = Setback(str(row.cells["effect"])), row.number("amount")
    effect = Text(f"donjon.setback.{setback}.of", n=amount)
    return setback, amount, tell_result(draft, table, row, thrown, effect)


def _hinder(draft: Draft, character: str, setback: Setback, amount: int, source: str) -> None:
    """It lasts through its bearer's next turn."""
    one = look_up(draft, character)
    if not (amount and turn_of(draft.campaign, character) and state_of(one).is_conscious):
        return
    lasting = Impact(kind=ImpactKind.MODIFY, until=Until.TURN)
    if setback is Setback.STUN:
        stun = lasting.but(kind=ImpactKind.AFFLICT, condition=Condition.STUNNED.value)
        inflict(draft, character, stun.but(lasts=amount))
    elif target := PENALTIES.get(setback):
        inflict(draft, character, lasting.but(target=target.value, amount=-amount), source)
