import secrets


def new_key() -> str:
    """The unguessable part of a private link."""
    return secrets.token_urlsafe(16)


def new_stamp() -> str:
    """Stands for one state of a match or a night. Pages compare it with the one that they show."""
    return secrets.token_hex(6)
