"""Keeps one open page up to date, by sending the parts of it that have changed."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from app.live.relay import Channel
from app.live.room import Room
from app.web.chat.follower import Follower
from app.web.parts import Part, cut, swapped, swaps
from app.web.site import language_of, site_of
from app.web.table.focus import Focus
from app.web.table.page import Page
from app.world.campaign import ENTITIES

EVERYTHING = (*ENTITIES, "focus", "online")
PLAY = tuple(name for name in EVERYTHING if name not in ("walls", "doors", "drawings"))
"""Fog is part of it: it decides whom a player knows of."""
RULES = (*PLAY, "walls", "doors")
"""For what shows offers, since a rule may ask what stands in the way."""
SCENE = ("setups", "scenes", "fogs", "focus")
"""Which scene is on the board, and how much of it shows."""


@dataclass(frozen=True)
class Region:
    """A template whose root element has this id, and what it has to be drawn again for."""

    id: str
    template: str
    reads: tuple[str, ...] = EVERYTHING
    wrapper: str = "{}"

    @property
    def carrier(self) -> str:
        """An element that can hold any of its parts."""
        return "g" if "<svg" in self.wrapper else "template"


REGIONS = (
    Region(
        "top",
        "table/top.html",
        ("setups", "seats", "claims", "characters", "pauses", "calls", "notes", "focus"),
    ),
    Region("cue", "night/cue.html", PLAY),
    Region("vitals", "table/vitals.html", PLAY),
    Region("order", "table/order.html", RULES),
    Region("picture", "board/picture.html", SCENE, "<svg>{}</svg>"),
    Region("ground", "board/ground.html", (*SCENE, "zones"), "<svg>{}</svg>"),
    Region("fog", "board/fog.html", SCENE, "<svg>{}</svg>"),
    Region("walls", "board/walls.html", (*SCENE, "walls"), "<svg>{}</svg>"),
    Region("doors", "board/doors.html", (*SCENE, "doors"), "<svg>{}</svg>"),
    Region("marks", "board/marks_layer.html", (*SCENE, "drawings"), "<svg>{}</svg>"),
    Region("reach", "board/reach.html", RULES, "<svg>{}</svg>"),
    Region("signals", "board/signals.html", (*RULES, "signals"), "<svg>{}</svg>"),
    Region("pieces", "board/pieces.html", PLAY, "<svg>{}</svg>"),
    Region("panel", "table/panel.html", RULES),
    Region("aside", "table/aside.html", PLAY),
    Region("bar", "table/bar.html", RULES),
    Region("pane", "table/pane.html"),
    Region("latest", "table/latest.html", ("seq",)),
    Region("listeners", "table/listeners.html", ("seats", "characters", "chat")),
    Region(
        "dice-tray",
        "chat/tray.html",
        ("setups", "characters", "effects", "cards", "saved_rolls", "chat"),
    ),
    Region("outcome", "cards/outcome.html", ("seq", "focus")),
    Region("drawer", "table/drawer.html", (*EVERYTHING, "seq", "invite", "storage")),
)


class Screen:
    """It starts out knowing nothing of the page, so what happened during a gap is never missed."""

    def __init__(
        self, connection: HTTPConnection, room: Room, seat: str, channel: Channel, after: int
    ) -> None:
        self.focus, self.channel = Focus.read(dict(connection.query_params)), channel
        self._connection, self._room, self._seat = connection, room, seat
        self._feed = Follower(room, after, self._render)
        self._seen: dict[str, object] = {}
        self._sent: dict[str, Part] = {}

    @property
    def page(self) -> Page:
        """Raises `Unknown` if the seat is gone."""
        return Page(self._connection, self._room, self._room.seat(self._seat), self.focus)

    def news(self) -> str:
        """The fragments that bring the page up to now. Raises `Unknown` if the seat is gone."""
        room, page = self._room, self.page
        now: dict[str, object] = {name: room.campaign.collection(name) for name in ENTITIES}
        now |= {"seq": room.campaign.seq, "invite": (room.invite, page.tunnel)}
        now["storage"] = room.head.picture_bytes, room.head.megabytes
        now["chat"], now["focus"] = self.focus.split()
        now |= {"online": room.presence.online, "signals": room.relay.signals}
        changed = {name for name, value in now.items() if not _same(self._seen.get(name), value)}
        regions = (each for each in REGIONS if not (page.view.game.solo and each.id == "order"))
        stale = (region for region in regions if changed.intersection(region.reads))
        fragments = "".join(
            (*(self._region(page, region) for region in stale), self._feed.news(page))
        )
        self._seen = now
        return fragments and fragments + swapped("seq", self._render("table/seq.html", page))

    def _region(self, page: Page, region: Region) -> str:
        before = self._sent.get(region.id)
        now = cut(region.id, lambda: self._render(region.template, page), before)
        self._sent[region.id] = now
        fragments = "".join(swaps(before, now, region.carrier))
        return fragments and region.wrapper.format(fragments)

    def _render(self, template: str, page: Page, **context: object) -> str:
        templates, language = site_of(self._connection).templates, language_of(self._connection)
        return templates.render(
            language, template, page=page, channel=self.channel, **context
        ).strip()


def _same(before: object, now: object) -> bool:
    """Collections are replaced rather than edited, so identity spares comparing them."""
    return before is now or (not isinstance(now, dict) and before == now)
