"""Rules out, by their keywords, the actions that a search cannot find. The filter reads the rest.

A line is pieces of text laid end to end: its parameters, and what its messages have around them.
So a word of it lies within one piece, or runs from the end of a piece into the start of another.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from string import Formatter

from babel.lists import format_list

from app.i18n.language import Language
from app.referee.view.seat_view import View
from app.web.journal.filter import JournalFilter
from app.world.journal.keywords import EDGE, LIST, PERCENT, Keywords, Readers, label, name_in, piece
from app.world.line import Line
from app.world.text import Name, Text
from app.world.user_input.search import fold

Texts = dict[int, str]
"""By action, all the pieces that the seat may read in it."""


class Shortlist:
    """It may keep an action that does not match, but never drops one that does."""

    def __init__(self, view: View, journal_filter: JournalFilter) -> None:
        self._label, self._wording = label(journal_filter.only), _wording(journal_filter.say)
        self._words = sorted(set(piece(journal_filter.words).split()), key=len, reverse=True)
        self._reads = cache(partial(_reads, view))
        self._said = cache(partial(_said, view, self._wording))

    def among(self, keywords: Iterable[Keywords]) -> set[int]:
        reads, texts = self._reads, defaultdict[int, str](lambda: EDGE)
        said = cache(lambda marks: "".join(map(self._said, marks.split(EDGE))))
        for action, readers, marks, words in keywords:
            if reads(readers):
                texts[action] += f"{said(marks)}{words}{EDGE}"
        found = {action: text for action, text in texts.items() if self._label in text}
        for word in self._words:
            found = self._holding(word, found)
        return set(found)

    def _holding(self, word: str, texts: Texts) -> Texts:
        """`spelt[n]` has those in which the first n letters can be put together from pieces."""
        spelt = {0: texts}
        for end in (*self._wording.cuts(word), len(word)):
            found: Texts = {}
            for start, so_far in spelt.items():
                part = f"{EDGE if start else ''}{word[start:end]}{EDGE if word[end:] else ''}"
                found |= {action: text for action, text in so_far.items() if part in text}
            spelt[end] = found
        return spelt[len(word)]


@dataclass(frozen=True)
class _Wording:
    pieces: dict[str, str]
    """By key, what a message has around its parameters."""
    joints: set[tuple[str, str]]
    """The letters on either side of a parameter's edge. The parameter's own, unknown, is empty."""

    def cuts(self, word: str) -> list[int]:
        """Where it could pass from one piece to the next."""
        return [
            place
            for place, (before, after) in enumerate(pairwise(word), 1)
            if not self.joints.isdisjoint({(before, ""), ("", after), ("", "")})
        ]


@cache
def _wording(language: Language) -> _Wording:
    lists = tuple(format_list(["{item}"] * n, locale=language.locale) for n in (2, 4))
    messages = language.messages | {LIST: lists, PERCENT: ("-{thousands},{units}.{tenths}%",)}
    wording = _Wording({}, set())
    for key, forms in messages.items():
        split = [_around_parameters(form) for form in forms]
        wording.pieces[key] = "".join(piece(text) + EDGE for texts in split for text in texts)
        for texts in split:
            wording.joints.update((text[-1], "") for text in texts[:-1] if text)
            wording.joints.update(("", text[0]) for text in texts[1:] if text)
            wording.joints.update(("", "") for text in texts[1:-1] if not text)
    return wording


def _around_parameters(message: str) -> list[str]:
    """One more than it has parameters."""
    texts = [""]
    for text, parameter, _, _ in Formatter().parse(message):
        texts[-1] += fold(text)
        if parameter is not None:
            texts.append("")
    return texts


def _reads(view: View, readers: str) -> bool:
    audience, hidden, gm = Readers.from_text(readers)
    names = tuple(Name(character, "", secret=True) for character in hidden)
    line = Line(Text("plain", text=names), audience=audience)
    return gm in (None, view.seat.is_gm) and bool(view.lines([line]))


def _said(view: View, wording: _Wording, mark: str) -> str:
    if not (name := name_in(mark)):
        return wording.pieces.get(mark, "")
    is_known = view.lines([Line(Text("plain", text=name))])
    return name.name + EDGE if is_known else wording.pieces["someone"]
