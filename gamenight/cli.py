"""The `gamenight` command: Django's management commands, with `serve` as the default."""

import errno
import io
import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import Error as DatabaseFailure

from gamenight import database, folders

OWN_OPTIONS = {"-h", "--help", "--version"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gamenight.settings")
    _escape_what_cannot_be_shown()
    program, *arguments = sys.argv
    if arguments in (["--version"], ["version"]):
        print(f"Game Night {folders.release()}")
        return
    if not _names_a_command(arguments):
        arguments.insert(0, "serve")
    try:
        # Loaded here because Django would hide a bad setting behind "Unknown command".
        settings.INSTALLED_APPS  # noqa: B018
        execute_from_command_line([program, *arguments])
    except BrokenPipeError:  # as in `gamenight links | head`
        os._exit(1)
    except (ImproperlyConfigured, DatabaseFailure, OSError) as error:
        if "--traceback" in arguments:
            raise
        sys.exit(_sentence(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _escape_what_cannot_be_shown() -> None:
    """A letter that the output's encoding lacks becomes an escape, as it does on standard error."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _names_a_command(arguments: list[str]) -> bool:
    if not arguments:
        return False
    return arguments[0] in OWN_OPTIONS or not arguments[0].startswith("-")


def _sentence(error: Exception) -> str:
    if isinstance(error, DatabaseFailure):
        return database.explain(error, settings.DATABASES["default"])
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return "The disk is full: free some space on it, and try again."
    if isinstance(error, OSError) and error.filename:
        return f"Cannot use {error.filename} ({error.strerror})."
    return str(error)
