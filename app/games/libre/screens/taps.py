"""What the die beside a number plays, and the odds that a sheet shows for it."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from app.games.libre.actions.odds import OddsAllowance, odds_of_action, odds_rest_on_target
from app.games.libre.actions.prepared_action import Tapped, prepare_action
from app.games.libre.actions.uses import form_address
from app.games.libre.blueprint.actions import OwnAction, Targets
from app.games.libre.blueprint.fields import SheetField
from app.games.libre.blueprint.parts import is_for
from app.games.libre.formulas.profile import Profile
from app.world.refusal import Invalid
from app.world.text import Words


@dataclass(frozen=True, slots=True)
class Chances:
    success: Fraction
    bands: tuple[tuple[Words, Fraction], ...]


@dataclass(frozen=True, slots=True)
class Tap:
    action: str
    field: str
    row: str
    needs_target: bool
    chances: Chances | None

    def form_for(self, character: str) -> str:
        """What a `data-look` holds to open the action's form."""
        return form_address(character, self.action, self.field, self.row)


class Taps:
    """Those of one sheet, which share one allowance of work."""

    def __init__(self, one: Profile) -> None:
        self._one, self._allowance = one, OddsAllowance()
        self._known: dict[tuple[str, int], Chances | None] = {}

    def on(self, field: SheetField, value: int | None, row: str = "") -> Tap | None:
        """None if the field has no action for this character, or no value to roll."""
        action = self._one.blueprint.actions_by_name.get(field.action)
        if action is None or value is None or not is_for(action.side, self._one.character):
            return None
        if (key := (action.name, value)) not in self._known:
            self._known[key] = self._chances(action, Tapped(field.name, field.label, value))
        return Tap(action.name, field.name, row, action.target != Targets.NONE, self._known[key])

    def _chances(self, action: OwnAction, tapped: Tapped) -> Chances | None:
        """With its inputs as they start. None if they wait for a target or a card to be chosen."""
        with suppress(Invalid):
            prepared = prepare_action(self._one, action, tapped=tapped)
            if action.card or odds_rest_on_target(prepared):
                return None
            if odds := odds_of_action(prepared, self._allowance):
                bands = tuple((band.label, odds.of(band.name)) for band in odds.outcomes)
                return Chances(odds.success, bands)
        return None
