"""Light Markdown in what people write. Their HTML stays text, and nothing in it loads by itself."""

import re
from functools import lru_cache

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_inline import StateInline
from markupsafe import Markup

INLINE = ["newline", "escape", "backticks", "emphasis", "strikethrough", "link", "autolink"]
BLOCKS = ["list", "blockquote", "fence"]
PAGE_BLOCKS = ["heading", "hr", "table"]
OPTIONS = {"breaks": True, "maxNesting": 12}
SPARE_CELLS = 1000
_TIMES = re.compile(r"(?<=[\d)])\*(?=[\d(])")


def _times(state: StateInline, silent: bool) -> bool:
    """Between two numbers a star multiplies. As emphasis, it would turn 2*3*4 into 234."""
    if not _TIMES.match(state.src, state.pos):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Short rows are padded, so a few letters could make a million cells.

    A text gets one cell for each of its characters. Rows past that read as plain lines.
    """
    is_table = table(state, start, end, True)
    if silent or not is_table:
        return is_table
    dashes = state.src[state.bMarks[start + 1] : state.eMarks[start + 1]]
    columns = sum("-" in cell for cell in dashes.split("|"))
    left = state.env.get("cells", len(state.src) + SPARE_CELLS)
    table(state, start, min(end, start + 2 + left // columns), False)
    state.env["cells"] = left - columns * (state.line - start - 2)
    return True


def _reader(rules: list[str]) -> MarkdownIt:
    reader = MarkdownIt("zero", OPTIONS).enable(rules)
    reader.inline.ruler.before("emphasis", "times", _times)
    return reader


_MESSAGE = _reader(INLINE + BLOCKS)
_PAGE = _reader(INLINE + BLOCKS + PAGE_BLOCKS)
_PAGE.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
_CLEANER = nh3.Cleaner(
    attributes={"a": {"href"}, "ol": {"start"}},
    url_schemes={"http", "https", "mailto"},
    set_tag_attribute_values={"a": {"target": "_blank"}},
)


@lru_cache(maxsize=256)
def markdown(text: str, headings: bool = True) -> Markup:
    """Without `headings`, as in chat, there are no rules or tables either."""
    return Markup(_CLEANER.clean((_PAGE if headings else _MESSAGE).render(text)))
