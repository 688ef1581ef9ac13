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
from functools import cached_property
from itertools import chain, zip_longest
from sys import intern

from markupsafe import Markup

SLOT = re.compile(r"<!--part (\d+)-->")
RUN = re.compile(r"((?:<!--part \d+-->\s*)+)")
"""Users' text is escaped, so it can never pass for a comment."""
ATTRIBUTE = re.compile(r"""[^\s<>="']+(?:="[^"]*"|='[^']*')?""")


@dataclass(frozen=True)
class Part:
    id: str
    frame: tuple[str, ...]
    """Its own markup: what comes before, between and after its runs."""
    runs: tuple[tuple["Part", ...], ...]
    """The parts inside it, grouped when they follow one another."""
    inputs: tuple[object, ...] = field(default=(), compare=False)

    @property
    def html(self) -> str:
        runs = ("".join(each.html for each in run) for run in self.runs)
        return "".join(chain(*zip_longest(self.frame, runs, fillvalue="")))

    @cached_property
    def inside(self) -> dict[str, "Part"]:
        """Its parts at any depth, by id."""
        found = {}
        for each in chain(*self.runs):
            found[each.id] = each
            found |= each.inside
        return found

    @cached_property
    def tag(self) -> list[str]:
        """The name of its element, then each attribute as it is written."""
        opening = self.frame[0].partition(">")[0].removesuffix("/")
        return ATTRIBUTE.findall(opening)

    @property
    def skeleton(self) -> tuple[object, ...]:
        """All of its own markup but the values of its attributes."""
        first, *rest = self.frame
        return [each.partition("=")[0] for each in self.tag], first.partition(">")[2], rest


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
        # The pages of one table mostly hold the same markup, so they share one copy.
        return Part(intern(id), tuple(map(intern, pieces[::2])), tuple(runs), inputs)


_cutter: ContextVar[_Cutter | None] = ContextVar("cutter", default=None)


def part(id: str, *inputs: object, caller: Callable[[], str]) -> Markup:
    """What templates call. On a first page, it is only its content."""
    cutter = _cutter.get()
    return Markup(cutter.slot(id, inputs, caller) if cutter else caller().strip())


def cut(id: str, render: Callable[[], str], before: Part | None = None) -> Part:
    """A whole region, which keeps from `before` the parts whose inputs are equal."""
    cutter = _Cutter(before.inside if before else {})
    outside = _cutter.set(cutter)
    try:
        return cutter.cut(id, render())
    finally:
        _cutter.reset(outside)


def swaps(old: Part | None, new: Part, carrier: str) -> Iterator[str]:
    """What turns `old` into `new`, for htmx. New parts travel in a `carrier` element."""
    if old is new:
        return
    if old is None or (old.frame != new.frame and old.skeleton != new.skeleton):
        yield swapped(new.id, new.html)
        return
    if old.frame != new.frame and (changed := [each for each in new.tag if each not in old.tag]):
        yield _bare(new.tag[0], new.id, "outerTag", *changed)
    for before, now in zip(old.runs, new.runs, strict=True):
        yield from _run_swaps(before, now, carrier)


def swapped(id: str, html: str, style: str = "outerMorph") -> str:
    return html.replace(f'id="{id}"', f'id="{id}" hx-swap-oob="{style}"', 1)


def _run_swaps(old: tuple[Part, ...], new: tuple[Part, ...], carrier: str) -> Iterator[str]:
    """htmx finds every target first, so a part that is about to go can still show the place."""
    old_ids, new_ids = [each.id for each in old], [each.id for each in new]
    if (by_id := dict(zip(old_ids, old, strict=True))).keys() == set(new_ids):
        for now in new:
            if by_id[now.id] is not now:
                yield from swaps(by_id[now.id], now, carrier)
        if old_ids != new_ids:
            order = " ".join(str(old_ids.index(id)) for id in new_ids)
            yield _bare(carrier, old_ids[0], "outerOrder", f'data-order="{order}"')
        return
    steps = SequenceMatcher(None, old_ids, new_ids, autojunk=False).get_opcodes()
    for step, start, end, first, last in steps:
        if step == "equal":
            for before, now in zip(old[start:end], new[first:last], strict=True):
                yield from swaps(before, now, carrier)
            continue
        if added := "".join(each.html for each in new[first:last]):
            place = f"beforebegin:#{old_ids[start]}" if old[start:] else f"afterend:#{old_ids[-1]}"
            yield f'<{carrier} hx-swap-oob="{place}">{added}</{carrier}>'
        for id in old_ids[start:end]:
            yield _bare(carrier, id, "delete")


def _bare(name: str, id: str, style: str, *attributes: str) -> str:
    """`static/js/morph.js` adds the styles that htmx lacks."""
    opening = " ".join((name, f'id="{id}"', f'hx-swap-oob="{style}"', *attributes))
    return f"<{opening}></{name}>"
