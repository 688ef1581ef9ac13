"""A document as TOML, laid out as a person would type it.

Left to itself, `tomli_w` gives a heading to every small table, such as a label in two languages.
"""

from collections.abc import Iterator

import tomli_w

from app.rules.hooks.files import Document, Headed

LINE_LENGTH = 100


def write_game_file(document: Document) -> bytes:
    return "".join(f"{line}\n" for line in _lines(document, "")).encode()


def _lines(table: Document, within: str) -> Iterator[str]:
    headed = {key: value for key, value in table.items() if _has_headings(value)}
    yield from (_line(key, value) for key, value in table.items() if key not in headed)
    for key, value in headed.items():
        name = within + _key(key)
        for each in value if isinstance(value, list) else [value]:
            yield f"\n[[{name}]]" if isinstance(value, list) else f"\n[{name}]"
            yield from _lines(each, f"{name}.")


def _has_headings(value: object) -> bool:
    return isinstance(value[0] if value and isinstance(value, list) else value, Headed)


def _line(key: str, value: object) -> str:
    line = f"{_key(key)} = {_inline(value)}"
    if isinstance(value, list) and len(line) > LINE_LENGTH:
        return "\n".join([f"{_key(key)} = [", *(f"    {_inline(each)}," for each in value), "]"])
    return line


def _inline(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_inline(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    return tomli_w.dumps({"key": value}).removeprefix("key = ").removesuffix("\n")


def _key(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")
