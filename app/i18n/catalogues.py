"""Reads the gettext catalogues: those that every game shares, then each game's own."""

import logging
from contextlib import suppress
from pathlib import Path

from babel.messages.pofile import PoFileError, read_po

from app.games import INSTALLED, Faulty, Installed, fault_in

Messages = dict[str, tuple[str, ...]]
"""The forms of each, by key."""

LANGUAGES = ("en", "fr")
"""The first is for browsers that ask for none of them."""
PLURALS = {"en": "n != 1", "fr": "n > 1"}
"""A catalogue's header is not asked: a game's may have none, or another language's."""
SHARED = Path(__file__).with_name("locales")
log = logging.getLogger("tablee")


def all_messages(code: str) -> Messages:
    """A key keeps its first meaning, so no game rewords what others show."""
    messages = _read(SHARED / code)
    for id, game in sorted(INSTALLED.items(), key=lambda pair: not pair[1].is_built_in):
        with suppress(Faulty):  # Loading the game says so.
            own = messages_of(game, code)
            if taken := ", ".join(sorted(own.keys() & messages.keys())):
                log.warning("tablee: the game %s cannot redefine these messages: %s.", id, taken)
            messages |= {key: forms for key, forms in own.items() if key not in messages}
    return messages


def messages_of(game: Installed, code: str) -> Messages:
    """What it has not translated comes from another language. Raises `Faulty`."""
    folder = Path(game.folder, "locales")
    messages = _read(folder / code)
    if not (messages and game.is_built_in):
        for other in (each for each in LANGUAGES if each != code):
            for key, forms in _read(folder / other).items():
                if not all(messages.get(key, [""])):
                    messages[key] = forms
    return messages


def _read(folder: Path) -> Messages:
    messages = {}
    for path in sorted(folder.glob("[!.]*.po")):
        try:
            with path.open("rb") as file:
                catalogue = read_po(file, abort_invalid=True)
        except (PoFileError, OSError, LookupError, ValueError) as error:
            name = f"{folder.name}/{path.name}"
            raise Faulty("catalogue", file=name, cause=fault_in(error)) from error
        for message in catalogue:
            key = message.id if isinstance(message.id, str) else message.id[0]
            forms = message.string or ""
            messages[key] = (forms,) if isinstance(forms, str) else tuple(forms)
    messages.pop("", None)
    return messages
