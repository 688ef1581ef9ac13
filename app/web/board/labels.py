"""What is written on tokens. It follows from the names that the seat sees, and nothing else."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, product
from string import ascii_lowercase

from app.web.board.text_width import shortened

ARTICLE = re.compile(r"(?:(?:le|la|les|un|une|the|an?)\s+|l['’]\s*)(?=\S)", re.IGNORECASE)
NUMBERED = re.compile(r"(.*[^\s#])[\s#]+([0-9]{1,4})")
LONGEST_PLATE = 18


@dataclass(frozen=True, slots=True)
class Label:
    plate: str
    """The name, cut to fit. Within a square, a token that wears its tag has no room for one."""
    tag: str
    """A number or an initial that no other token has, for when names are too small to read."""
    wears_tag: bool
    """Whether it shows at any zoom."""


@lru_cache(maxsize=64)
def labels(tokens: tuple[tuple[str, float], ...], fitted: bool) -> tuple[Label, ...]:
    """For each name and size. Of those that share a name, the first come first."""
    names = [name for name, _ in tokens]
    plates = [_plate(name, size, fitted) for name, size in tokens]
    uses = Counter(plates)
    found = []
    for name, plate, tag in zip(names, plates, _tags(names), strict=True):
        wears_tag = uses[plate] > 1 or bool(_split(name)[1])
        found.append(Label("" if wears_tag and fitted else plate, tag, wears_tag))
    return tuple(found)


def _plate(name: str, size: float, fitted: bool) -> str:
    """Within a square, "The Bell Ringer" is "Bell", or it would cover its neighbours' names."""
    most = min(LONGEST_PLATE, max(9, round(9 * size))) if fitted else LONGEST_PLATE
    if len(name) > most:
        name = _without_article(name)
    if not fitted or len(name) <= most:
        return shortened(name, most)
    first, *others = name.split()
    if others and len(others[-1]) <= 3:
        return shortened(f"{first} {others[-1]}", most)
    return first if len(first) <= most else f"{first[: most - 1]}…"


def _without_article(name: str) -> str:
    article = ARTICLE.match(name)
    return name[article.end() :] if article else name


def _split(name: str) -> tuple[str, str]:
    """What it is called, and its number."""
    numbered = NUMBERED.fullmatch(name)
    return (numbered[1], numbered[2]) if numbered else (name, "")


def _tags(names: Sequence[str]) -> list[str]:
    """Numbers stand alone, unless two kinds of creature have the same one."""
    parts = [_split(name) for name in names]
    kinds = Counter(number for _, number in set(parts) if number)
    mixed = {stem for stem, number in parts if kinds[number] > 1}
    prefixes = _initials(mixed)
    alone = _initials({stem for stem, number in parts if not number})
    tags = [prefixes.get(stem, "") + number if number else alone[stem] for stem, number in parts]
    return _told_apart(tags)


def _initials(stems: set[str]) -> dict[str, str]:
    """One letter where that is enough, or else two."""
    choices = {stem: _letters(stem) for stem in stems}
    uses = Counter((rank, each) for ways in choices.values() for rank, each in enumerate(ways))
    return {
        stem: next((each for rank, each in enumerate(ways) if uses[rank, each] == 1), ways[0])
        for stem, ways in choices.items()
    }


def _letters(stem: str) -> tuple[str, str, str]:
    """For "Grey wolf", G, Gr and GW."""
    bare = unicodedata.normalize("NFC", _without_article(stem))
    words = re.findall(r"[^\W_]+", bare) or [bare]
    initial = words[0][:1].upper()
    return initial, initial + words[0][1:2], initial + (words[-1][0].upper() if words[1:] else "")


def _told_apart(tags: Sequence[str]) -> list[str]:
    """The first keeps its tag, so that it does not change when a namesake comes into sight."""
    taken, spares, found = set(tags), dict[str, Iterator[str]](), []
    for tag in tags:
        if tag in spares:
            found.append(next(spare for spare in spares[tag] if spare not in taken))
            taken.add(found[-1])
        else:
            spares[tag] = _variants(tag)
            found.append(tag)
    return found


def _variants(tag: str) -> Iterator[str]:
    """G2, G3 and so on, or after a number 2b, 2c."""
    if not tag[-1:].isdigit():
        return (f"{tag}{rank}" for rank in count(2))
    endings = ("".join(each) for n in count(1) for each in product(ascii_lowercase[1:], repeat=n))
    return (tag + ending for ending in endings)
