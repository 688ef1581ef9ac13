"""An action that waits for somebody, and what it asks them."""

from dataclasses import dataclass, field

from pydantic import Field

from app.dice.die import Face
from app.world.entity import Entity, Json
from app.world.line import Audience, Line
from app.world.text import Text, Words
from app.world.visibility import Filtered


@dataclass(frozen=True, slots=True)
class Cost:
    """A number to take from a field when an answer is given, and to put back on a cancel."""

    collection: str
    id: str
    path: tuple[str, ...]
    amount: int
    unit: Words
    limit: int | None = None
    """For a counter that paying raises, such as wear: the most that it can reach."""
    ceiling: int | None = None
    """The most that the field can hold, if it is not a `Count`."""


@dataclass(frozen=True, slots=True)
class Share:
    """A number that goes with an option. With `most` at 1, it is a box to tick."""

    id: str
    label: Text
    most: int = 1
    default: int = 0
    cost: Cost | None = None
    """The price of one point."""


@dataclass(frozen=True, slots=True)
class Option:
    id: str
    label: Words
    detail: Text | None = None
    """What would follow."""
    costs: tuple[Cost, ...] = ()
    icon: str = ""
    group: Text | None = None
    shares: tuple[Share, ...] = ()
    at_least: int | None = None
    at_most: int | None = None
    """Bounds on the sum of the shares."""
    toll: int = 0
    """The health that choosing this would lose."""


@dataclass(frozen=True, slots=True)
class Prompt:
    """What a rule asks. The last option is the default: the one that the odds assume."""

    character: str
    """Whose choice it is. Without a character, it is the GM's."""
    title: Text
    options: tuple[Option, ...]
    rule: str = ""
    minor: bool = False
    die: str = ""
    """Set when the options are the faces of a physical die."""

    @property
    def default(self) -> Option:
        return self.options[-1]


@dataclass(frozen=True, slots=True)
class Question:
    id: str
    key: str
    digest: str
    prompt: Prompt


@dataclass(frozen=True, slots=True)
class Answer:
    value: Face
    digest: str = ""
    """Of the question that was answered: if that changes, it is asked again."""
    shares: dict[str, int] = field(default_factory=dict)
    typed: bool = False


class PausedAction(Entity):
    """All that it takes to run an unfinished action again from the top."""

    collection = "pauses"
    visibility = Filtered(by="known_pauses")

    action: int
    step: str = "0"
    """Its place in the action: "0-2" is the third step that the first one set off."""
    command: Json
    inputs: Json = Field(default_factory=dict)
    inputs_version: int = 1
    """`Action.upgrades` brings them from there to the latest."""
    cast: tuple[str, ...] = ()
    answers: dict[str, Answer] = Field(default_factory=dict)
    as_of: dict[str, int] = Field(default_factory=dict)
    paid: dict[str, tuple[Cost, ...]] = Field(default_factory=dict)
    """What has already been done to the campaign, by key, with what that cost."""
    marks: tuple[Json, ...] = ()
    """The step's other changes so far, for a cancel to take back."""
    audience: Audience = None
    """Who may know of the action at all."""
    story: tuple[Line, ...] = ()
    questions: tuple[Question, ...] = ()
    queue: tuple[tuple[str, Json], ...] = ()
    """The steps that follow in the same action, each with its command."""
    sequel: Json | None = None
    """The step that waits to learn whether this roll succeeds."""
