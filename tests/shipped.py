"""The shipped games, read straight from their files for tests that need no database."""

from django.conf import settings

from games.catalogue.loading.files import read_catalogue
from games.models import Game

FILES = {file.slug: file for file in read_catalogue(settings.CATALOGUE_DIR)}
GAMES = {slug: Game(slug=slug, **file.values) for slug, file in FILES.items()}
