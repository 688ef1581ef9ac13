"""The word in which a message counts a length."""

from app.world.campaign import Campaign
from app.world.scene import Layout
from app.world.text import Text


def squares_word(campaign: Campaign, n: int) -> Text:
    """For that many: "squares", or "hexes" while the table is on hexagons."""
    on_hexagons = campaign.scene is not None and campaign.scene.layout is Layout.HEX
    return Text("length.hexes" if on_hexagons else "length.squares", n=n)
