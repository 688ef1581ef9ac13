"""Light Markdown in what people write. Their HTML stays text, and nothing in it loads by itself."""

from functools import lru_cache

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup

INLINE = ["newline", "escape", "backticks", "emphasis", "strikethrough", "link", "autolink"]
BLOCKS = ["list", "blockquote", "fence"]
PAGE_BLOCKS = ["heading", "hr", "table"]
OPTIONS = {"breaks": True, "maxNesting": 12}

_MESSAGE = MarkdownIt("zero", OPTIONS).enable(INLINE + BLOCKS)
_PAGE = MarkdownIt("zero", OPTIONS).enable(INLINE + BLOCKS + PAGE_BLOCKS)
_CLEANER = nh3.Cleaner(
    attributes={"a": {"href"}, "ol": {"start"}},
    url_schemes={"http", "https", "mailto"},
    set_tag_attribute_values={"a": {"target": "_blank"}},
)


@lru_cache(maxsize=256)
def markdown(text: str, headings: bool = True) -> Markup:
    """Without `headings`, as in chat, there are no rules or tables either."""
    return Markup(_CLEANER.clean((_PAGE if headings else _MESSAGE).render(text)))
