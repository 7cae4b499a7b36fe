"""Picking games and planning a night. Plain Python: no Django, no database."""
