"""What the regions of one page have read, and which of those reads no longer hold."""

from collections.abc import Callable, Hashable, Iterable
from functools import cache
from operator import attrgetter

from app.games import GAMES
from app.web.page.page import Page
from app.web.table.regions import Region
from app.world.caching.state import derived_value
from app.world.campaign import Campaign
from app.world.scene import Token

TOKENS = "view.campaign.tokens"
POSITION_KEYS = "position keys"
"""Stands for `TOKENS`, in the reads of a region that goes `by_position_key`."""


class Reads:
    """A read is a path from the page, as `Page.recording` notes it."""

    def __init__(self) -> None:
        self._by_region: dict[Region, set[str]] = {}
        self._seen: dict[str, object] = {}

    def of(self, region: Region) -> set[str]:
        return self._by_region.get(region, set())

    def has_changed(self, page: Page, path: str) -> bool:
        return path in self._seen and _getter(path)(page) != self._seen[path]

    def catch_up(self, page: Page) -> set[str]:
        """The paths whose value has changed since the last call."""
        changed = set()
        for path, seen in self._seen.items():
            if (now := _getter(path)(page)) is not seen:
                self._seen[path] = now
                if now != seen:
                    changed.add(path)
        return changed

    def stale(self, regions: Iterable[Region], changed: set[str]) -> list[Region]:
        known = self._by_region
        return [each for each in regions if each not in known or changed & known[each]]

    def note(self, region: Region, paths: set[str], page: Page) -> None:
        """What the region has just read of that page. What none reads is no longer looked at."""
        if region.by_position_key and TOKENS in paths:
            paths = paths - {TOKENS} | {POSITION_KEYS}
        dropped, self._by_region[region] = self.of(region) - paths, paths
        for path in paths.difference(self._seen):
            self._seen[path] = _getter(path)(page)
        for path in dropped:
            if not any(path in read for read in self._by_region.values()):
                del self._seen[path]

    def forget(self, region: Region) -> None:
        self._by_region.pop(region, None)


@cache
def _getter(path: str) -> Callable[[Page], object]:
    return _known_positions if path == POSITION_KEYS else attrgetter(path)


def _known_positions(page: Page) -> object:
    """The keys are worked out once for all seats. Those of unseen tokens must change no push."""
    keys = _position_keys(page.live.now.campaign)
    return keys if page.is_gm else {id: keys[id] for id in page.campaign.tokens}


@derived_value
def _position_keys(campaign: Campaign) -> dict[str, Hashable]:
    """What the tokens mean to the rules, the fog and the page. Most moves leave it as it is."""
    game, zones, unseen = GAMES[campaign.setup.game], campaign.zone_ids, campaign.unseen

    def of(token: Token) -> Hashable:
        is_fogged = campaign.is_fogged(token.scene, token.point)
        key = token.point if is_fogged else game.map.position_key(campaign, token)
        return token.scene, token.size, zones.get(token.character), token.character in unseen, key

    return {id: of(token) for id, token in campaign.tokens.items()}
