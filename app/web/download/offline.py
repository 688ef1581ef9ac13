"""Turns one of our pages into a file that needs no server: it loads nothing and does nothing."""

from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from html import escape
from html.parser import HTMLParser

from markupsafe import Markup

Load = Callable[[str], bytes]

VOID = ("input", "img", "link", "meta", "br", "hr")
WIRING = ("hx-", "data-send", "data-look", "data-command", "data-confirm", "placeholder")
WRITING = '<div class="writing">'
"""A note's text. It can be most of the page, and has no control, picture or `div` in it."""


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["_Element | str"] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(each if isinstance(each, str) else each.text for each in self.children)

    @property
    def is_idle(self) -> bool:
        """Whether it is only there to be used. A button that shows a number says something."""
        classes = set(self.attributes.get("class", "").split())
        if self.tag in ("button", "a") and classes & {"btn", "link"}:
            return not any(map(str.isdigit, self.text))
        is_unseen = "hidden" in self.attributes or self.attributes.get("type") == "hidden"
        return is_unseen or self.tag == "script" or bool(classes & {"error", "drop", "options"})


class _Reader(HTMLParser):
    """It reads only what our templates wrote, in which every element is closed."""

    def __init__(self) -> None:
        super().__init__()
        self.open = [_Element("")]

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        kept = {name: value or "" for name, value in attrs if not name.startswith(WIRING)}
        self.open[-1].children.append(element := _Element(tag, kept))
        if tag not in VOID:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if tag not in VOID:
            self.open.pop()


def self_contained(html: str, load: Load) -> str:
    """`load` gives the content of a stylesheet or a picture, from its address."""
    reader = _Reader()
    start, *notes = html.split(WRITING)
    reader.feed(start)
    for note in notes:
        text, end, rest = note.partition("</div>")
        reader.handle_data(Markup(WRITING + text + end))
        reader.feed(rest)
    reader.close()
    return "<!DOCTYPE html>" + "".join(_inside(reader.open[0], load, linked=set()))


def _inside(parent: _Element, load: Load, linked: set[str]) -> Iterator[str]:
    for child in parent.children:
        if isinstance(child, str):
            yield child if isinstance(child, Markup) else escape(child, quote=False)
        elif child.tag == "link":
            if (address := child.attributes["href"]) not in linked:
                linked.add(address)
                yield f"<style>{load(address).decode()}</style>"
        elif not child.is_idle:
            tag, attributes = _stilled(child, load)
            pairs = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
            yield f"<{tag}{pairs}>"
            yield from _inside(child, load, linked)
            yield "" if tag in VOID else f"</{tag}>"


def _stilled(element: _Element, load: Load) -> tuple[str, dict[str, str]]:
    tag, attributes = element.tag, element.attributes
    if tag == "img":
        content = b64encode(load(attributes["src"])).decode()
        return tag, attributes | {"src": f"data:image/webp;base64,{content}"}
    if tag == "textarea":  # A box would hide the end of a long text.
        return "pre", {"class": "written"}
    # An input with no name sends nothing. It is a switch for the styles, such as a tile's flip.
    if tag in ("button", "select") or (tag == "input" and "name" in attributes):
        return tag, attributes | {"disabled": ""}
    return "div" if tag == "form" else tag, attributes
