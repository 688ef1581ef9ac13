"""Loads a game by its id, or says why it is missing or faulty."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from app.games import FAULTS, GAMES, INSTALLED, Faulty, fault_in
from app.i18n.catalogues import LANGUAGES, messages_of
from app.i18n.language import in_english
from app.plugins.template_hooks import check_names, check_screens
from app.rules.book.book import Book
from app.rules.game import Game
from app.rules.hooks.base import Hooks
from app.rules.hooks.screens import Screens
from app.world.refusal import Unplayable

log = logging.getLogger("tablee")


def load_game(id: str) -> Game:
    """Raises `Unplayable`. The first time, it imports the game's rules: call it in a worker."""
    if id in INSTALLED:
        _check(id)
    if refusal := why_unplayable(id):
        raise refusal
    return GAMES[id]


def load_games() -> Iterator[Game]:
    """All those that work."""
    for id in game_ids():
        with suppress(Unplayable):
            yield load_game(id)


def game_ids() -> list[str]:
    """Those that are not known to be faulty. It imports none."""
    return [id for id in GAMES if id not in FAULTS]


def is_installed(id: str) -> bool:
    """Whether or not it works."""
    return id in GAMES or id in FAULTS


def why_unplayable(id: str) -> Unplayable | None:
    """As far as is known, without importing it."""
    if id in FAULTS:
        return Unplayable("game-faulty", game=id, cause=FAULTS[id])
    return None if id in GAMES else Unplayable("game-missing", game=id)


def refusals() -> list[Unplayable]:
    """One for each game that is known to be faulty."""
    return [refusal for id in list(FAULTS) if (refusal := why_unplayable(id))]


def check_folders() -> None:
    """At start-up. It logs what is wrong, and imports no game whose files are sound."""
    for id in list(FAULTS):
        _log_fault(id)
    for id in INSTALLED:
        try:
            _check_folder(id)
        except Exception:
            _check(id)  # The cause may lie deeper, as when its entry point has the wrong name.


@cache
def _check(id: str) -> None:
    try:
        game = _imported(id)
        _check_folder(id)
        check_screens(Path(INSTALLED[id].folder, "templates"), game.screens)
        _check_messages(id, _keys_of_rules(game))
    except (Exception, SystemExit) as error:
        FAULTS[id] = fault_in(error)
        _log_fault(id, None if isinstance(error, Faulty) else error)


def _imported(id: str) -> Game:
    entry = INSTALLED[id].entry
    kind = entry.load()
    if not (isinstance(kind, type) and issubclass(kind, Game)):
        raise Faulty("no-game", target=entry.value)
    if kind.id != id:
        raise Faulty("other-id", id=kind.id)
    for member, default in vars(Game).items():
        group = type(default)
        is_group = isinstance(default, Hooks | Screens | Book)
        if is_group and not isinstance(getattr(kind, member), group):
            raise Faulty("no-group", member=member, group=group.__name__)
    if not INSTALLED[id].is_built_in:
        for command in kind.commands:
            command.model_json_schema()  # All the games share one description of the API.
    return GAMES[id]


def _check_folder(id: str) -> None:
    check_names(Path(INSTALLED[id].folder, "templates"))
    card = [f"game.{id}.{each}" for each in ("name", "pitch", "credit")]
    _check_messages(id, card, optional=[f"game.{id}.sample", f"game.{id}.adventure"])


def _keys_of_rules(game: Game) -> list[str]:
    """With the titles of its chapters, unless they are another's messages or take parameters."""
    texts = (text for rule in game.rules for text in (rule.title, rule.text, rule.ruling))
    titles = (rule.section.key for rule in game.rules if not rule.section.params)
    own_titles = (key for key in titles if key.startswith(f"{game.id}."))
    return [*(text.key for text in texts if text), *own_titles]


def _check_messages(id: str, keys: list[str], optional: Iterable[str] = ()) -> None:
    """They take no parameters. Our own catalogues are long to read, and the tests have done so."""
    for code in () if INSTALLED[id].is_built_in else LANGUAGES:
        known = messages_of(INSTALLED[id], code)
        for key in (*keys, *(key for key in optional if key in known)):
            if key not in known:
                raise Faulty("message-missing", message=key)
            try:
                known[key][0].format()
            except (LookupError, ValueError):
                raise Faulty("message-braces", message=key) from None


def _log_fault(id: str, error: BaseException | None = None) -> None:
    cause = in_english(FAULTS[id])
    log.error("tablee: the game %s cannot be loaded. %s", id, cause, exc_info=error)
