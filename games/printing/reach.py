"""Whether a link that is handed out can work on someone else's phone."""

from ipaddress import ip_address
from urllib.parse import urlsplit


def is_local(link: str) -> bool:
    """Whether it names whichever device opens it, as localhost, 127.0.0.1 and 0.0.0.0 do."""
    host = (urlsplit(link).hostname or "").rstrip(".")
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
