"""One edit, made to an action as a game file has it. The result has yet to be checked."""

from copy import deepcopy
from itertools import takewhile
from typing import Any

from app.games.libre.blueprint.actions import RollStep
from app.games.libre.blueprint.fields import FieldKind
from app.games.libre.builder.amounts import amount_of, by_of, is_taken
from app.games.libre.builder.edits.defaults import Defaults, Written
from app.games.libre.builder.edits.dependants import (
    check_unread,
    naming_steps,
    steps_about_the_target,
)
from app.games.libre.formulas.faces import ALL
from app.games.libre.formulas.names import free_name, root_of, with_values
from app.world.area import AreaShape

Where = tuple[str | int, ...]
OFFERED = {
    ALL: {"add": "", "reroll": ALL},
    "faces": {"add": "", "reroll": "1"},
    "add": {"add": "1", "reroll": ""},
}
FIRST_SIZES: dict[str, str] = {AreaShape.CIRCLE: "2", AreaShape.CONE: "3", AreaShape.LINE: "6"}


class ActionEdits:
    """A place that the action does not have raises a `LookupError`."""

    def __init__(self, new: Defaults) -> None:
        self._new, self._action = new, new.action
        self.written: Written = new.action.to_json()

    def text_at(self, at: Where) -> str:
        if at[-1] == "amount":
            return amount_of(self._part((*at[:-1], "by"), str))
        found: str = self._part(at, str)
        return found

    def set(self, at: Where, value: str) -> None:
        match at:
            case ("aim",):
                self._aim(*value.partition(".")[::2])
            case ("area", "shape"):
                self._shape(value)
            case (*owner, "cost", str(old), "gauge"):
                price = self._part((*owner, "cost"))
                renamed = {value if name == old else name: due for name, due in price.items()}
                self._part(tuple(owner))["cost"] = renamed
            case ("steps", int(place), "alternates"):
                self._alternate(place, value == "true")
            case ("steps", int(place), str(key)):
                self._part(("steps", place)).update(self._of_step(place, key, value))
            case ("inputs", int(place), "kind"):
                is_choice = value == FieldKind.CHOICE
                options = [self._new.option(n) for n in (1, 2) if is_choice]
                start = 6 if value == FieldKind.DIE else 0
                reset = {"options": options, "start": start, "least": None, "most": None}
                self._part(("inputs", place)).update(reset, kind=value)
            case ("inputs", int(place), "least" | "most" as key):
                self._part(("inputs", place))[key] = value or None
            case ("inputs", int(place), "options", int(), "value"):
                field, option = self._part(("inputs", place)), self._part(at[:-1])
                field["start"] = value if field["start"] == option["value"] else field["start"]
                option["value"] = value
            case (*owner, str(key)) if key not in ("name", "roll"):
                self._part(tuple(owner))[key] = value
            case _:
                raise LookupError

    def add(self, at: Where, kind: str) -> None:
        new = self._new
        match at:
            case ("steps",):
                self.written["steps"].insert(new.place_of(kind), new.step(kind))
            case ("steps", int(place), "bands"):
                self._part(at[:2])["bands"] = new.bands(self._roll(place))
            case ("steps", int(), "excess"):
                self._part(at[:2])["excess"] = self._part(at, str) or new.name(new.word("excess"))
            case ("steps", int(place), "if"):
                self._part(at[:2])["if"] = new.condition(place)
            case ("inputs",):
                self.written["inputs"].append(new.input())
            case ("inputs", int(), "options"):
                options = self._part(at, list)
                options.append(new.option(max((each["value"] for each in options), default=0) + 1))
            case _:
                raise LookupError

    def remove(self, at: Where) -> None:
        action = self._action
        match at:
            case ("steps", int(place)):
                if name := self._part(at).get("roll") or self._part(at).get("excess"):
                    check_unread(action, name, besides=place)
                self._forget_verdict(name)
            case ("steps", int(place), "bands", int(rank)):
                roll, bands = self._roll(place), self._part(at[:-1], list)
                check_unread(action, f"{roll.roll}.{roll.bands[rank].key}")
                if len(bands) == 1:
                    self._forget_verdict(roll.roll)
                elif rank == len(bands) - 1:
                    bands[-2]["when"] = ""
            case ("steps", int(), "excess"):
                check_unread(action, self._part(at, str))
            case ("inputs", int(place)):
                check_unread(action, action.inputs[place].key)
            case ("inputs", int(place), "options", int()):
                if self._part(at)["value"] == action.inputs[place].start:
                    self._part(at[:2])["start"] = 0
            case (*_, "cost", str()):
                pass
            case _:
                raise LookupError
        del self._part(at[:-1], list if isinstance(at[-1], int) else dict)[at[-1]]

    def move(self, at: Where, by: int) -> None:
        parts, place = self._part(at[:-1], list), at[-1]
        if not isinstance(place, int) or place + by < 0:
            raise LookupError
        parts[place], parts[place + by] = parts[place + by], parts[place]

    def copy(self, at: Where) -> None:
        if len(at) != 2 or at[0] != "steps" or not isinstance(place := at[1], int):
            raise LookupError
        step = deepcopy(self._part(at))
        step.pop("excess", None)
        if old := step.get("roll"):
            step["roll"] = name = self._new.name(old)
            for band in step["bands"]:
                band["when"] = with_values(
                    band["when"],
                    lambda read: f"@{name}{read[len(old) :]}" if root_of(read) == old else None,
                )
        self.written["steps"].insert(place + 1, step)

    def _of_step(self, place: int, key: str, value: str) -> Written:
        step = self._part(("steps", place))
        match key:
            case "amount":
                return {"by": by_of(value.strip(), is_taken(step["by"]))}
            case "way":
                return {"by": by_of(amount_of(step["by"]), value == "take")}
            case "change":
                return {"change": value, "who": "actor"}
            case "how":
                return OFFERED[value]
            case "until":
                lasts = "" if value in ("", "cleared") else step["lasts"] or "1"
                return {"until": value or None, "lasts": lasts}
            case "each" if value == "false" and place in steps_about_the_target(self._action):
                raise naming_steps("libre.target-in-steps", {place})
        return {key: value}

    def _alternate(self, place: int, joins: bool) -> None:
        """With the offer above it, or no longer. Those that go round with it follow it."""
        steps, group = self.written["steps"], self._part(("steps", place, "group"), str)
        above = self._part(("steps", place - 1, "group"), str)
        followers = list(takewhile(lambda s: group and s.get("group") == group, steps[place + 1 :]))
        name = free_name("round", {step.get("group", "") for step in steps}, "a")
        if joins:
            steps[place - 1]["group"] = name = above or name
        for step in (steps[place], *followers):
            step["group"] = name if joins or followers else ""

    def _aim(self, target: str, aim: str) -> None:
        self.written |= {"target": target, "aim": "" if aim == "usual" else aim}
        if target == "none":
            if steps := steps_about_the_target(self._action):
                raise naming_steps("libre.target-in-steps", steps)
            self.written["range"] = ""
        if target != "many":
            self.written["area"] = None
            for step in self.written["steps"]:
                step["each"] = False

    def _shape(self, shape: str) -> None:
        """A cone or a line starts at the actor, so it has no range."""
        size = self._action.area.size if self._action.area else FIRST_SIZES.get(shape, "")
        self.written["area"] = {"shape": shape, "size": size} if shape else None
        if shape not in ("", AreaShape.CIRCLE):
            self.written["range"] = ""

    def _forget_verdict(self, roll: str | None) -> None:
        if self._action.verdict == roll:
            self.written["verdict"] = ""

    def _roll(self, place: int) -> RollStep:
        if not isinstance(step := self._action.steps[place], RollStep):
            raise LookupError
        return step

    def _part(self, at: Where, kind: type = dict) -> Any:
        part: Any = self.written
        for key in at:
            if isinstance(part, list):
                part = dict(enumerate(part))
            part = part[key] if isinstance(part, dict) else None
        if not isinstance(part, kind):
            raise LookupError
        return part
