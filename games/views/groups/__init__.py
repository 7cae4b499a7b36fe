"""Remembered groups: their pages, and what they fill in elsewhere."""
