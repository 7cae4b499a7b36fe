"""Whoever has the link to a night, a match or a group can change it, so no log may hold one."""

import logging
import re

# Even a mistyped or cut-off key gives most of itself away. Source files' names are left alone.
IN_ADDRESS = re.compile(
    r"((?:nights|matches|groups)(?:/|%2F|%252F)+)(?!\w+\.(?:py|html)\b)[\w%-]{12,}", re.IGNORECASE
)
# As secrets.token_urlsafe(16) makes them: an error may quote a key without its address.
ALONE = re.compile(r"(?<![\w-])(?![a-z_]{22})[\w-]{21}[AQgw](?![\w-])", re.ASCII)


class DiscreetFormatter(logging.Formatter):
    """Masks the finished text, so that arguments and tracebacks are covered too."""

    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        if record.name.startswith("django.security."):
            record.exc_info = None  # a refused request is not a fault in the code
        text = IN_ADDRESS.sub(r"\1[key]", super().format(record))
        return ALONE.sub("[key]", text)
