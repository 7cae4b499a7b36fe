import secrets


def new_key() -> str:
    """The unguessable part of a private link."""
    return secrets.token_urlsafe(16)
