"""Pictures as today's browsers and editors save them."""

import base64

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from app.formats.pictures.encoding import read_art
from app.formats.uvtt import read_map_file
from app.world.refusal import Refusal
from tests.helpers.data.pictures import BLUE, RED, is_near, opened, quartered, saved, universal_vtt

AVIF = saved(quartered((160, 80)), "AVIF", quality=95)


def with_xmp(megabytes, compressed=True):
    info = PngInfo()
    info.add_itxt("XML:com.adobe.xmp", "<rdf:li>a</rdf:li>" * (megabytes * 2**16), zip=compressed)
    return saved(quartered((160, 80)), pnginfo=info)


FILES = {
    "avif": AVIF,
    "animated avif": saved(
        quartered((160, 80)), "AVIF", save_all=True, append_images=[Image.new("RGB", (160, 80))]
    ),
    "general avif": AVIF[:8] + b"mif1" + AVIF[12:],
    "xmp": with_xmp(3, compressed=False),
    "compressed xmp": with_xmp(3),
}


@pytest.mark.parametrize("form", FILES)
def test_it_is_art_a_map_or_the_picture_of_a_universal_vtt_file(form):
    kept = opened(read_art(FILES[form]).parts["whole"])
    assert is_near(kept.getpixel((20, 15)), RED)
    assert "xmp" not in kept.info
    for file in (FILES[form], universal_vtt(image=base64.b64encode(FILES[form]).decode())):
        assert is_near(opened(read_map_file(file).picture.parts["0-0"]).getpixel((20, 15)), RED)


def test_an_avif_is_turned_upright_and_stays_transparent():
    image, exif = quartered((80, 40)).convert("RGBA"), Image.Exif()
    image.paste((0, 0, 0, 0), (40, 20, 80, 40))
    exif[0x0112] = 6
    kept = opened(read_art(saved(image, "AVIF", exif=exif, quality=95)).parts["whole"])
    assert kept.size == (40, 80)
    assert is_near(kept.getpixel((8, 8)), (*BLUE, 255))
    assert kept.getpixel((8, 70))[3] == 0


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: AVIF[:-40], "picture.truncated"),
        (lambda: AVIF[:60], "picture.truncated"),
        (lambda: AVIF[: AVIF.index(b"mdat") + 4].ljust(len(AVIF), b"\xff"), "picture.truncated"),
        (lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + AVIF[32:], "picture.unknown"),
        (lambda: with_xmp(60), "picture.too-much-metadata"),
    ],
    ids=["cut", "header", "scrambled", "heic", "metadata"],
)
def test_a_refusal_names_its_cause(make, code):
    with pytest.raises(Refusal) as refused:
        read_art(make())
    assert refused.value.code == code
