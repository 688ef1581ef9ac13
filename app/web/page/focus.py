"""What one open page is looking at. It lives in that page's address, and is never stored."""

from contextlib import suppress
from typing import Literal

from pydantic import ConfigDict, Field

from app.referee.validation import validated
from app.world.entity import Id, Model, Prose
from app.world.refusal import Invalid
from app.world.scene import Point

Filled = tuple[tuple[str, str], ...]
"""A form's fields as the browser sends them: names and values, in order."""


class Focus(Model):
    model_config = ConfigDict(extra="ignore")

    tab: Literal["table", "sheets", "cards", "notes", "rules", "journal", "prepare", "campaign"] = (
        "table"
    )
    character: Id = ""
    target: Id = ""
    drawer: Id = ""
    subject: Id = ""
    """What the drawer is about."""
    token: Id = ""
    """The token whose menu is open."""
    preview: Id = ""
    """The seat through whose eyes the GM is looking."""
    window: Literal["", "sheet", "game"] = ""
    """A window that holds a sheet and nothing else, or the game's own screen for its GM."""
    topic: Id = ""
    """What the game's window has open."""
    verbatim: Id = ""
    """The part of it that is shown as it is written."""
    trial: Filled = Field(default=(), max_length=200)
    played: Id = ""
    """The options of what is tried there, and then its seed and its answers."""
    everyone: bool = False
    """Whether a long list of those who are off the scene is shown whole."""
    scene: Id = ""
    """A scene that the GM is drawing, while the table is on another."""
    lamps: bool = False
    """Whether the GM has the tool for lamps in hand, which shows what each lights."""
    section: Literal["", "adventure", "bestiary", "cards"] = ""
    heap: Id = ""
    """The key of a `CardGroup` whose cards are all on show, such as a shop."""
    grid: Id = ""
    """The id of the `CampaignTable` that is open."""
    search: Id = ""
    kind: Id = ""
    leaf: int = 1
    """Which page of the cards that `search` and `kind` find."""
    upper_leaf: int = 1
    lower_leaf: int = 1
    """The same for each of a tab's two lists, such as handouts and notes."""
    opened: str = ""
    """The ids of the notes that have been unfolded, with spaces between."""
    pick: Id = ""
    pick_leaf: int = 1
    """A drawer's own search, and its page."""
    pasted: Prose = ""
    """The start of a text in a drawer, to show how it will be read."""
    bar: Filled = Field(default=(), max_length=200)
    form: Filled = Field(default=(), max_length=400)
    """The options set in the action bar and in the drawer, so that the odds can follow them."""
    walker: Id = ""
    goal: Point | None = None
    dragging: bool = False
    """Who is about to walk and where to, and whether letting go of its token will confirm that."""
    aiming: Prose = ""
    """The JSON of a command whose area is being aimed."""
    aim: Point | None = None
    origin: Point | None = None
    find: Id = ""
    only: Literal["", "talk", "rolls", "private"] = ""
    """The journal's search, and its filter."""
    voice: Id = ""
    to: Id = ""
    """As whom the chat box speaks, and who hears it and every roll."""
    typed: Prose = ""
    """The dice in the chat box, for their odds."""
    tray: Literal["", "dice", "settings"] = ""

    @property
    def has_searched(self) -> bool:
        return not self.model_fields_set.isdisjoint(("find", "only"))

    @classmethod
    def read(cls, given: object) -> "Focus":
        """What is mangled is left out, so the rest of an address still holds."""
        focus, fields = cls(), given if isinstance(given, dict) else {}
        for name in fields.keys() & cls.model_fields.keys():
            with suppress(Invalid):
                focus = focus.but(**{name: getattr(validated(cls, {name: fields[name]}), name)})
        return focus
