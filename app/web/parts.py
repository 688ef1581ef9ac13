"""Cuts a region into the parts that its template marks, so that only what changed is sent.

    {% call part("token-" ~ token.id, piece) %}<g id="token-{{ token.id }}">…</g>{% endcall %}

A part is one element, with that id. Parts may nest. What follows the id is optional, and is all
that the part reads: while it stays equal, the part is not rendered again.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import chain, zip_longest

from markupsafe import Markup

SLOT = re.compile(r"<!--part (\d+)-->")
RUN = re.compile(r"((?:<!--part \d+-->\s*)+)")
"""Users' text is escaped, so it can never pass for a comment."""


@dataclass(frozen=True)
class Part:
    id: str
    frame: tuple[str, ...]
    """Its own markup: what comes before, between and after its runs."""
    runs: tuple[tuple["Part", ...], ...]
    """The parts inside it, grouped when they follow one another."""
    inputs: tuple[object, ...] = ()

    @property
    def html(self) -> str:
        runs = ("".join(each.html for each in run) for run in self.runs)
        return "".join(chain(*zip_longest(self.frame, runs, fillvalue="")))

    def __iter__(self) -> Iterator["Part"]:
        for each in chain(*self.runs):
            yield each
            yield from each


@dataclass
class _Cutter:
    known: Mapping[str, Part]
    found: list[Part] = field(default_factory=list)

    def slot(self, id: str, inputs: tuple[object, ...], render: Callable[[], str]) -> str:
        known = self.known.get(id)
        unchanged = known if known and inputs and known.inputs == inputs else None
        self.found.append(unchanged or self.cut(id, render(), inputs))
        return f"<!--part {len(self.found) - 1}-->"

    def cut(self, id: str, html: str, inputs: tuple[object, ...] = ()) -> Part:
        pieces = RUN.split(str(html).strip())
        runs = (tuple(self.found[int(n)] for n in SLOT.findall(run)) for run in pieces[1::2])
        return Part(id, tuple(pieces[::2]), tuple(runs), inputs)


_cutter: ContextVar[_Cutter | None] = ContextVar("cutter", default=None)


def part(id: str, *inputs: object, caller: Callable[[], str]) -> Markup:
    """What templates call. On a first page, it is only its content."""
    cutter = _cutter.get()
    return Markup(cutter.slot(id, inputs, caller) if cutter else caller().strip())


def cut(id: str, render: Callable[[], str], before: Part | None = None) -> Part:
    """A whole region, which keeps from `before` the parts whose inputs are equal."""
    cutter = _Cutter({each.id: each for each in before or ()})
    outside = _cutter.set(cutter)
    try:
        return cutter.cut(id, render())
    finally:
        _cutter.reset(outside)


def swaps(old: Part | None, new: Part, carrier: str) -> Iterator[str]:
    """What turns `old` into `new`, for htmx. New parts travel in a `carrier` element."""
    if old is new:
        return
    if old is None or _inside(old) != _inside(new):
        yield swapped(new.id, new.html)
        return
    if (tag := _opening(new)) != _opening(old):
        name = tag[1:].split(maxsplit=1)[0]
        yield swapped(new.id, f"{tag}</{name}>", "outerTag")
    for before, now in zip(old.runs, new.runs, strict=True):
        yield from _run_swaps(before, now, carrier)


def swapped(id: str, html: str, style: str = "outerMorph") -> str:
    return html.replace(f'id="{id}"', f'id="{id}" hx-swap-oob="{style}"', 1)


def _run_swaps(old: tuple[Part, ...], new: tuple[Part, ...], carrier: str) -> Iterator[str]:
    """htmx finds every target first, so a part that is about to go can still show the place."""
    old_ids, new_ids = [each.id for each in old], [each.id for each in new]
    steps = (
        [("equal", 0, len(old), 0, len(new))]
        if old_ids == new_ids
        else SequenceMatcher(None, old_ids, new_ids, autojunk=False).get_opcodes()
    )
    for step, start, end, first, last in steps:
        if step == "equal":
            for before, now in zip(old[start:end], new[first:last], strict=True):
                yield from swaps(before, now, carrier)
            continue
        if added := "".join(each.html for each in new[first:last]):
            place = f"beforebegin:#{old_ids[start]}" if old[start:] else f"afterend:#{old_ids[-1]}"
            yield f'<{carrier} hx-swap-oob="{place}">{added}</{carrier}>'
        for id in old_ids[start:end]:
            yield f'<{carrier} id="{id}" hx-swap-oob="delete"></{carrier}>'


def _opening(part: Part) -> str:
    return part.frame[0][: part.frame[0].index(">") + 1]


def _inside(part: Part) -> tuple[str, ...]:
    """Its frame without its opening tag. An element with nothing inside is all tag."""
    first, *rest = part.frame
    return first.removeprefix(_opening(part)) or ("" if rest else first), *rest
