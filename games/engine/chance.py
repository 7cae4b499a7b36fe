"""The one source of chance for rolls, picks and plans. Tests put a seeded one in its place."""

from random import Random, SystemRandom

SOURCE: Random = SystemRandom()


def new_chance() -> Random:
    """For work that draws many numbers, which the system's own generator is slow to give."""
    return Random(SOURCE.getrandbits(128))
