"""Rendered parts, named by their content, so an edit or upgrade can never meet an old one.

Only public parts are written. One that holds people's names stays in memory, for a few minutes.

A file is a checksum, the part's length and its PDF. One that fails its checksum is rendered again.
"""

import hashlib
import logging
import os
import struct
from contextlib import suppress
from pathlib import Path

from django.core.cache import caches

from gamenight.folders import write_whole
from games.printing.pdf.parts import Rendered

CHECKSUM_BYTES = 32
LENGTH = struct.Struct("!Id")  # pages and depth
SLACK = 0.01  # the share of its room by which the cache may grow between trims

logger = logging.getLogger(__name__)


class PartCache:
    def __init__(self, folder: Path, most_bytes: int, version: str) -> None:
        self.folder = folder
        self.most_bytes = most_bytes
        self.prefix = hashlib.sha256(version.encode()).hexdigest()[:16]
        self._until_trim = 0.0  # bytes

    def has(self, html: str) -> bool:
        return os.access(self._path(html), os.R_OK)

    def get(self, html: str) -> Rendered | None:
        path = self._path(html)
        try:
            data = path.read_bytes()
            os.utime(path)  # the least recently used go first
        except OSError:
            in_memory: Rendered | None = caches["personal-pages"].get(path.name)
            return in_memory
        checksum, content = data[:CHECKSUM_BYTES], data[CHECKSUM_BYTES:]
        if hashlib.sha256(content).digest() != checksum:
            return None
        return Rendered(content[LENGTH.size :], *LENGTH.unpack_from(content))

    def hold(self, html: str, rendered: Rendered) -> None:
        """Keep a part that is not public for long enough to preview it and save it."""
        caches["personal-pages"].set(self._path(html).name, rendered)

    def put(self, html: str, rendered: Rendered) -> None:
        content = LENGTH.pack(rendered.pages, rendered.depth) + rendered.pdf
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            write_whole(self._path(html), hashlib.sha256(content).digest() + content)
            self._until_trim -= CHECKSUM_BYTES + len(content)
            if self._until_trim < 0:
                self._trim()
        except OSError as error:
            logger.warning("The print cache cannot be written: %s", error)

    def drop_other_versions(self) -> None:
        for path in self.folder.glob("*"):
            if not path.name.startswith(self.prefix):
                with suppress(OSError):
                    path.unlink()

    def _path(self, html: str) -> Path:
        return self.folder / f"{self.prefix}-{hashlib.sha256(html.encode()).hexdigest()}"

    def _trim(self) -> None:
        """Drop the least recently used files, leaving room for what comes before the next trim."""
        self._until_trim = SLACK * self.most_bytes
        files = []
        for entry in os.scandir(self.folder):
            with suppress(FileNotFoundError):  # another process is trimming too
                files.append((entry.stat().st_mtime_ns, entry.stat().st_size, entry.path))
        kept = 0
        for _, size, path in sorted(files, reverse=True):
            kept += size
            if kept > (1 - SLACK) * self.most_bytes:
                with suppress(PermissionError):  # Windows deletes no file that is being read
                    Path(path).unlink(missing_ok=True)
