"""Bring the database up to date with the game files, by slug, keeping the owner's edits."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import connections, transaction
from django.db.migrations.executor import MigrationExecutor

from games.catalogue.loading.figures import figure_fields, read_measured
from games.catalogue.loading.files import GameFile, read_catalogue
from games.catalogue.models import Game

UNMEASURED: dict[str, Any] = {"figures": {}, "skill": ""}
# Fields that only make sense together, by the name under which `Game.clean` complains.
PARTNERS = {
    "max_players": ("min_players", "max_players"),
    "sheet_rows": ("sheet", "sheet_rows"),
    "target": ("ending", "target"),
}


def sync_after_migrate(using: str, **signal: Any) -> None:
    executor = MigrationExecutor(connections[using])
    # After a partial or backward migration the tables do not match the models.
    if not executor.migration_plan(executor.loader.graph.leaf_nodes("games")):
        sync_catalogue(settings.CATALOGUE_DIR)


def sync_catalogue(folder: Path) -> None:
    files = _with_figures(read_catalogue(folder), folder)
    with transaction.atomic():
        stored = Game.objects.select_for_update().in_bulk(field_name="slug")
        for file in files:
            game = stored.get(file.slug)
            if game is None:
                _update(Game(slug=file.slug, shipped={}), file)
            elif _is_behind(game, file):
                _update(game, file)
        # Retired rather than deleted, because nights and matches may name them.
        dropped = Game.objects.filter(shipped__isnull=False, retired=False)
        dropped.exclude(slug__in=[file.slug for file in files]).update(retired=True)
        Game.objects.follow_twins()
        _index_again()


def _index_again() -> None:
    """A release may search differently, in games that it has not changed."""
    for game in Game.objects.prefetch_related("variations"):
        if (text := game.searchable_text()) != game.search_index:
            Game.objects.filter(pk=game.pk).update(search_index=text)


def _with_figures(files: list[GameFile], folder: Path) -> list[GameFile]:
    figures = figure_fields(files, read_measured(folder))
    return [
        replace(file, values=file.values | figures.get(file.slug, UNMEASURED)) for file in files
    ]


def _is_behind(game: Game, file: GameFile) -> bool:
    """Whether the file has something new for this game. An owner's own game is left alone."""
    if game.shipped is None:
        return False
    return game.retired or game.shipped != _record(file)


def _record(file: GameFile) -> dict[str, Any]:
    return {**file.values, "variations": file.variations, "target_lines": file.target_lines}


def _update(game: Game, file: GameFile) -> None:
    _merge(game, file.values)
    game.shipped = _record(file)
    game.reword_for_target(file.values["target"])
    game.clashes = [name for name in game.edited_fields if name in game.clashes]
    game.retired = False
    game.save()
    game.variations.exclude(slug__in=[values["slug"] for values in file.variations]).delete()
    for position, values in enumerate(file.variations):
        game.variations.update_or_create(
            slug=values["slug"], defaults={**values, "position": position}
        )
    if file.variations:
        game.save()  # the search index holds their names


def _merge(game: Game, values: dict[str, Any]) -> None:
    """Take each new value that the owner had not edited, and note where both have changed."""
    last_shipped = game.shipped or {}
    before = {name: getattr(game, name) for name in values}
    edited = game.edited_fields
    for name, value in values.items():
        if name not in edited:
            setattr(game, name, value)
        elif value != last_shipped[name]:
            game.clashes = [*game.clashes, name]
    try:
        game.clean()
    except ValidationError as error:
        # Such as their "5 players or more" with a new "4 at most": both stay as they were.
        for problem in error.message_dict:
            for name in PARTNERS[problem]:
                setattr(game, name, before[name])
                game.clashes = [*game.clashes, name]
