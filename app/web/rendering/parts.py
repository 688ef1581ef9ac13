"""Cuts a region into the parts that its template marks, so that only what changed is sent.

    {% call part("token-" ~ token.id, piece) %}<g id="token-{{ token.id }}">…</g>{% endcall %}

A part is one element, with that id. Parts may nest. What follows the id is optional, and is all
that the part reads: while it stays equal, the part is not rendered again.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import chain, zip_longest
from sys import intern
from typing import Protocol, TypeVar

from markupsafe import Markup

SLOT = re.compile(r"<!--part (\d+)-->")
RUN = re.compile(r"((?:<!--part \d+-->\s*)+)")
"""Users' text is escaped, so it can never pass for a comment."""
ATTRIBUTE = re.compile(r"""[^\s<>="']+(?:="[^"]*"|='[^']*')?""")


class Item(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=Item)


@dataclass(slots=True)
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

    @property
    def children(self) -> dict[str, "Part"]:
        return {each.id: each for run in self.runs for each in run}


@dataclass
class _Cutter:
    known: Mapping[str, Part]
    """What was last inside the part that is being rendered."""
    found: list[list[Part]] = field(default_factory=list)

    def part(
        self, id: str, inputs: tuple[object, ...], render: Callable[..., str], *given: object
    ) -> Part:
        siblings, part = self.known, self.known.get(id)
        if not (part and inputs and part.inputs == inputs):
            self.known = part.children if part else {}
            part = self.cut(id, render(*given), inputs)
            self.known = siblings
        return part

    def slot(self, parts: list[Part]) -> Markup:
        """Stands for them in the markup around them."""
        self.found.append(parts)
        return Markup(f"<!--part {len(self.found) - 1}-->" if parts else "")

    def cut(self, id: str, html: str, inputs: tuple[object, ...] = ()) -> Part:
        pieces = RUN.split(str(html).strip())
        slots = ((self.found[int(n)] for n in SLOT.findall(run)) for run in pieces[1::2])
        runs = tuple(tuple(chain.from_iterable(run)) for run in slots)
        # The pages of one table mostly hold the same markup, so they share one copy.
        return Part(intern(id), tuple(map(intern, pieces[::2])), runs, inputs)


_cutter: ContextVar[_Cutter | None] = ContextVar("cutter", default=None)


def part(id: str, *inputs: object, caller: Callable[[], str]) -> Markup:
    """What templates call. On a first page, it is only its content."""
    if cutter := _cutter.get():
        return cutter.slot([cutter.part(id, inputs, caller)])
    return Markup(caller().strip())


def parts(items: Iterable[T], caller: Callable[[T], str]) -> Markup:
    """One part for each, which reads nothing but its item. Far cheaper than a loop over `part`."""
    if cutter := _cutter.get():
        return cutter.slot([cutter.part(it.id, (it,), caller, it) for it in items])
    return Markup("".join(caller(item).strip() for item in items))


def cut(id: str, render: Callable[[], str], before: Part | None = None) -> Part:
    """A whole region, which keeps from `before` the parts whose inputs are equal."""
    cutter = _Cutter(before.children if before else {})
    outside = _cutter.set(cutter)
    try:
        return cutter.cut(id, render())
    finally:
        _cutter.reset(outside)


def swaps(old: Part | None, new: Part, carrier: str) -> Iterator[str]:
    """What turns `old` into `new`, for htmx. New parts travel in a `carrier` element."""
    if old is new:
        return
    if old is None or (changed := _new_attributes(old.frame, new.frame)) is None:
        yield swapped(new.id, new.html)
        return
    if changed:
        yield _bare(changed[0], new.id, "outerTag", *changed[1:])
    for before, now in zip(old.runs, new.runs, strict=True):
        yield from _run_swaps(before, now, carrier)


def swapped(id: str, html: str, style: str = "outerMorph") -> str:
    return html.replace(f'id="{id}"', f'id="{id}" hx-swap-oob="{style}"', 1)


def _run_swaps(old: tuple[Part, ...], new: tuple[Part, ...], carrier: str) -> Iterator[str]:
    """htmx finds every target first, so a part that is about to go can still show the place."""
    old_ids, new_ids = [each.id for each in old], [each.id for each in new]
    if old_ids == new_ids:
        for before, now in zip(old, new, strict=True):
            if before is not now:
                yield from swaps(before, now, carrier)
        return
    if (by_id := dict(zip(old_ids, old, strict=True))).keys() == set(new_ids):
        for now in new:
            yield from swaps(by_id[now.id], now, carrier)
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
    """`static/js/page/morph.js` adds the styles that htmx lacks."""
    opening = " ".join((name, f'id="{id}"', f'hx-swap-oob="{style}"', *attributes))
    return f"<{opening}></{name}>"


@lru_cache(maxsize=64)  # The pages of a table ask one after the other.
def _new_attributes(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...] | None:
    """After the element's name, if there are any. None if more than their values has changed."""
    if old == new:
        return ()
    (was, _, had), (tag, _, has) = old[0].partition(">"), new[0].partition(">")
    if (had, old[1:]) != (has, new[1:]):
        return None
    before, now = (ATTRIBUTE.findall(each.removesuffix("/")) for each in (was, tag))
    if [each.partition("=")[0] for each in before] != [each.partition("=")[0] for each in now]:
        return None
    changed = [each for each in now if each not in before]
    return (now[0], *changed) if changed else ()
