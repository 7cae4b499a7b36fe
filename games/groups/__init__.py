"""Remembered people: a family, class or club that plays together again and again."""
