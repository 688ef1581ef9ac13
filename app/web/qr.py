"""A link as a QR code."""

import segno
from markupsafe import Markup


def qr_code(link: str, title: str | None = None) -> Markup:
    """An `<svg class="qr">` for CSS to size. Dark on white in both themes, as cameras expect."""
    svg = segno.make_qr(link, error="m").svg_inline(
        dark="#000", light="#fff", omitsize=True, svgclass="qr", lineclass=None, title=title
    )
    return Markup(svg)
