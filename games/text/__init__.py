"""Searching, fuzzy matching and reading lists of names. Plain Python: no Django, no database."""
