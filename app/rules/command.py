"""The two shapes of a command: one that is done at once, and one that rolls and asks."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated, ClassVar, Generic, Self, TypeVar

from pydantic import Field

from app.rules.draft import Draft
from app.rules.odds import Odds, odds_of
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.entity import Id, Json, Model, Upgrade
from app.world.journal.entry import Kind
from app.world.text import Text

Inputs = TypeVar("Inputs", bound=Hashable)


class Access(Enum):
    """Who may send a command. The GM may send any but the referee's."""

    ANYONE = auto()
    PLAYER = auto()
    OWNER = auto()
    """The player of the command's `subject`."""
    GM = auto()
    REFEREE = auto()
    """No seat: it is a step that another command sets off."""


@dataclass(frozen=True, slots=True)
class Doer:
    """A character who would do the command. It has to be able to act."""

    character: str
    takes_turn: bool = True
    """A fighter has to wait for its turn, except in a game played alone."""
    target: str = ""
    """The character that it is done to, who may have fallen."""
    by_hand: bool = True
    """The target has to be within reach."""
    binds_gm: bool = False
    """Otherwise, what the GM sends is bookkeeping, and no character has to do it."""


class Command(Model):
    type: ClassVar[str]
    kind: ClassVar[Kind] = Kind.EDIT
    access: ClassVar[Access] = Access.GM
    gm_fields: ClassVar[tuple[str, ...]] = ()
    """The fields that only the GM may set."""
    open_to_the_shelved: ClassVar[bool] = False
    """It may name a character who is out of play, such as a creature of the bestiary."""
    anonymous: ClassVar[bool] = False
    """It runs without knowing who sent it, and its entry has no actor and no idempotency key."""

    override: bool = False
    heard_by: Annotated[Id, Field(exclude=True)] = ""
    """Who reads it if it rolls dice: `gm`, `blind` or a seat, as a message's `to`."""

    def subject(self, campaign: Campaign) -> str:
        """The id of the character that the command is about, if there is one."""
        return ""

    def meaning(self, draft: Draft) -> "Command":
        """The command that this one stands for here and now, as a drag can stand for a move."""
        return self

    def doers(self, draft: Draft) -> Sequence[Doer]:
        """Who could do it in the story: any one is enough. A game's deed checks that in `run`."""
        return ()

    @abstractmethod
    def run(self, draft: Draft) -> object:
        """Raises a `Refusal` if it cannot be done."""

    def to_json(self) -> Json:
        return {"type": self.type, **self.model_dump(mode="json", exclude_defaults=True)}


class Deed(Command):
    """Something that a character does. It has to wait while a question is open for them."""

    kind = Kind.ACTION
    access = Access.OWNER
    open_to_the_fallen: ClassVar[bool] = False
    """A roll that can be asked of a character who is down, as one to survive is."""
    open_to_outsiders: ClassVar[bool] = False
    """Someone who is not in the fight may aim it at a fighter."""

    character: Id

    def subject(self, campaign: Campaign) -> str:
        return self.character

    def summary(self, campaign: Campaign) -> Text:
        """What it is in a few words, for when the GM calls for it."""
        return Text("call.a-roll")

    def as_called(self) -> Self:
        """As it is played when the GM has called for it."""
        return self


class Action(Deed, Generic[Inputs]):
    """A deed in two parts: `run` looks at the campaign, then `rule` plays from what it saw."""

    inputs: ClassVar[type]
    upgrades: ClassVar[tuple[Upgrade, ...]] = ()
    """An open question stores its inputs. Each release that reshapes them adds one step here."""

    @abstractmethod
    def run(self, draft: Draft) -> Inputs:
        """Checks that it is allowed, pays to begin, and gathers all that the rule reads."""

    @staticmethod
    @abstractmethod
    def rule(play: Play, inputs: Inputs, /) -> None:
        """Runs again from the top after each answer, so it must depend on nothing else."""

    @classmethod
    def odds(cls, inputs: Inputs, /) -> Odds | None:
        """A rule with too many dice to go through face by face can work them out its own way."""
        return odds_of(cls.rule, inputs)


class SeparateStep(Command):
    """One character's part of an action on several. Its questions hold up no other part.

    If the players do not see the character, they are told nothing of it.
    """

    access = Access.REFEREE

    character: Id
    secret: bool = False
    """Only the GM reads it, even if the character is seen."""
    succeeded: bool | None = None
    """How its `first_roll` has gone. The referee sets it before `run`."""

    def first_roll(self, draft: Draft) -> Deed | None:
        """A roll to make before `run`. One that is refused has failed."""
        return None
