"""The shipped games, read straight from their files for tests that need no database."""

from django.conf import settings

from games.catalogue.loading.files import read_catalogue
from games.models import Game, Variation

FILES = {file.slug: file for file in read_catalogue(settings.CATALOGUE_DIR)}
GAMES = {slug: Game(slug=slug, **file.values) for slug, file in FILES.items()}


def variations_of(slug):
    """From a game's file. One that takes a number has its listed one, or else a low one."""
    rows = [Variation(**values) for values in FILES[slug].variations]
    return [row.as_listed or row.at(row.takes.least + row.takes.step) for row in rows]
