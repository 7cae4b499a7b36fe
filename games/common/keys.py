"""The random words in private links, and the stamps that pages poll."""

import secrets

from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

KEY_BYTES, KEY_LENGTH = 16, 22


def new_key() -> str:
    """The unguessable part of a private link."""
    return secrets.token_urlsafe(KEY_BYTES)


def key_from(secret: str) -> str:
    """A key like any other, which is the same for the same secret."""
    digest = salted_hmac("key", secret, algorithm="sha256").digest()
    return urlsafe_base64_encode(digest[:KEY_BYTES])


def new_stamp() -> str:
    """Stands for one state of a match or a night. Pages compare it with the one that they show."""
    return secrets.token_hex(6)
