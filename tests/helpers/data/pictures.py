"""Small pictures and maps, made on the spot."""

import base64
import json
from io import BytesIO

from PIL import Image

RED, GREEN, BLUE, WHITE = (220, 30, 30), (30, 180, 60), (30, 60, 220), (255, 255, 255)


def saved(image, format="PNG", **options):
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()


def opened(content):
    return Image.open(BytesIO(content))


def plain(colour=RED, size=(64, 48)):
    return saved(Image.new("RGB", size, colour))


def quartered(size):
    """Red, green, blue and white, in reading order."""
    corners = Image.frombytes("RGB", (2, 2), bytes((*RED, *GREEN, *BLUE, *WHITE)))
    return corners.resize(size, Image.Resampling.NEAREST)


def is_near(colour, expected, by=8):
    return all(abs(one - other) <= by for one, other in zip(colour, expected, strict=True))


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def universal_vtt(**changes):
    """Universal VTT: 8 squares by 4, cut from a bigger map at (2, 1). None takes a key out."""
    origin, size = points((2, 1), (8, 4))
    map_file = {
        "format": 0.3,
        "resolution": {"map_origin": origin, "map_size": size, "pixels_per_grid": 20},
        "line_of_sight": [
            points((3, 2), (6.359375, 2), (6.359375, 4)),
            points((0, 3), (20, 3)),  # Right across, with both ends outside.
            points((30, 30), (31, 30)),
        ],
        "objects_line_of_sight": [points((8, 2), (9, 2), (9, 2.5))],
        "portals": [
            {"bounds": points((4, 4), (5, 4)), "closed": True},
            {"bounds": points((7, 4), (8, 4)), "closed": False},
            {"bounds": points((40, 4), (41, 4)), "closed": True},
        ],
        "lights": [{"position": origin, "range": 5}],
        "image": base64.b64encode(saved(quartered((160, 80)))).decode(),
    }
    return json.dumps({key: v for key, v in (map_file | changes).items() if v is not None}).encode()


UNIVERSAL_VTT_WALLS = [
    [1, 1, 4.359375, 1], [4.359375, 1, 4.359375, 3], [-2, 2, 18, 2],
    [6, 1, 7, 1], [7, 1, 7, 1.5], [7, 1.5, 6, 1],
]  # fmt: skip
