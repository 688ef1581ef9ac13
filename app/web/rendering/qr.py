"""A link as a QR code."""

from markupsafe import Markup


def qr_code(link: str, title: str | None = None) -> Markup:
    """An `<svg class="qr">` for CSS to size. Dark on white in both themes, as cameras expect."""
    import segno  # Not at launch: an idle server has no use for its megabytes.

    svg = segno.make_qr(link, error="m").svg_inline(
        dark="#000", light="#fff", omitsize=True, svgclass="qr", lineclass=None, title=title
    )
    return Markup(svg)
