"""The `gamenight` command: Django's management commands, with `serve` as the default."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

OWN_OPTIONS = {"-h", "--help", "--version"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gamenight.settings")
    program, *arguments = sys.argv
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in OWN_OPTIONS):
        arguments.insert(0, "serve")
    try:
        # Loaded here because Django would hide a bad setting behind "Unknown command".
        settings.INSTALLED_APPS  # noqa: B018
        execute_from_command_line([program, *arguments])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
