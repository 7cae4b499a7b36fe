"""The rules as code, in nothing but the standard library.

A game is an ordinary function that asks a `Table` for rolls and choices and returns its winners.
Start with rules/fifty.py and rules/pig.py, then table.py and match.py.
"""
