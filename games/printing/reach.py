"""Whether a link that is handed out can work on someone else's phone."""

from urllib.parse import urlsplit

THIS_COMPUTER = {"localhost", "127.0.0.1", "::1"}


def is_local(link: str) -> bool:
    return urlsplit(link).hostname in THIS_COMPUTER
