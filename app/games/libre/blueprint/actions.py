"""An action as data: a few steps, each of which rolls, offers, changes or marks."""

from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from app.games.libre.blueprint.band_words import says_success
from app.games.libre.blueprint.fields import SimpleField
from app.games.libre.blueprint.parts import Description, FormulaText, Key, Named, OnlyFor
from app.world.area import AreaShape
from app.world.character import Icon
from app.world.effect import Until
from app.world.entity import Label, Model

MOST_STEPS = 30
MOST_BANDS = 20
MOST_INPUTS = 10
MOST_TIMES = 100
MOST_A_TURN = 20

TARGET = "target."
CARD = "card."
"""What the names of the target's fields, and of the card's, begin with."""
FIELD = "field"
"""The name of the number that was tapped."""
MODIFIER = "modifier"
"""The name of what the table, cards and conditions add to a character's rolls."""

Price = Annotated[dict[Key, FormulaText], Field(max_length=5)]
"""What is taken from each gauge, by its name."""
CardKind = Literal["item", "weapon", "power", "clue"]


class Targets(StrEnum):
    NONE = "none"
    ONE = "one"
    MANY = "many"


class Band(Named):
    """One result of a roll."""

    when: FormulaText = ""
    """The last band has none."""
    success: bool | None = None
    """Whether it counts in its roller's chance of success.

    By default its words decide, as "fumble" or "success" do, and otherwise all but the last count.
    """


class Step(Model):
    model_config = ConfigDict(serialize_by_alias=True)

    kind: ClassVar[str]
    """The key that makes it this kind of step."""

    only_if: FormulaText = Field(default="", alias="if")
    who: Literal["actor", "target"] = "actor"
    """Who rolls, chooses or is marked."""
    each: bool = False
    """It runs once for each target."""
    label: Label = ""

    @property
    def is_on_target(self) -> bool:
        return self.who == "target"


class RollStep(Step):
    """Rolls. The first band whose `when` holds is the result."""

    kind = "roll"

    roll: Key
    dice: FormulaText
    bands: Annotated[tuple[Band, ...], Field(max_length=MOST_BANDS)] = ()

    @model_validator(mode="before")
    @classmethod
    def _labelled(cls, given: Any) -> Any:
        return {"label": given.get("roll", ""), **given} if isinstance(given, dict) else given

    def succeeds(self, band: Band) -> bool:
        if band.success is not None:
            return band.success
        said = says_success(f"{band.name} {band.label}", not self.is_on_target)
        return band is not self.bands[-1] if said is None else said


class OfferStep(Step):
    """Asks whether to pay to change a roll."""

    kind = "offer"

    offer: Key
    cost: Price = Field(default_factory=dict)
    add: FormulaText = ""
    reroll: FormulaText = ""
    """`all`, or faces such as `1`, `<6` or `2..5`."""
    times: Annotated[int, Field(ge=1, le=MOST_TIMES)] = 1
    group: FormulaText = ""
    """Offers in a row that share it go round until nobody takes one."""


class ChangeStep(Step):
    """Moves a gauge, within its bounds."""

    kind = "change"

    change: Key
    by: FormulaText
    excess: Key = ""
    """A name for how much did not fit."""

    @property
    def gauge(self) -> str:
        return self.change.removeprefix(TARGET)

    @property
    def is_on_target(self) -> bool:
        return self.who == "target" or self.change.startswith(TARGET)


class MarkStep(Step):
    """Puts a condition on, or takes it off."""

    kind = "mark"

    mark: Label
    lasts: FormulaText = ""
    until: Until | None = None
    """Without these two, it lasts as the condition says."""
    lift: bool = False


STEPS: tuple[type[Step], ...] = (RollStep, OfferStep, ChangeStep, MarkStep)


def _as_step(given: object) -> object:
    if isinstance(given, Step):
        return given
    for step in STEPS:
        if isinstance(given, dict) and step.kind in given:
            return step.model_validate(given)
    raise PydanticCustomError("step", "A step has one of roll, offer, change and mark")


AnyStep = Annotated[RollStep | OfferStep | ChangeStep | MarkStep, BeforeValidator(_as_step)]


class OwnArea(Model):
    """On a map, the action is aimed at a point, and its targets are those whom this catches."""

    shape: AreaShape
    size: FormulaText
    """In squares: the radius of a circle, or the length of a cone or a line."""
    width: FormulaText = "1"
    """Of a line."""

    @property
    def is_directed(self) -> bool:
        return self.shape is not AreaShape.CIRCLE


class OwnAction(Named):
    description: Description = ""
    icon: Icon = "die"
    side: OnlyFor = ""
    card: CardKind | Literal[""] = ""
    """It comes from those cards of this kind that name it, and not from the sheet."""
    target: Targets = Targets.NONE
    aim: Literal["", "enemy", "ally", "anyone"] = ""
    """At whom the page offers it. By default, at allies if it only gives, and else at enemies."""
    range: FormulaText = ""
    """In squares."""
    area: OwnArea | None = None
    cost: Price = Field(default_factory=dict)
    takes: Annotated[int, Field(ge=0, le=MOST_A_TURN)] = 1
    """How many of a turn's actions. At 0, it need not wait for the turn."""
    when_down: bool = False
    """A character who is down can play it."""
    inputs: Annotated[tuple[SimpleField, ...], Field(max_length=MOST_INPUTS)] = ()
    verdict: Key = ""
    """The roll whose bands are its odds. By default, the first that has some."""
    steps: Annotated[tuple[AnyStep, ...], Field(max_length=MOST_STEPS)] = ()

    def __hash__(self) -> int:
        """Its prices are dictionaries, which have no hash."""
        return hash((self.name, len(self.steps)))

    @property
    def reach(self) -> FormulaText:
        """How far a target that is named can be: a cone or a line goes no further than its size."""
        return self.area.size if self.area and self.area.is_directed else self.range

    @property
    def rolls(self) -> list[RollStep]:
        return [step for step in self.steps if isinstance(step, RollStep)]

    @property
    def verdict_roll(self) -> RollStep | None:
        banded = (step for step in self.rolls if step.bands)
        return next((step for step in banded if self.verdict in ("", step.roll)), None)
