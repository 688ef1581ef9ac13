"""Words in several languages: one is written in the campaign, and the others are kept beside it."""

import re
from dataclasses import dataclass, field

from app.games.libre.blueprint.blueprint import LANGUAGES
from app.games.libre.files.faults import wrong
from app.world.limits import NAME_LENGTH

Translations = dict[str, dict[str, str]]
"""By language, and then by the words as the campaign has them."""

CODE = re.compile(r"[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})?")
MOST_LANGUAGES = 8


@dataclass(frozen=True, slots=True)
class Wording:
    language: str
    translations: Translations = field(default_factory=dict)

    def read(self, given: object, longest: int = NAME_LENGTH) -> object:
        """The words in its language, or else in one of ours. What is not a table stays as it is."""
        if not isinstance(given, dict):
            return given
        by_language = _checked(given, longest)
        code = next(c for c in (self.language, *LANGUAGES, *by_language) if c in by_language)
        written = by_language[code]
        for code, words in by_language.items():
            if words != written:
                self.translations.setdefault(code, {}).setdefault(written, words)
        if len(self.translations) >= MOST_LANGUAGES:
            raise wrong("libre.file.too-many-languages", limit=MOST_LANGUAGES)
        return written

    def write(self, written: str) -> str | dict[str, str]:
        others = {code: its[written] for code, its in self.translations.items() if written in its}
        if not others:
            return written
        return dict(sorted({self.language: written, **others}.items()))

    def spellings(self, written: str) -> set[str]:
        return {written, *(its[written] for its in self.translations.values() if written in its)}


def _checked(given: dict[str, object], longest: int) -> dict[str, str]:
    if not given:
        raise wrong("invalid.empty")
    by_language = {}
    for code, words in given.items():
        if not CODE.fullmatch(code):
            raise wrong("libre.file.not-a-language", code)
        if not isinstance(words, str):
            raise wrong("libre.file.needs-text", code)
        if not words.strip():
            raise wrong("invalid.empty", code)
        if len(words.strip()) > longest:
            raise wrong("invalid.too-long", code, limit=longest)
        by_language[code] = words.strip()
    return by_language
