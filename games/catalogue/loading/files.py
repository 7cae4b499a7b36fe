"""Read the game files, refusing a malformed one by file and field."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.db import models

from games.catalogue.models import SENTENCES, Game, Variation
from games.catalogue.rule_text import HALF, TARGET, LinesField, with_target

Values = dict[str, Any]

GAME_FIELDS = {
    field.name: field
    for field in Game._meta.fields
    if field.editable and field.name not in {"id", "slug", "hidden", "house_rules"}
}
VARIATION_FIELDS = {
    field.name: field
    for field in Variation._meta.fields
    if field.name not in {"id", "game", "position", "hidden"}
}
# A variation changes how a game is played, never what it is called or how it is filed.
FIXED_FIELDS = {
    *("name", "other_names", "search_names", "group", "family", "variations_page"),
    *("min_players", "max_players", "players_step", "good_for_two", "for_adults", "classic"),
}
TOML_TYPES: list[tuple[type, type, str]] = [
    (LinesField, list, "a list of lines"),
    (models.JSONField, dict, "a table"),
    (models.BooleanField, bool, "true or false"),
    (models.IntegerField, int, "a whole number"),
    (models.Field, str, "text in quotes"),
]


class CatalogueError(CommandError):
    """A CommandError, so that `migrate` and `serve` print it as one line."""

    def __init__(self, slug: str, field: str, problem: str) -> None:
        super().__init__(f"{slug}.toml: {field}: {problem}")


@dataclass(frozen=True)
class GameFile:
    slug: str
    values: Values
    variations: list[Values]
    target_lines: list[str]  # its sentences that name the target, with that left open

    @property
    def head_counts(self) -> range:
        return Game(**self.values).head_counts


def read_catalogue(folder: Path) -> list[GameFile]:
    documents = {path.stem: _parse(path) for path in sorted(folder.glob("*.toml"))}
    if not documents:
        raise CommandError(f"There are no game files in {folder}.")
    listed = {slug: document.pop("variations", []) for slug, document in documents.items()}
    games = {slug: _read_game(slug, document) for slug, document in documents.items()}
    for slug, values in games.items():
        if values["variations_page"] and values["variations_page"] not in games:
            raise CatalogueError(slug, "variations_page", "No game has that slug.")
    return [
        GameFile(
            slug,
            values,
            _read_variations(slug, listed[slug], games),
            _target_lines(documents[slug]),
        )
        for slug, values in games.items()
    ]


def _parse(path: Path) -> Values:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError, OSError) as error:
        raise CatalogueError(path.stem, "not readable as UTF-8 TOML", str(error)) from error


def _read_game(slug: str, document: Values) -> Values:
    with _blaming(slug):
        _check_types(document, GAME_FIELDS)
        worded = {name: document[name] for name in SENTENCES if name in document}
        filled = {name: with_target(text, document.get("target")) for name, text in worded.items()}
        game = Game(slug=slug, **document | filled)
        game.full_clean(validate_unique=False, validate_constraints=False)
    return {name: getattr(game, name) for name in GAME_FIELDS}


def _target_lines(document: Values) -> list[str]:
    texts = [document.get(name, "") for name in SENTENCES]
    lines = [line for text in texts for line in ([text] if isinstance(text, str) else text)]
    return [line for line in lines if TARGET in line or HALF in line]


def _read_variations(slug: str, entries: Any, games: dict[str, Values]) -> list[Values]:
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise CatalogueError(slug, "variations", "Start each one with [[variations]].")
    read: dict[str, Variation] = {}
    also_for: dict[str, Any] = {}
    for position, entry in enumerate(entries, 1):
        with _blaming(slug, f"variation {entry.get('slug', position)}: "):
            suited = entry.pop("also_for", [])
            variation = _read_variation(entry, games)
            if variation.slug in read:
                raise ValidationError({"slug": "Two variations have this slug."})
            needed = read.get(variation.needs)
            if variation.needs and (not needed or needed.needs):
                raise ValidationError({"needs": "Name an earlier variation that stands alone."})
            if not set(variation.clashes) <= {str(other.get("slug")) for other in entries}:
                raise ValidationError({"clashes": "Name only this game's variations."})
            for each in _at_its_limits(variation):
                _check_patch(each, games[slug] | (needed.replace if needed else {}))
        read[variation.slug], also_for[variation.slug] = variation, suited
    new_games = {each.slug: each for each in read.values() if each.rewrites_game}
    for variation in read.values():
        with _blaming(slug, f"variation {variation.slug}: "):
            _fit_to_new_games(variation, also_for[variation.slug], new_games, games[slug])
    return [{name: getattr(each, name) for name in VARIATION_FIELDS} for each in read.values()]


def _read_variation(entry: Values, games: dict[str, Values]) -> Variation:
    _check_types(entry, VARIATION_FIELDS)
    variation = Variation(**entry)
    variation.clean_fields(exclude=["game"])
    twin = variation.same_as
    if twin:
        if twin not in games:
            raise ValidationError({"same_as": "No game has that slug."})
        if variation.replace:
            raise ValidationError({"replace": "One with `same_as` takes all from that game."})
        variation.replace = {
            name: value for name, value in games[twin].items() if name not in FIXED_FIELDS
        }
    else:
        _check_types(variation.replace, GAME_FIELDS)
    return variation


def _at_its_limits(variation: Variation) -> list[Variation]:
    try:
        number = variation.takes
    except TypeError as error:
        raise ValidationError(
            {"number": "Give a label, least and most, and no unknown key."}
        ) from error
    if number and (variation.needs or not set(number.sets) <= GAME_FIELDS.keys()):
        raise ValidationError({"number": "It can need no other variation, and set only fields."})
    return [variation.at(number.least), variation.at(number.most)] if number else [variation]


def _fit_to_new_games(
    variation: Variation, also_for: Any, new_games: dict[str, Variation], rules: Values
) -> None:
    """A patch clashes with each variation that replaces the steps, unless it was written for it."""
    if not isinstance(also_for, list) or not set(map(str, also_for)) <= new_games.keys():
        raise ValidationError({"also_for": "List only variations that replace the steps."})
    if variation.rewrites_game:
        if also_for:
            raise ValidationError({"also_for": "Two variations cannot both replace the steps."})
        return
    for slug, new_game in new_games.items():
        if slug in also_for:
            _check_patch(_at_its_limits(variation)[0], rules | new_game.replace)
        elif slug not in [variation.needs, *variation.clashes]:
            variation.clashes = [*variation.clashes, slug]


def _check_patch(variation: Variation, rules: Values) -> None:
    if not (variation.replace or variation.edit or variation.add):
        raise ValidationError({"replace": "A variation must replace, edit or add something."})
    for name in FIXED_FIELDS & {*variation.replace, *variation.edit, *variation.add}:
        raise ValidationError({name: "A variation cannot change this."})
    patched = rules | variation.replace
    if variation.suits_any_target and not patched["target"]:
        raise ValidationError({"win": "This game has no target to put in the sentence."})
    for name in variation.edit | variation.add:
        if not isinstance(GAME_FIELDS.get(name), LinesField):
            raise ValidationError({name: "Only a list of lines can be edited or added to."})
        numbered = {str(number): line for number, line in enumerate(patched[name], 1)}
        edits, added = variation.edit.get(name, {}), variation.add.get(name, [])
        if not isinstance(edits, dict) or not edits.keys() <= numbered.keys():
            raise ValidationError({name: f"Edit lines by number, from 1 to {len(numbered)}."})
        if not isinstance(added, list):
            raise ValidationError({name: "Add a list of lines."})
        patched[name] = [line for line in [*(numbered | edits).values(), *added] if line != ""]
    Game(**patched).full_clean(["slug"], validate_unique=False, validate_constraints=False)


def _check_types(values: Values, fields: dict[str, "models.Field[Any, Any]"]) -> None:
    """Django would quietly turn 5 into "5" and 2.9 into 2."""
    for name, value in values.items():
        if name not in fields:
            raise ValidationError({name: "There is no such field."})
        _, wanted, words = next(row for row in TOML_TYPES if isinstance(fields[name], row[0]))
        if type(value) is not wanted:
            raise ValidationError({name: f"This must be {words}."})


@contextmanager
def _blaming(slug: str, place: str = "") -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        field, problems = next(iter(error.message_dict.items()))
        raise CatalogueError(slug, place + field, problems[0]) from error
