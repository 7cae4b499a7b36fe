"""The real settings, pointed at a throwaway data folder. DATABASE_URL still counts."""

import os
import tempfile

_data = tempfile.TemporaryDirectory(prefix="gamenight-tests-")
for _name in [name for name in os.environ if name.startswith("GAMENIGHT_")]:
    del os.environ[_name]
os.environ["GAMENIGHT_DATA_DIR"] = _data.name

from gamenight.settings import *  # noqa: E402, F403

# On disk, so that a live server's threads each have a connection of their own, as in real use.
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):  # noqa: F405
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}  # noqa: F405

STATIC_ROOT.mkdir(parents=True)  # noqa: F405  # or WhiteNoise warns in every test

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # for speed

PRINT_AHEAD = False  # or every page would start rendering PDFs behind the test
