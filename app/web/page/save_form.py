"""The fields of a save in a form: which of the game's rolls, and what has been set of it."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from app.cached import cached_property
from app.referee.saves import checked_save_in
from app.referee.view.seat_view import View
from app.rules.proposal import Input, Proposal
from app.rules.shared.saves import proposal_of, roll_of
from app.web.page.focus import Filled
from app.web.page.forms import overlay
from app.world.entity import Json
from app.world.journal.change import value_at
from app.world.refusal import Refusal
from app.world.save import OnSuccess, Save


@dataclass(frozen=True)
class SaveForm:
    view: View
    filled: Filled
    name: str = "save"
    """Where the save is in the form's command."""
    stored: Save | None = None

    @cached_property
    def rolls(self) -> list[Proposal]:
        return list(self.view.game.book.callable_rolls(self.view.campaign))

    @cached_property
    def chosen(self) -> Proposal | None:
        first = self._stored_roll.subject if self._stored_roll else ""
        subject = dict(self.filled).get("_save", first)
        return next((each for each in self.rolls if each.subject == subject), None)

    @property
    def naming(self) -> dict[str, str]:
        """The fields that tell the chosen roll from the others, which the form sends unseen."""
        own = {each.name for each in self.chosen.inputs} if self.chosen else ()
        fields = self.chosen.command.to_json().items() if self.chosen else ()
        return {name: it for name, it in fields if it and isinstance(it, str) and name not in own}

    @property
    def on_success(self) -> OnSuccess:
        first = self.stored.on_success if self.stored else OnSuccess.HALF
        picked = dict(self.filled).get(f"{self.name}.on_success")
        return next((each for each in OnSuccess if each == picked), first)

    @cached_property
    def save(self) -> Save | None:
        """As it is filled in. None if there is none, or if it makes no sense yet."""
        if self.chosen:
            with suppress(Refusal):
                typed = Save(roll=overlay(self._start, self._typed), on_success=self.on_success)
                return checked_save_in(self.view.game, self.view.campaign, typed)
        return None

    def value(self, input: Input) -> Any:
        """What the form starts with. The page keeps what is set after that."""
        return value_at(self._start, tuple(input.name.split(".")))

    @cached_property
    def _stored_roll(self) -> Proposal | None:
        if self.stored:
            with suppress(Refusal):
                return proposal_of(self.view.game, self.view.campaign, self.stored)
        return None

    @cached_property
    def _start(self) -> Json:
        assert self.chosen is not None
        roll = self.chosen.command
        if self.stored and self._stored_roll and self._stored_roll.subject == self.chosen.subject:
            with suppress(Refusal):
                roll = roll_of(self.view.game, self.view.campaign, self.stored)
        own = {each.name.partition(".")[0] for each in self.chosen.inputs}
        fields = roll.model_dump(mode="json").items()
        return {**self.naming, **{name: value for name, value in fields if name in own}}

    @property
    def _typed(self) -> list[tuple[str, str]]:
        """Nothing if the fields are still those of the roll that was chosen before."""
        prefix = f"{self.name}.roll."
        own = [(key.removeprefix(prefix), it) for key, it in self.filled if key.startswith(prefix)]
        return own if self.naming.items() <= set(own) else []
