"""Remembered tables: their pages, and what they fill in elsewhere."""
