"""Renders a template and leaves no cycle behind.

A Jinja context and the macros defined in it refer to each other, and so would keep the page that
they were given, with its campaign, until the collector came by.
"""

from collections.abc import Mapping
from typing import Any

from jinja2 import Template
from jinja2.runtime import Context, Macro

OPENED = "opened contexts"
"""A variable that includes inherit, and that no template can spell."""


class PassingContext(Context):
    """That of an import without context inherits nothing: Jinja keeps it for later renders."""

    def __init__(self, *given: Any, **named: Any) -> None:
        super().__init__(*given, **named)
        if OPENED in self.parent:
            self.parent[OPENED].append(self)

    def close(self) -> None:
        """A macro that includes a template refers to itself. Imported ones are not ours to end."""
        for value in self.vars.values():
            if isinstance(value, Macro) and self._defines(value):
                del value._func
        self.parent, self.vars = {}, {}

    def _defines(self, macro: Macro) -> bool:
        return hasattr(macro, "_func") and macro._func.__globals__["name"] == self.name


def rendered(template: Template, variables: Mapping[str, object]) -> str:
    """Its environment's `context_class` must be `PassingContext`."""
    opened: list[PassingContext] = []
    try:
        return template.render({**variables, OPENED: opened})
    finally:
        while opened:
            opened.pop().close()
