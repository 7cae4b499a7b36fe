"""Picking games, listing them and reading their rules."""
