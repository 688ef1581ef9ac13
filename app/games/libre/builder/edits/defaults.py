"""What a new step, band, input or option begins as. Each can be played at once."""

import re
from dataclasses import dataclass
from typing import Any

from app.games.libre.blueprint.actions import (
    FIELD,
    MODIFIER,
    TARGET,
    OfferStep,
    OwnAction,
    RollStep,
    Targets,
)
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.conditions import Reminder
from app.games.libre.blueprint.fields import FieldKind
from app.games.libre.checks.actions import RESERVED
from app.games.libre.formulas.names import free_name
from app.games.libre.formulas.sites import COUNT, NATURAL, OFFERS, RANK
from app.world.refusal import Conflict, Invalid
from app.world.text import Text, Translate

Written = dict[str, Any]
"""A part of an action, as a game file has it."""


@dataclass(frozen=True, slots=True)
class Defaults:
    blueprint: Blueprint
    action: OwnAction
    translate: Translate

    def word(self, key: str) -> str:
        return self.translate(Text(f"libre.builder.new.{key}"))

    def name(self, label: str) -> str:
        """One that hides nothing that a formula of the action could read."""
        action = self.action
        own = (getattr(step, key, "") for step in action.steps for key in ("roll", "excess"))
        taken = {*self.blueprint.readable, *RESERVED, FIELD, MODIFIER, *own}
        return free_name(label, taken | {each.key for each in action.inputs}, "a")

    def step(self, kind: str) -> Written:
        makers = {
            "roll": self._roll,
            "offer": self._offer,
            "change": self._change,
            "mark": self._mark,
        }
        if kind not in makers:
            raise Invalid("invalid.choice", field="value")
        return makers[kind]()

    def place_of(self, kind: str) -> int:
        """Where a new step goes. An offer made after the damage would be paid for nothing."""
        steps = self.action.steps
        if kind != OfferStep.kind:
            return len(steps)
        after = range(steps.index(self._offered_roll()) + 1, len(steps))
        return next((n for n in after if not isinstance(steps[n], OfferStep)), len(steps))

    def bands(self, roll: RollStep) -> list[Written]:
        """Those that it has, and one more. A roll that had none gets a success and a failure."""
        bands, name = [band.to_json() for band in roll.bands], f"@{roll.roll}"
        taken = {NATURAL, RANK, OFFERS, COUNT, *(band.key for band in roll.bands)}

        def band(key: str, when: str = "") -> Written:
            label = self.word(key)
            return {"label": label, "name": free_name(label, taken, "a"), "when": when}

        if len(bands) < 2:
            return [band("success", f"{name} >= 10"), *(bands or [band("failure")])]
        die = re.match(r"1?d(\d+)\b", roll.dice)
        if die and len(bands) == 2 and "<" not in roll.bands[0].when:
            return [band("critical", f"{name}.{NATURAL} = {die[1]}"), *bands]
        return [*bands[:-1], band("partial", f"{name} >= 7"), bands[-1]]

    def condition(self, place: int) -> str:
        """For the step at that place."""
        earlier = (step for step in self.action.steps[:place] if isinstance(step, RollStep))
        bands = [f"not {_last_band(roll)}" for roll in earlier if roll.bands]
        names = (*(each.key for each in self.action.inputs), *self.blueprint.readable, MODIFIER)
        return bands[-1] if bands else f"@{names[0]} >= 1"

    def input(self) -> Written:
        label = self.word("input")
        return {"label": label, "name": self.name(label)}

    def option(self, value: int) -> Written:
        return {"label": f"{self.word('option')} {value}", "value": value}

    def _roll(self) -> Written:
        rolls, label = self.action.rolls, self.word("roll")
        label = f"{label} {len(rolls) + 1}" if rolls else label
        written = {"roll": self.name(label), "label": label, "dice": "1d6" if rolls else "1d20"}
        return written | {"bands": [] if rolls else self.bands(RollStep.model_validate(written))}

    def _offered_roll(self) -> RollStep:
        if not (rolls := self.action.rolls):
            raise Conflict("libre.roll-first")
        return next((roll for roll in reversed(rolls) if roll.bands), rolls[-1])

    def _offer(self) -> Written:
        roll, health = self._offered_roll(), self.blueprint.health
        spent = [name for name, gauge in self.blueprint.gauges.items() if gauge is not health]
        cost = dict.fromkeys(spent[:1], "1")
        written = {"offer": roll.roll, "who": roll.who, "if": _last_band(roll)}
        return written | {"reroll": "all", "cost": cost}

    def _change(self) -> Written:
        gauges = self.blueprint.of_kind(FieldKind.GAUGE)
        if not gauges:
            raise Conflict("libre.gauge-first")
        gauge = TARGET * self._has_target + (self.blueprint.health or gauges[0]).name
        by = "1d6" if self.action.aim == "ally" else "-(1d6)"
        return {"change": gauge, "if": self._on_success, "by": by}

    def _mark(self) -> Written:
        condition = next(iter(self.blueprint.conditions_by_name), Reminder.STUNNED.value)
        who = "target" if self._has_target else "actor"
        return {"mark": condition, "if": self._on_success, "who": who, "lasts": 1, "until": "turn"}

    @property
    def _has_target(self) -> bool:
        return self.action.target is not Targets.NONE

    @property
    def _on_success(self) -> str:
        roll = self.action.verdict_roll
        return "not " * (not roll.is_on_target) + _last_band(roll) if roll else ""


def _last_band(roll: RollStep) -> str:
    return f"@{roll.roll}.{roll.bands[-1].key}" if roll.bands else ""
