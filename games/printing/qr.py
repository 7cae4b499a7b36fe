from io import BytesIO

import segno
from django.utils.safestring import SafeString, mark_safe


def qr_code(link: str) -> SafeString:
    """An SVG of the guests' link, which serves as a file or within a page."""
    drawing = BytesIO()
    segno.make_qr(link, error="m").save(
        drawing,
        kind="svg",
        xmldecl=False,
        omitsize=True,
        light="#fff",
        svgclass="qr",
        lineclass=None,
        title="QR code",
    )
    return mark_safe(drawing.getvalue().decode())
