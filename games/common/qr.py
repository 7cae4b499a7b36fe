"""QR codes, and whether the link in one can work on someone else's phone."""

from io import BytesIO
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from django.utils.safestring import SafeString, mark_safe


def qr_code(link: str) -> SafeString:
    """An SVG of a link, which serves as a file or within a page."""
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


def is_local(link: str) -> bool:
    """Whether it names whichever device opens it, as localhost, 127.0.0.1 and 0.0.0.0 do."""
    host = (urlsplit(link).hostname or "").rstrip(".")
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
