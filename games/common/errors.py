class StaleError(Exception):
    """A night or a match has changed since the page that asked was drawn."""
