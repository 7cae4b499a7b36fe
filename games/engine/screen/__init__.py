"""Play on screen: when to wait for a tap, and how a choice becomes buttons."""
