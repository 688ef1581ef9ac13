"""The bar chart of a roll's margins, on its button."""

from app.rules.odds import Odds
from app.world.caching.memo import by_identity

WIDTH, BASE, TALLEST, WIDEST = 184, 48, 44, 16
"""In the units of its `viewBox`."""


@by_identity(64)  # Every page shows the same few, and most commands leave them as they are.
def spread_paths(odds: Odds) -> dict[str, str]:
    """For each outcome, the SVG path of its bars."""
    bars = odds.by_margin()
    likeliest, step = max(chance for _, _, chance in bars), min(WIDTH / len(bars), WIDEST)
    width = step - min(3, step / 4)
    paths = dict.fromkeys(("lose", "tie", "win"), "")
    for place, (_, outcome, chance) in enumerate(bars):
        left = WIDTH / 2 + (place - len(bars) / 2) * step + 1.5
        if outcome in paths:
            height = float(-TALLEST * chance / likeliest)
            paths[outcome] += f"M{left:.1f} {BASE}v{height:.1f}h{width:.3g}V{BASE}z"
    return paths
