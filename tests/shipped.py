"""The shipped games, read straight from their files for tests that need no database."""

from django.conf import settings

from games.catalogue.loading.files import read_catalogue
from games.catalogue.variations import usual_value
from games.models import Game, Variation

FILES = {file.slug: file for file in read_catalogue(settings.CATALOGUE_DIR)}
GAMES = {slug: Game(slug=slug, **file.values) for slug, file in FILES.items()}


def variations_of(slug):
    """From a game's file. One that takes a number has its listed one, or else a limit."""

    def at_a_limit(row):
        limits = {row.takes.least, row.takes.most} - {usual_value(GAMES[slug], row)}
        return row.at(min(limits))

    rows = [Variation(**values) for values in FILES[slug].variations]
    return [row.as_listed or at_a_limit(row) for row in rows]
