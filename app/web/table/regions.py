"""The regions of the table page, and what each has to be drawn again for."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from app.games import GAMES
from app.web.page.page import Page
from app.world.caching.state import derived_value
from app.world.campaign import ENTITIES, Campaign
from app.world.scene import Token

EVERYTHING = (*ENTITIES, "bearings", "focus", "online")
PLAY = tuple(name for name in EVERYTHING if name not in ("tokens", "walls", "doors", "drawings"))
"""Fog is part of it: it decides whom a player knows of. Of the tokens, only their bearings are."""
RULES = (*PLAY, "walls", "doors")
"""For what shows offers, since a rule may ask what stands in the way."""
SCENE = ("setups", "scenes", "fogs", "focus")
"""Which scene is on the board, and how much of it shows."""
SVG = "<svg>{}</svg>"


@dataclass(frozen=True, eq=False)
class Region:
    """A template whose root element has this id."""

    id: str
    template: str
    reads: tuple[str, ...] = EVERYTHING
    wrapper: str = "{}"
    is_shut: Callable[[Page], bool] = lambda _page: False
    """While it is, it shows nothing, and is not drawn again."""

    @property
    def carrier(self) -> str:
        """An element that can hold any of its parts."""
        return "g" if self.wrapper == SVG else "template"


PIECES = Region("pieces", "board/layers/pieces.html", (*RULES, "tokens"), SVG)
REGIONS = (
    Region(
        "top",
        "table/regions/top.html",
        ("setups", "seats", "claims", "characters", "pauses", "calls", "notes", "focus"),
    ),
    Region("cue", "table/regions/cue.html", PLAY),
    Region("vitals", "table/regions/vitals.html", PLAY),
    Region("order", "table/regions/order.html", RULES),
    Region("picture", "board/layers/picture.html", SCENE, SVG),
    Region("ground", "board/layers/ground.html", (*SCENE, "zones"), SVG),
    Region("fog", "board/layers/fog.html", SCENE, SVG),
    Region("walls", "board/layers/walls.html", (*SCENE, "walls"), SVG),
    Region("doors", "board/layers/doors.html", (*SCENE, "doors"), SVG),
    Region("marks", "board/layers/marks.html", (*SCENE, "drawings"), SVG),
    Region("reach", "board/layers/movement_range.html", RULES, SVG),
    Region(
        "signals",
        "board/layers/signals.html",
        (*RULES, "tokens", "signals"),
        SVG,
        lambda page: not page.has_signals,
    ),
    PIECES,
    Region("panel", "table/regions/panel.html", (*RULES, "told")),
    Region("aside", "table/regions/aside.html", PLAY),
    Region("bar", "table/bar/bar.html", RULES),
    Region(
        "pane",
        "table/regions/pane.html",
        is_shut=lambda page: page.focus.tab in ("table", "journal"),
    ),
    Region("latest", "journal/latest.html", ("told",)),
    Region("listeners", "journal/listeners.html", ("seats", "characters", "chat")),
    Region(
        "dice-tray",
        "journal/tray.html",
        (*PLAY, "chat"),
        is_shut=lambda page: not (page.focus.tray or page.focus.typed),
    ),
    Region(
        "outcome",
        "cards/outcome.html",
        ("told", "focus"),
        is_shut=lambda page: page.focus.tab != "cards",
    ),
    Region(
        "drawer",
        "table/regions/drawer.html",
        (*EVERYTHING, "seq", "invite", "storage"),
        is_shut=lambda page: not page.drawer,
    ),
)


@derived_value
def bearings(campaign: Campaign) -> dict[str, Hashable]:
    """What the tokens mean to the rules, the fog and the page. Most moves leave it as it is."""
    game = GAMES[campaign.setup.game]

    def of(token: Token) -> Hashable:
        zone, is_fogged = (
            campaign.zone_of(token.character),
            campaign.is_fogged(token.scene, token.point),
        )
        place = token.point if is_fogged else game.map.position_key(campaign, token)
        return token.scene, token.size, zone and zone.id, is_fogged, place

    return {id: of(token) for id, token in campaign.tokens.items()}
