"""What is said once for the whole game: its name, who is down, and how turns go."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from app.games.libre.blueprint.actions import MOST_A_TURN
from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.blueprint.parts import Description, FormulaText
from app.games.libre.checks.blueprint import revise
from app.games.libre.formulas.picks import as_formula
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.entity import Label
from app.world.line import Line, Style
from app.world.text import Text


class EditGame(Command):
    """Changes the settings that are given, and leaves the others."""

    type = "libre.edit-game"

    name: Label | None = None
    pitch: Description | None = None
    down: Annotated[FormulaText | None, BeforeValidator(as_formula)] = None
    """When a character is down. Empty, it is when the first gauge is at 0."""
    initiative: Annotated[FormulaText | None, BeforeValidator(as_formula)] = None
    """Rolled for each fighter as a fight starts. The highest plays first."""
    actions_per_turn: Annotated[int, Field(ge=1, le=MOST_A_TURN)] | None = None

    def run(self, draft: Draft) -> None:
        given = self.model_dump(exclude={"override"}, exclude_none=True)
        for key, value in given.items():
            blueprint = blueprint_of(draft.campaign)
            if value != getattr(blueprint, key):
                revise(draft, blueprint.but(**{key: value}), (key,), key, "")
        draft.say(Line(Text("libre.game-edited"), Style.QUIET))
