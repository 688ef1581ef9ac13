"""Whatever comes in, a plain and upright picture comes out, or the reason why not."""

import random
import struct
import zlib

import pytest
from PIL import Image, ImageChops, ImageCms

from app.formats.pictures import pixels
from app.formats.pictures.encoding import read_art, read_map
from app.world.refusal import Refusal, TooLarge
from tests.helpers.data.pictures import (
    BLUE,
    GREEN,
    RED,
    WHITE,
    is_near,
    opened,
    plain,
    quartered,
    saved,
)

PAPER = (0xE9, 0xDC, 0xBC)


def art(file):
    return opened(read_art(file).parts["whole"])


def noise(size):
    return Image.frombytes("RGB", size, random.Random(0).randbytes(size[0] * size[1] * 3))


def png_claiming_size(width, height):
    """A small PNG whose header gives that size."""
    file = plain()
    header = b"IHDR" + struct.pack(">II", width, height) + file[24:29]
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


def filled(mode, colour):
    return Image.new(mode, (40, 30), colour)


MODES = {
    "jpeg": (saved(filled("RGB", RED), "JPEG", progressive=True), RED),
    "cmyk": (saved(filled("CMYK", (35, 225, 225, 0)), "JPEG"), RED),
    "webp": (saved(filled("RGB", RED), "WEBP"), RED),
    "palette": (saved(filled("RGB", RED).quantize()), RED),
    "grey": (saved(filled("L", 90)), (90, 90, 90)),
    "one-bit": (saved(filled("1", 1)), WHITE),
    "16-bit": (saved(filled("I;16", 0x5A5A)), (90, 90, 90)),
    "animated": (
        saved(filled("RGB", RED), "GIF", save_all=True, append_images=[filled("RGB", BLUE)]),
        RED,
    ),
    "bad-profile": (saved(filled("RGB", RED), "JPEG", icc_profile=b"nonsense"), RED),
    "bad-exif": (saved(filled("RGB", RED), "JPEG", exif=b"Exif\0\0nonsense"), RED),
}


@pytest.mark.parametrize(("file", "colour"), MODES.values(), ids=MODES)
def test_every_mode_keeps_its_colour(file, colour):
    image = art(file)
    assert (image.format, image.mode, image.size) == ("WEBP", "RGB", (40, 30))
    assert is_near(image.getpixel((20, 15)), colour)


@pytest.mark.parametrize(
    "file",
    [
        saved(filled("RGBA", (*RED, 0))),
        saved(filled("LA", (9, 0))),
        saved(filled("P", 0), "GIF", transparency=0),
        saved(filled("RGB", RED), transparency=RED),
    ],
    ids=["alpha", "grey", "palette", "colour-key"],
)
def test_art_stays_transparent_and_a_map_lies_on_paper(file):
    assert art(file).getpixel((5, 5))[3] == 0
    assert is_near(opened(read_map(file).parts["0-0"]).getpixel((5, 5)), PAPER)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    ("orientation", "size", "top_left"),
    [(2, (80, 40), GREEN), (3, (80, 40), WHITE), (6, (40, 80), BLUE), (8, (40, 80), GREEN)],
)
def test_a_photo_is_turned_upright_and_loses_its_metadata(format, orientation, size, top_left):
    exif = Image.Exif()
    exif.update({0x0112: orientation, 0x013B: "12 rue des Lilas"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    picture = read_art(saved(quartered((80, 40)), format, exif=exif, icc_profile=profile))
    image = opened(picture.parts["whole"])
    assert image.size == picture.original_size == size
    assert is_near(image.getpixel((8, 8)), top_left)
    assert not {"exif", "icc_profile", "xmp"} & image.info.keys()
    assert b"Lilas" not in picture.parts["whole"]


@pytest.mark.parametrize(
    ("given", "kept", "last_tile", "its_size"),
    [
        ((100, 30), (2048, 614), "3-1", (512, 102)),
        ((2100, 520), (2100, 520), "4-1", (52, 8)),
        ((16384, 1), (8192, 1), "15-0", (512, 1)),
    ],
)
def test_a_map_is_brought_within_bounds_and_cut_in_tiles(given, kept, last_tile, its_size):
    picture = read_map(plain(size=given))
    assert picture.size == kept
    assert picture.id.endswith("-{}x{}".format(*kept))
    assert list(picture.parts)[-2:] == [last_tile, "thumbnail"]
    assert opened(picture.parts[last_tile]).size == its_size


@pytest.mark.parametrize("size", [(30, 1100), (70, 2500)])
def test_scaling_in_bands_leaves_no_seam(size):
    source = noise((50, 1777))
    banded, _ = pixels.decode(saved(source), lambda _: size)
    gap = ImageChops.difference(banded, source.resize(size, Image.Resampling.LANCZOS))
    assert max(most for _, most in gap.getextrema()) <= 1


def test_the_id_follows_the_pixels_and_not_the_file():
    same = saved(filled("RGB", RED)), saved(filled("RGB", RED), "WEBP", lossless=True)
    assert len({read_art(file).id for file in same}) == 1
    assert read_art(same[0]).id != read_art(saved(filled("RGB", BLUE))).id


REFUSED = {
    "empty": (b"", "file.empty"),
    "svg": (b'<?xml version="1.0"?>\n<svg onload="alert(1)"/>', "picture.svg"),
    "text": (b"Dear diary", "picture.unknown"),
    "tiff": (saved(filled("RGB", RED), "TIFF"), "picture.unknown"),
    "pixels": (png_claiming_size(12_500, 12_001), "picture.too-many-pixels"),
    "header": (plain()[:20], "picture.truncated"),
    **{
        f"half-a-{format}": (saved(noise((99, 99)), format)[:3000], "picture.truncated")
        for format in ("PNG", "JPEG", "WEBP", "GIF")
    },
}


@pytest.mark.parametrize(("file", "code"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_its_cause(file, code):
    with pytest.raises(Refusal) as refused:
        read_map(file)
    assert refused.value.code == code


def test_fifty_megabytes_pass_and_no_more():
    file = plain().ljust(50 * 1024 * 1024, b"\0")
    assert read_art(file).size == (64, 48)
    with pytest.raises(TooLarge, match=r"file\.too-big"):
        read_art(file + b"\0")
