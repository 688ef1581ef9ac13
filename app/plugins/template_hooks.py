"""The templates that the shared pages take from a game. docs/adding-a-game.md says where."""

from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum, auto
from pathlib import Path

from app.games import Faulty
from app.rules.hooks.screens import Screens

OWN_FOLDER = "parts/"
"""The game's own templates, whose names are not checked."""
DRAWERS = "drawers/"


class Need(Enum):
    REQUIRED = auto()
    OPTIONAL = auto()
    """Without it, nothing is drawn there."""
    REPLACES_OURS = auto()
    WITH_SCREEN = auto()
    """There if, and only if, the game overrides the member of `Screens` that has its name."""


@dataclass(frozen=True, slots=True)
class Hook:
    name: str
    need: Need
    macro: str = ""
    """What the shared pages import from it, if they do not include it."""

    @property
    def file(self) -> str:
        return f"{self.name}.html"


HOOKS = (
    Hook("sheet", Need.REQUIRED),
    Hook("new_character", Need.REQUIRED),
    Hook("glance", Need.REQUIRED, macro="sheet_chips"),
    Hook("panel", Need.WITH_SCREEN),
    Hook("aside", Need.WITH_SCREEN),
    Hook("head", Need.OPTIONAL),
    Hook("beside_sheet", Need.OPTIONAL),
    Hook("stance", Need.OPTIONAL),
    Hook("card_form", Need.OPTIONAL),
    Hook("shop", Need.OPTIONAL),
    Hook("campaign", Need.OPTIONAL),
    Hook("next_day", Need.OPTIONAL),
    Hook("first_step", Need.OPTIONAL),
    Hook("window", Need.OPTIONAL),
    Hook("reference", Need.OPTIONAL),
    Hook("why", Need.OPTIONAL),
    Hook("drawers/make", Need.REPLACES_OURS),
)


def check_names(folder: Path) -> None:
    """Raises `Faulty`. It needs none of the game's rules, so it can run at start-up."""
    known = [*(hook.file for hook in HOOKS), OWN_FOLDER, DRAWERS]
    names = _names_in(folder)
    _check_known(names, known)
    for hook in HOOKS:
        if hook.need is Need.REQUIRED and hook.file not in names:
            raise Faulty("hook-missing", file=hook.file)
        if hook.macro and hook.macro not in (folder / hook.file).read_text("utf-8"):
            raise Faulty("macro-missing", file=hook.file, macro=hook.macro)


def check_screens(folder: Path, screens: Screens) -> None:
    """Raises `Faulty` unless each screen has its template, and each such template its screen."""
    listed = [f"{DRAWERS}{name}.html" for name in screens.gm_drawers]
    drawers = [DRAWERS + name for name in _names_in(folder / DRAWERS)]
    replacing = [hook.file for hook in HOOKS if hook.need is Need.REPLACES_OURS]
    _check_known(drawers, [*listed, *replacing], "drawer-unknown")
    for file in listed:
        if file not in drawers:
            raise Faulty("screen-undrawn", file=file, member="gm_drawers")
    for hook in (each for each in HOOKS if each.need is Need.WITH_SCREEN):
        is_overridden = getattr(type(screens), hook.name) is not getattr(Screens, hook.name)
        if is_overridden != (folder / hook.file).is_file():
            code = "screen-undrawn" if is_overridden else "hook-unused"
            raise Faulty(code, file=hook.file, member=hook.name)


def _check_known(names: list[str], known: list[str], code: str = "hook-unknown") -> None:
    for name in names:
        if name not in known:
            [nearest] = get_close_matches(name, known, n=1, cutoff=0)
            raise Faulty(code, file=name, nearest=nearest)


def _names_in(folder: Path) -> list[str]:
    """A folder's name ends with a slash. Hidden files and editors' backups are ignored."""
    paths = sorted(folder.glob("[!.#]*[!~]"))
    return [f"{path.name}/" if path.is_dir() else path.name for path in paths]
