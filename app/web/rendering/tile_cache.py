"""A map's tiles as a seat may see them, drawn on request and kept for the next who asks."""

from collections import OrderedDict

from anyio import CapacityLimiter, to_thread

from app.formats.pictures.encoding import tile_name
from app.live.picture_store import PictureStore
from app.world.geometry.fog import CELL, Tile, cells_of
from app.world.picture import TILE

CACHE_BYTES = 32 * 2**20
THREADS = 2

Key = tuple[str, Tile, str | None, int]
"""A picture, one of its tiles, the fog's mask if there is any, and a size."""


class TileCache:
    """Use it from the event loop only."""

    def __init__(self, capacity: int = CACHE_BYTES) -> None:
        self._kept: OrderedDict[Key, bytes] = OrderedDict()
        self._room_left = capacity
        self._threads = CapacityLimiter(THREADS)

    async def get(self, picture_store: PictureStore, key: Key) -> bytes:
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        content = await to_thread.run_sync(_draw, picture_store, *key, limiter=self._threads)
        if key not in self._kept:
            self._kept[key] = content
            self._room_left -= len(content)
        while self._room_left < 0:
            self._room_left += len(self._kept.popitem(last=False)[1])
        return content


def _draw(
    picture_store: PictureStore, picture: str, tile: Tile, mask: str | None, size: int
) -> bytes:
    stored = picture_store.read(picture, tile_name(*tile))
    revealed = None if mask is None or cells_of(mask).all() else cells_of(mask).tobytes()
    if revealed is None and size == TILE:
        return stored
    from app.formats.pictures import pixels

    return pixels.fogged(stored, revealed, TILE // size, CELL)
