"""How much of each thing a server takes, all well above real play. docs/limits.md lists them."""

from typing import NamedTuple

MEGABYTE = 2**20

# One request, or one message of a socket

BODY_BYTES = 1_000_000
HEADER_BYTES = 131_072
SILENT_SECONDS = 60
"""In the middle of a request."""
FRAME_BYTES = 65_536
SIGNAL_LENGTH = 4096
NESTING = 32
KEY_LENGTH = 255

# Text

NAME_LENGTH = 80
PROSE_LENGTH = 4000
NOTE_LENGTH = 20_000

# Files

PICTURE_MEGABYTES = 50
PICTURE_MEGAPIXELS = 150
PLAN_MEGABYTES = 80
"""The largest picture in base64, and its walls."""
SPREADSHEET_MEGABYTES = 10
IMPORTED_ROWS = 20_000
ARCHIVE_MEGABYTES = 5000
"""Zipped or not. No campaign can be larger."""
STATE_MEGABYTES = 100
"""Of an archive's state, and of any one entry of its journal: each is read whole."""

# One campaign

STORAGE_MEGABYTES = 4000
PICTURES_SHARE = 0.9
"""Of its storage, so that a campaign full of pictures can still be played."""
PEOPLE = 100
SEATS = 2000
"""Removed ones included: the journal still names them."""
CLAIMS = 50
CAST = 500
CHARACTERS = 25_000
DESIGNS = 50_000
CARDS = 50_000
PILES = 1000
EFFECTS = 5000
SCENES = 1000
ZONES = 10_000
ENCOUNTERS = 1000
ROLL_TABLES = 1000
PINS = 50
SCRAPS = 100
"""In each seat's bin. The oldest makes way."""

# One scene

WALLS = 10_000
DOORS = 500
DRAWINGS = 300

# One seat

NOTES = 300
SAVED_ROLLS = 30
LINKS = 1000

# Sockets

SEAT_SOCKETS = 20
TABLE_SOCKETS = 200
SERVER_SOCKETS = 5000
READER_SECONDS = 10
"""A client that takes nothing for this long is dropped."""


class Rate(NamedTuple):
    """`burst` at once, which comes back at `per_minute`."""

    name: str
    burst: int
    per_minute: float


SEAT_REQUESTS = Rate("seat", 600, 1200)
TABLE_REQUESTS = Rate("table", 2000, 3000)
PICTURE_REQUESTS = Rate("pictures", 3000, 6000)
SOCKET_MESSAGES = Rate("messages", 400, 1800)
FILES = Rate("files", 100, 10)
VISITS = Rate("visits", 600, 600)
ARRIVALS = Rate("arrivals", 200, 20)
NEW_CAMPAIGNS = Rate("campaigns", 10, 0.1)
WRONG_KEYS = Rate("keys", 100, 30)
