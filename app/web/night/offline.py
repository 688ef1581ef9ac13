"""Turns one of our pages into a file that needs no server: it loads nothing and does nothing."""

from base64 import b64encode
from collections.abc import Callable
from html import escape
from html.parser import HTMLParser

Attributes = dict[str, str | None]

VOID = ("input", "img", "link", "meta", "br", "hr")
CONTROLS = frozenset(("btn", "link", "error", "drop", "options", "screen-only"))
"""The classes of what is only there to be pressed."""
WIRING = ("hx-", "data-send", "data-look", "data-command", "data-confirm", "placeholder")


def self_contained(html: str, load: Callable[[str], bytes]) -> str:
    """`load` gives the content of a stylesheet or a picture, from its address."""
    freezer = _Freezer(load)
    freezer.feed(html)
    freezer.close()
    return "".join(freezer.written)


class _Freezer(HTMLParser):
    """It reads only what our templates wrote, in which every element is closed."""

    def __init__(self, load: Callable[[str], bytes]) -> None:
        super().__init__()
        self.written: list[str] = []
        self._load = load
        self._styles: set[str] = set()
        self._open: list[str | None] = []
        """What closes each element that is open. None for one that is left out."""

    def handle_decl(self, decl: str) -> None:
        self._write(f"<!{decl}>")

    def handle_data(self, data: str) -> None:
        self._write(escape(data, quote=False))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value for name, value in attrs if not name.startswith(WIRING)}
        is_left_out = None in self._open or _is_control(tag, attributes)
        closing = None if is_left_out else self._start(tag, attributes)
        if tag not in VOID:
            self._open.append(closing)

    def handle_endtag(self, tag: str) -> None:
        if tag not in VOID:
            self._write(self._open.pop() or "")

    def _start(self, tag: str, attributes: Attributes) -> str:
        match tag:
            case "link":
                self._style(attributes["href"] or "")
                return ""
            case "img":
                content = b64encode(self._load(attributes["src"] or "")).decode()
                attributes["src"] = f"data:image/webp;base64,{content}"
            case "textarea":  # A box would hide the end of a long text.
                tag, attributes = "pre", {"class": "written"}
            case "form":
                tag = "div"
            case "details":
                attributes["open"] = ""
            case "input" | "select" | "button":
                attributes["disabled"] = ""
        pairs = "".join(f' {name}="{escape(value or "")}"' for name, value in attributes.items())
        self._write(f"<{tag}{pairs}>")
        return f"</{tag}>"

    def _style(self, address: str) -> None:
        if address not in self._styles:
            self._styles.add(address)
            self._write(f"<style>{self._load(address).decode()}</style>")

    def _write(self, html: str) -> None:
        if None not in self._open:
            self.written.append(html)


def _is_control(tag: str, attributes: Attributes) -> bool:
    classes = (attributes.get("class") or "").split()
    is_unseen = "hidden" in attributes or attributes.get("type") == "hidden"
    return tag == "script" or is_unseen or not CONTROLS.isdisjoint(classes)
