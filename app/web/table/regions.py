"""The regions of the table page. Each is drawn again when something that it read has changed."""

from dataclasses import dataclass

SVG = "<svg>{}</svg>"


@dataclass(frozen=True, eq=False)
class Region:
    """A template whose root element has this id."""

    id: str
    template: str
    wrapper: str = "{}"
    by_position_key: bool = False
    """It shows what the rules make of the tokens' positions, and never a position itself."""
    in_solo: bool = True

    @property
    def carrier(self) -> str:
        """An element that can hold any of its parts."""
        return "g" if self.wrapper == SVG else "template"


PIECES = Region("pieces", "board/layers/pieces.html", SVG)

REGIONS = (
    Region("top", "table/regions/top.html", by_position_key=True),
    Region("cue", "table/regions/cue.html", by_position_key=True),
    Region("vitals", "table/regions/vitals.html", by_position_key=True),
    Region("order", "table/regions/order.html", by_position_key=True, in_solo=False),
    Region("picture", "board/layers/picture.html", SVG),
    Region("ground", "board/layers/ground.html", SVG),
    Region("shade", "board/layers/shade.html", SVG),
    Region("lamps", "board/layers/lamps.html", SVG),
    Region("fog", "board/layers/fog.html", SVG),
    Region("walls", "board/layers/walls.html", SVG),
    Region("leaves", "board/layers/leaves.html", SVG),
    Region("doors", "board/layers/doors.html", SVG),
    Region("features", "board/layers/features.html", SVG),
    Region("entryways", "board/features/entryways.html"),
    Region("marks", "board/layers/marks.html", SVG),
    Region("area", "board/layers/area.html", SVG),
    Region("victims", "board/layers/victims.html", SVG),
    Region("reach", "board/layers/movement_range.html", SVG, by_position_key=True),
    Region("way", "board/layers/way.html", SVG),
    Region("signals", "board/layers/signals.html", SVG),
    PIECES,
    Region("panel", "table/regions/panel.html", by_position_key=True),
    Region("aside", "table/regions/aside.html", by_position_key=True),
    Region("bar", "table/bar/bar.html", by_position_key=True),
    Region("walk-bar", "table/bar/walk.html"),
    Region("aim-bar", "table/bar/aim.html"),
    Region("pane", "table/regions/pane.html"),
    Region("latest", "journal/latest.html"),
    Region("listeners", "journal/listeners.html"),
    Region("dice-tray", "journal/tray.html", by_position_key=True),
    Region("outcome", "cards/outcome.html"),
    Region("token-menu", "board/token_menu.html"),
    Region("drawer", "table/regions/drawer.html"),
)

IN_GAME_WINDOW = (
    Region("window", "table/regions/window.html", by_position_key=True),
    *(region for region in REGIONS if region.id in ("top", "cue", "drawer")),
)
"""The others are out of sight there."""
