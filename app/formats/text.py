"""A text file as people save it, in whatever encoding and with whatever ends of lines."""

import re
from contextlib import suppress

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman")


def text_of(content: bytes) -> str | None:
    """None for bytes that are not text."""
    import chardet  # Imported late: it is slow to load, and only a worker needs it.

    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=ENCODINGS)
    with suppress(UnicodeError):
        if found["encoding"] and "\0" not in (text := content.decode(found["encoding"])):
            return re.sub(r"\r+\n?", "\n", text)
    return None
