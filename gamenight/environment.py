"""Strict readers for settings that come from the environment."""

import os
import re
from ipaddress import ip_address

from django.core.exceptions import ImproperlyConfigured

YES = {"1", "true", "yes", "on"}
NO = {"", "0", "false", "no", "off"}
HOST = re.compile(r"(https?://)?(?P<host>\*|(\*\.)?[a-z0-9.-]+|\[[0-9a-f:.]+\])(:\d+)?/?")
SHORTEST_SECRET = 32


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def flag(name: str) -> bool:
    value = text(name).lower()
    if value not in YES | NO:
        raise ImproperlyConfigured(f"{name} must be 1 or 0, not {text(name)!r}.")
    return value in YES


def number(name: str, default: int, *, least: int = 1) -> int:
    value = text(name) or str(default)
    if not re.fullmatch(r"\d{1,12}", value) or int(value) < least:
        raise ImproperlyConfigured(
            f"{name} must be a whole number of {least} or more, not {value!r}."
        )
    return int(value)


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def host_names(name: str) -> list[str]:
    """Host names as Django matches them, without any scheme or port that was copied along."""
    hosts = []
    for word in words(name):
        found = HOST.fullmatch(word.lower())
        if not found:
            raise ImproperlyConfigured(
                f"{name} must list host names such as dice.example.org, not {word!r}."
            )
        hosts.append(found["host"].removesuffix(".").replace("*.", "."))
    return hosts


def peer(name: str) -> str:
    """One IP address, written as the server will see it, or * for any."""
    value = text(name)
    if value in {"", "*"}:
        return value
    try:
        return str(ip_address(value.strip("[]")))
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} must be one IP address such as 127.0.0.1, not {value!r}."
        ) from None


def secret(name: str) -> str:
    value = text(name)
    if 0 < len(value) < SHORTEST_SECRET:
        raise ImproperlyConfigured(
            f"{name} must be at least {SHORTEST_SECRET} characters long, not {len(value)}."
        )
    return value
