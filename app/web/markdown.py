"""Light Markdown in what people write. Their HTML stays text, and nothing in it loads by itself."""

import re
from functools import lru_cache

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup

INLINE = ["newline", "escape", "backticks", "emphasis", "strikethrough", "link", "autolink"]
BLOCKS = ["list", "blockquote", "fence"]
PAGE_BLOCKS = ["heading", "hr", "table"]
OPTIONS = {"breaks": True, "maxNesting": 12}
_TIMES = re.compile(r"(?<=[\d)])\*(?=[\d(])")


def _times(state: StateInline, silent: bool) -> bool:
    """Between two numbers a star multiplies. As emphasis, it would turn 2*3*4 into 234."""
    if not _TIMES.match(state.src, state.pos):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _reader(rules: list[str]) -> MarkdownIt:
    reader = MarkdownIt("zero", OPTIONS).enable(rules)
    reader.inline.ruler.before("emphasis", "times", _times)
    return reader


_MESSAGE = _reader(INLINE + BLOCKS)
_PAGE = _reader(INLINE + BLOCKS + PAGE_BLOCKS)
_CLEANER = nh3.Cleaner(
    attributes={"a": {"href"}, "ol": {"start"}},
    url_schemes={"http", "https", "mailto"},
    set_tag_attribute_values={"a": {"target": "_blank"}},
)


@lru_cache(maxsize=256)
def markdown(text: str, headings: bool = True) -> Markup:
    """Without `headings`, as in chat, there are no rules or tables either."""
    return Markup(_CLEANER.clean((_PAGE if headings else _MESSAGE).render(text)))
