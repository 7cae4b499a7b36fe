"""A backup is gzipped JSON lines: a heading, a line for each row, and the SHA-256 of all those."""

import gzip
import hashlib
import json
import os
import re
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from gamenight import folders
from games.management.database import unknown_migrations

FORMAT = 1
LONGEST_LINE = 2**26  # bytes read at once, which is far more than any row
OPENING = b'{"backup": "Game Night", '  # in every format

Row = tuple[str, dict[str, Any]]  # a model's label, and its values by column


@dataclass(frozen=True)
class Heading:
    release: str
    made: str
    migrations: list[tuple[str, str]]  # each app's latest, which fixes the shape of the rows


def write_backup(path: Path, heading: Heading, rows: Iterable[Row]) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    first = {"backup": "Game Night", "format": FORMAT, **asdict(heading)}
    handle, draft = tempfile.mkstemp(prefix=".gamenight-", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            with gzip.GzipFile("", "wb", 6, file) as zipped:
                checksum = hashlib.sha256()
                for entry in chain([first], rows):
                    line = json.dumps(entry).encode() + b"\n"
                    checksum.update(line)
                    zipped.write(line)
                zipped.write(_ending(checksum.hexdigest()))
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def is_backup(path: Path) -> bool:
    try:
        with gzip.open(path) as file:
            return file.read(len(OPENING)) == OPENING
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


def read_heading(path: Path) -> Heading:
    """Having checked the whole file, and that this release can read it."""
    if not is_backup(path):
        raise refusal(path, "is not a Game Night backup, or is damaged")
    lines = _checked_lines(path)
    try:
        first = json.loads(next(lines))
        release = str(first["release"])
        newer = refusal(
            path, f"was made by Game Night {release}, and this is the older {folders.release()}"
        )
        if first["format"] > FORMAT:
            raise newer
        heading = Heading(
            release,
            str(first["made"]),
            [(str(app), str(name)) for app, name in first["migrations"]],
        )
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise refusal(path, "is damaged") from error
    for _ in lines:
        pass
    if _numbered(release) > _numbered(folders.release()):
        raise newer
    for app, name in unknown_migrations(heading.migrations):
        raise refusal(path, f"needs a newer Game Night {release}, with the migration {app}.{name}")
    return heading


def read_rows(path: Path) -> Iterator[Row]:
    return map(json.loads, islice(_checked_lines(path), 1, None))


def refusal(path: Path, problem: str) -> CommandError:
    return CommandError(f"{path} {problem}, so nothing was changed.")


def _checked_lines(path: Path) -> Iterator[bytes]:
    checksum = hashlib.sha256()
    try:
        with gzip.open(path) as file:
            lines = iter(partial(file.readline, LONGEST_LINE), b"")
            previous = next(lines, b"")
            for line in lines:
                checksum.update(previous)
                yield previous
                previous = line
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise refusal(path, "is damaged") from error
    if previous != _ending(checksum.hexdigest()):
        raise refusal(path, "is damaged")


def _ending(checksum: str) -> bytes:
    return json.dumps({"sha256": checksum}).encode() + b"\n"


def _numbered(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", release)[:3]]
