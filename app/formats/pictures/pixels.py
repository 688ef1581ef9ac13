"""All that Pillow is asked to do. Import it where it is needed, not at start-up."""

import math
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO

from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin

from app.world import limits
from app.world.refusal import Invalid, TooLarge

FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "GIF")
END_MARKS = {"PNG": b"IEND", "JPEG": b"\xff\xd9"}
PAPER = "#e9dcbc"
FOG = "#17110c"
BAND = 512
"""Rows scaled at a time."""
METADATA_MEGABYTES = 64
"""Of a PNG, unpacked. An editor's history often passes the 1 MB that Pillow allows."""

Image.MAX_IMAGE_PIXELS = None  # Ours is checked below, with a message that gives the size.
PngImagePlugin.MAX_TEXT_CHUNK = METADATA_MEGABYTES * limits.MEGABYTE
PngImagePlugin.MAX_TEXT_MEMORY = PngImagePlugin.MAX_TEXT_CHUNK

Size = tuple[int, int]


def decode(
    file: bytes, fit: Callable[[Size], Size], opaque: bool = False
) -> tuple[Image.Image, Size]:
    """Upright, in sRGB and at the size that `fit` picks; and the upright size that it had."""
    source, original = _load(file, fit)
    profile, orientation = source.info.get("icc_profile"), _orientation(source)
    image = _resized(source, fit(original), opaque)
    del source
    image = _in_srgb(image, profile)
    image.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(image, in_place=True)
    image.info.clear()
    return image, original[::-1] if orientation > 4 else original


def as_webp(image: Image.Image) -> bytes:
    image.save(file := BytesIO(), "WEBP", quality=85)
    return file.getvalue()


def as_jpeg(image: Image.Image) -> bytes:
    """Without subsampling, each block of 8 pixels is coded alone, and holds nothing of the next."""
    image.save(file := BytesIO(), "JPEG", quality=85, subsampling="4:4:4")
    return file.getvalue()


def fogged(tile: bytes, revealed: bytes | None, reduction: int, cell: int) -> bytes:
    """`revealed` is a square of cells, one byte each. Reducing first would smear the fog's edge."""
    image: Image.Image = Image.open(BytesIO(tile), formats=["JPEG"])
    if revealed is not None:
        side = math.isqrt(len(revealed))
        cells = Image.frombytes("1", (side, side), revealed, "raw", "1;8")
        mask = cells.resize((side * cell, side * cell), Image.Resampling.NEAREST)
        fog = Image.new("RGB", image.size, FOG)
        image = Image.composite(image, fog, mask.crop((0, 0, *image.size)))
    return as_jpeg(image.reduce(reduction))


def is_within(file: bytes, format: str, side: int) -> bool:
    try:
        image = Image.open(BytesIO(file), formats=[format])
        if fits := max(image.size) <= side:
            image.draft(None, (1, 1))
            image.load()
    except (OSError, SyntaxError, ValueError, EOFError):
        return False
    return fits


def _load(file: bytes, fit: Callable[[Size], Size]) -> tuple[Image.Image, Size]:
    try:
        image = Image.open(stream := BytesIO(file), formats=FORMATS)
        width, height = original = image.size
        if width * height > limits.PICTURE_MEGAPIXELS * 10**6:
            size = f"{width} × {height}"
            raise TooLarge("picture.too-many-pixels", size=size, limit=limits.PICTURE_MEGAPIXELS)
        # Decoding would take seconds to reach the end that is not there.
        if image.format in END_MARKS and file.find(END_MARKS[image.format], stream.tell()) < 0:
            raise Invalid("picture.truncated")
        image.draft(None, fit(original))
        image.load()
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        if "MAX_TEXT" in str(error):  # Pillow has no class for it.
            raise TooLarge("picture.too-much-metadata", limit=METADATA_MEGABYTES) from None
        raise Invalid("picture.truncated") from None
    return image, original


def _orientation(image: Image.Image) -> int:
    """Broken metadata is no reason to refuse a picture."""
    with suppress(Exception):
        if 1 <= (found := int(image.getexif()[ExifTags.Base.Orientation])) <= 8:
            return found
    return 1


def _resized(source: Image.Image, size: Size, opaque: bool) -> Image.Image:
    """In bands, because converting or scaling a huge picture whole takes as much memory again."""
    width, height = size
    step = source.height / height
    margin = math.ceil(3 * max(step, 1))  # As far as the filter reaches.
    result = Image.new(_plain(source.crop((0, 0, 1, 1)), opaque).mode, size)
    for top in range(0, height, BAND):
        rows = min(BAND, height - top)
        start, end = top * step, min((top + rows) * step, source.height)
        first, last = max(0, int(start) - margin), min(source.height, math.ceil(end) + margin)
        band = _plain(source.crop((0, first, source.width, last)), opaque)
        box = (0, start - first, source.width, end - first)
        result.paste(band.resize((width, rows), Image.Resampling.LANCZOS, box), (0, top))
    return result


def _plain(image: Image.Image, opaque: bool) -> Image.Image:
    """As RGB, RGBA or CMYK."""
    if image.mode.startswith("I"):
        # Converting would clip 16 bits to 8, and leave a white picture.
        return image.point(lambda level: level / 257).convert("L").convert("RGB")
    if not image.has_transparency_data:
        return image if image.mode in ("RGB", "CMYK") else image.convert("RGB")
    image = image.convert("RGBA")
    if not opaque:
        return image
    paper = Image.new("RGB", image.size, PAPER)
    paper.paste(image, mask=image)
    return paper


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """The profile goes with the metadata, so its colours are worked in. A bad one is ignored."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
    return image if image.mode == mode else image.convert(mode)
