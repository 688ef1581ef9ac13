"""One chapter of a game's book: its rules, its commands, its buttons, and what it does in time."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from pydantic import JsonValue

from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.hooks.base import Hooks
from app.rules.proposal import Input, Proposal
from app.rules.status import Chip
from app.rules.tables import TableKind
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Json
from app.world.text import Text


class Chapter(Hooks):
    title: ClassVar[Text]
    """The section of the in-app reference that lists its rules."""
    rules: ClassVar[tuple[Any, ...]] = ()
    """Each is a `Rule` of `app/rules/game.py`, which imports this module."""
    commands: ClassVar[tuple[type[Command], ...]] = ()
    tables: ClassVar[tuple[TableKind, ...]] = ()
    precedence: ClassVar[int] = 0
    """A character's proposals come from the highest first, and then in the book's order."""
    copyable_state: ClassVar[Mapping[str, Text]] = {}
    """The keys of `Setup.state` that another campaign can copy, as it does a house rule."""

    # What is on offer, and on show.

    def proposals(self, campaign: Campaign, character: Character, /) -> Iterable[Proposal]:
        return ()

    def gm_proposals(self, campaign: Campaign, /) -> Iterable[Proposal]:
        """What the GM can do for the table rather than for one character."""
        return ()

    def gm_buttons(self, campaign: Campaign, /) -> Iterable[Proposal]:
        """The same for the page's buttons alone, for which a long form may be cut short."""
        return self.gm_proposals(campaign)

    def quick_rolls(self, campaign: Campaign, character: Character, /) -> Iterable[Proposal]:
        """The rolls of a scene of talk, one button each. They share their inputs."""
        return ()

    def callable_rolls(self, campaign: Campaign, /) -> Iterable[Proposal]:
        """The rolls that the GM can ask for. Their commands name no character yet."""
        return ()

    def roller_options(
        self, campaign: Campaign, character: Character, roll: str, /
    ) -> Iterable[Input]:
        """What a character may still choose about a roll of that type that was asked of them."""
        return ()

    def call_options(
        self, campaign: Campaign, character: Character, roll: Json, /
    ) -> Iterable[Input]:
        """The same, where it depends on the rest of the command that was called for."""
        return self.roller_options(campaign, character, str(roll["type"]))

    def chips(self, campaign: Campaign, character: Character, /) -> Iterable[Chip]:
        """For the game's `status` to gather."""
        return ()

    def shared_state(self, state: Json, /) -> Json:
        """`Setup.state` less what this chapter keeps there for the GM alone."""
        return state

    # State that comes from elsewhere.

    def copy_state(self, draft: Draft, key: str, value: JsonValue, /) -> None:
        """Takes what another campaign keeps under one of the keys of `copyable_state`."""
        setup = draft.campaign.setup
        draft.put(setup.but(state={**setup.state, key: value}))

    def check_state(self, campaign: Campaign, /) -> None:
        """Raises a `Refusal` for a `Setup.state` that cannot be played, as an archive may bring."""

    # What happens as time passes.

    def begin_campaign(self, draft: Draft, /) -> None:
        """Runs before the sample is set, if there is one."""

    def begin_night(self, draft: Draft, /) -> None:
        """Whatever is renewed with each game night."""

    def pass_day(self, draft: Draft, /) -> None:
        """The recoveries and the dangers of a night in the story. It rolls no dice."""

    def begin_scene(self, draft: Draft, /) -> None:
        """Runs when the table has moved to another scene."""

    def begin_round(self, draft: Draft, /) -> None:
        """Runs once each fighter has a blank `TurnState`."""

    def begin_turn(self, draft: Draft, /) -> None:
        """Runs when the turn has passed within a round."""

    def end_turn(self, draft: Draft, /) -> None:
        """Runs just before the turn passes."""

    def end_fight(self, draft: Draft, /) -> None:
        """Runs while the fighters are still known."""

    def after_step(self, draft: Draft, /) -> None:
        """Whatever follows from a state, however it came about, such as a fall.

        While no question is open, it may also set off steps of its own.
        """
