"""The real settings, pointed at a throwaway data folder."""

import os
import tempfile

_data = tempfile.TemporaryDirectory(prefix="gamenight-tests-")
os.environ["GAMENIGHT_DATA_DIR"] = _data.name

from gamenight.settings import *  # noqa: E402, F403

# On disk, so that a live server's threads each have a connection of their own, as in real use.
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):  # noqa: F405
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}  # noqa: F405
