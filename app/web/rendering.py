"""Renders a template and leaves no cycle behind.

A Jinja context and the macros defined in it refer to each other, and so would keep the page that
they were given, with its campaign, until the collector came by.
"""

from collections.abc import Mapping
from typing import Any

from jinja2 import Template
from jinja2.runtime import Context

OPENED = "opened contexts"
"""A variable that includes inherit, and that no template can spell."""


class PassingContext(Context):
    """That of an import without context inherits nothing: Jinja keeps it for later renders."""

    def __init__(self, *given: Any, **named: Any) -> None:
        super().__init__(*given, **named)
        if OPENED in self.parent:
            self.parent[OPENED].append(self)


def rendered(template: Template, variables: Mapping[str, object]) -> str:
    """Its environment's `context_class` must be `PassingContext`."""
    opened: list[Context] = []
    try:
        return template.render({**variables, OPENED: opened})
    finally:
        while opened:
            context = opened.pop()
            context.parent, context.vars = {}, {}
