"""The little Markdown that the reference needs."""

import re


def blocks(*parts):
    return "\n\n".join(filter(None, parts))


def section(heading, *parts):
    """Nothing, if there is nothing to put under the heading."""
    return blocks(heading, *parts) if any(parts) else ""


def table(headings, rows):
    if not (rows := list(rows)):
        return ""
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(map(_cell, line))} |" for line in lines)


def link(heading):
    """To a heading of the same page."""
    anchor = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
    return f"[{heading}](#{anchor})"


def either(words):
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last


def _cell(text):
    return " ".join(text.split()).replace("|", r"\|")
