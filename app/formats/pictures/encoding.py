"""Pictures as they are kept: art in one piece, a map in tiles. Neither has any metadata."""

import hashlib
import math
from collections.abc import Mapping
from dataclasses import dataclass

from app.world import limits
from app.world.picture import LONGEST_SIDE, TILE, size_of
from app.world.refusal import Invalid, TooLarge

ART_SIDE = 640
HANDOUT_SIDE = 1920
"""Enough to read a letter by, and to fill a TV."""
THUMBNAIL_SIDE = 256
SMALLEST_MAP = 2048
"""On its long side. Fog follows the pixels, and would be coarse on fewer."""
MOST_MAP_PIXELS = 32_000_000

SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a")

WHOLE = "whole"
THUMBNAIL = "thumbnail"

Size = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Picture:
    id: str
    size: Size
    original_size: Size
    parts: Mapping[str, bytes]
    """Art is one `WHOLE`. A map is its tiles, by `tile_name`, and a `THUMBNAIL`."""


def read_art(file: bytes, side: int = ART_SIDE) -> Picture:
    """Raises `Invalid`."""
    from app.formats.pictures import (
        pixels,  # Pillow would slow every start, and few servers need it soon.
    )

    image, original = pixels.decode(_checked(file), lambda size: _within(size, side))
    parts = {WHOLE: pixels.as_webp(image)}
    return Picture(f"art-{_digest(parts)}", image.size, original, parts)


def read_handout(file: bytes) -> Picture:
    """Raises `Invalid`."""
    return read_art(file, HANDOUT_SIDE)


def read_map(file: bytes) -> Picture:
    """Raises `Invalid`."""
    from app.formats.pictures import pixels

    image, original = pixels.decode(_checked(file), _map_size, opaque=True)
    width, height = image.size
    parts = {
        tile_name(left // TILE, top // TILE): pixels.as_jpeg(
            image.crop((left, top, min(width, left + TILE), min(height, top + TILE)))
        )
        for top in range(0, height, TILE)
        for left in range(0, width, TILE)
    }
    thumbnail = image.resize(_within(image.size, THUMBNAIL_SIDE), reducing_gap=2)
    parts[THUMBNAIL] = pixels.as_jpeg(thumbnail)
    return Picture(f"map-{_digest(parts)}-{width}x{height}", image.size, original, parts)


def tile_name(column: int, row: int) -> str:
    return f"{column}-{row}"


def part_names(picture: str) -> list[str]:
    """In the order of its digest."""
    if not picture.startswith("map-"):
        return [WHOLE]
    columns, rows = (range(math.ceil(length / TILE)) for length in size_of(picture))
    return [*(tile_name(column, row) for row in rows for column in columns), THUMBNAIL]


def matches_digest(picture: str, parts: Mapping[str, bytes]) -> bool:
    """Whether the parts are, byte for byte, those that gave the picture its id."""
    in_order = {name: parts.get(name, b"") for name in part_names(picture)}
    return picture.split("-")[1] == _digest(in_order)


def is_valid_picture(picture: str, parts: Mapping[str, bytes]) -> bool:
    """Whether the parts match the id, and decode. Campaigns share a picture by its id alone."""
    from app.formats.pictures import pixels

    format, side = ("JPEG", TILE) if picture.startswith("map-") else ("WEBP", HANDOUT_SIDE)
    return matches_digest(picture, parts) and all(
        pixels.is_within(content, format, side) for content in parts.values()
    )


def is_picture(file: bytes) -> bool:
    """Whether it starts like one of the five formats. Its name and media type are not trusted."""
    is_webp = file.startswith(b"RIFF") and file[8:12] == b"WEBP"
    brands = file[8 : min(int.from_bytes(file[:4]), 256)] if file[4:8] == b"ftyp" else b""
    is_avif = b"avif" in brands or b"avis" in brands
    return is_webp or is_avif or file.startswith(SIGNATURES)


def is_svg(file: bytes) -> bool:
    return b"<svg" in file[:4096].replace(b"\0", b"").lower()


def _checked(file: bytes) -> bytes:
    """All that can be refused without decoding."""
    if not file:
        raise Invalid("file.empty")
    if len(file) > limits.PICTURE_MEGABYTES * limits.MEGABYTE:
        raise TooLarge("file.too-big", limit=limits.PICTURE_MEGABYTES)
    if not is_picture(file):
        raise Invalid("picture.svg" if is_svg(file) else "picture.unknown")
    return file


def _map_size(size: Size) -> Size:
    most = min(LONGEST_SIDE / max(size), math.sqrt(MOST_MAP_PIXELS / math.prod(size)))
    return _scaled(size, min(most, max(1, SMALLEST_MAP / max(size))))


def _within(size: Size, side: int) -> Size:
    return _scaled(size, min(1, side / max(size)))


def _scaled(size: Size, factor: float) -> Size:
    width, height = (max(1, math.floor(length * factor + 1e-6)) for length in size)
    return width, height


def _digest(parts: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for content in parts.values():
        digest.update(content)
    return digest.hexdigest()[:32]
