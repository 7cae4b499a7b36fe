"""What would stop opening if a game were deleted."""

import re

from django.apps import apps
from django.db import models

from games.engine.words import counted
from games.models import Game, Variation


def uses_of(game: Game) -> list[str]:
    """Such as "2 nights": the rows that point at this game, or hold its slug or one of its keys."""
    tables = set(apps.get_app_config("games").get_models()) - {Game, Variation}
    return sorted(
        counted(count, str(table._meta.verbose_name), str(table._meta.verbose_name_plural))
        for table in tables
        if (count := table._default_manager.filter(_naming(game, table)).count())
    )


def _naming(game: Game, table: type[models.Model]) -> models.Q:
    slug = rf'(^|[",]){re.escape(game.slug)}($|[",:])'
    naming = models.Q(pk__in=[])
    for field in table._meta.fields:
        if field.related_model is Game:
            naming |= models.Q((field.name, game))
        elif isinstance(field, models.JSONField | models.CharField):
            naming |= models.Q((f"{field.name}__regex", slug))
    return naming
