"""How much of each thing a server takes, all well above real play. docs/limits.md lists them."""

from typing import Final, NamedTuple

MEGABYTE: Final = 2**20

# One request, or one message of a socket

BODY_BYTES: Final = 1_000_000
HEADER_BYTES: Final = 131_072
ADDRESS_BYTES: Final = 65_535
"""The longest that httptools parses."""
SILENT_SECONDS: Final = 60
"""In the middle of a request."""
IDLE_SECONDS: Final = 130
"""Between requests. A proxy must give up first, or it may send one as the connection closes."""
IDLE_CONNECTIONS: Final = 4000
"""The longest silent makes way. With the sockets, they fit in the files that a server asks for."""
FRAME_BYTES: Final = 65_536
SIGNAL_LENGTH: Final = 4096
NESTING: Final = 32
FAULTS: Final = 50_000
"""Wrong values in one body, beyond which its refusal names none."""
KEY_LENGTH: Final = 255
OFFERED_PAIRS: Final = 40_000
"""To list all a seat's offers at once: its characters, times those that they could aim at."""

# Text

NAME_LENGTH: Final = 80
PROSE_LENGTH: Final = 4000
NOTE_LENGTH: Final = 20_000

# Files

PICTURE_MEGABYTES: Final = 50
PICTURE_MEGAPIXELS: Final = 150
PLAN_MEGABYTES: Final = 80
"""The largest picture in base64, and its walls."""
SPREADSHEET_MEGABYTES: Final = 10
WORKBOOK_MEGABYTES: Final = 200
"""A spreadsheet, once unzipped."""
GAME_FILE_MEGABYTES: Final = 1
IMPORTED_ROWS: Final = 20_000
ARCHIVE_MEGABYTES: Final = 5000
"""Zipped or not. No campaign can be larger."""
SEAT_ARCHIVE_MEGABYTES: Final = 300
WHISPER_MEGABYTES: Final = 2
"""Of a seat's archive. It holds the latest whispers that fit."""
STATE_MEGABYTES: Final = 100
"""Of an archive's state, and of any one entry of its journal: each is read whole."""

# One campaign

STORAGE_MEGABYTES: Final = 4000
PICTURES_SHARE: Final = 0.9
"""Of its storage, so that a campaign full of pictures can still be played."""
PEOPLE: Final = 100
SEATS: Final = 2000
"""Removed ones included: the journal still names them."""
CLAIMS: Final = 50
CAST: Final = 500
CHARACTERS: Final = 25_000
DESIGNS: Final = 50_000
CARDS: Final = 50_000
PILES: Final = 1000
EFFECTS: Final = 5000
SCENES: Final = 1000
ZONES: Final = 10_000
ENCOUNTERS: Final = 1000
ROLL_TABLES: Final = 1000
PINS: Final = 50
BIN_ITEMS: Final = 100
"""In each seat's bin. The oldest makes way."""

# One scene

WALLS: Final = 10_000
DOORS: Final = 500
LIGHTS: Final = 200
DRAWINGS: Final = 300
FEATURES: Final = 200

# One seat

NOTES: Final = 300
SAVED_ROLLS: Final = 30
LINKS: Final = 1000

# Sockets

SEAT_SOCKETS: Final = 20
TABLE_SOCKETS: Final = 200
SERVER_SOCKETS: Final = 5000
READER_SECONDS: Final = 10
"""A client that takes nothing for this long is dropped."""


class Rate(NamedTuple):
    """`burst` at once, which comes back at `per_minute`."""

    name: str
    burst: int
    per_minute: float


SEAT_REQUESTS: Final = Rate("seat", 600, 1200)
TABLE_REQUESTS: Final = Rate("table", 2000, 3000)
PICTURE_REQUESTS: Final = Rate("pictures", 3000, 6000)
SOCKET_MESSAGES: Final = Rate("messages", 400, 1800)
FILES: Final = Rate("files", 100, 10)
VISITS: Final = Rate("visits", 600, 600)
ARRIVALS: Final = Rate("arrivals", 200, 20)
NEW_CAMPAIGNS: Final = Rate("campaigns", 10, 0.1)
WRONG_KEYS: Final = Rate("keys", 100, 30)
