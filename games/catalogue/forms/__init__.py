"""Filters, game keys and rolls, as people type them."""
