"""The real settings, pointed at a throwaway data folder."""

import os
import tempfile

_data = tempfile.TemporaryDirectory(prefix="gamenight-tests-")
os.environ["GAMENIGHT_DATA_DIR"] = _data.name

from gamenight.settings import *  # noqa: E402, F403
