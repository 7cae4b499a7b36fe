import sys
from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.core.management import CommandError

from games.management.database import bring_up_to_date


class Command(createsuperuser.Command):
    help = "Create the owner, who can sign in at /admin/ to add games and house rules."
    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> str | None:
        if options["interactive"] and not sys.stdin.isatty():
            raise CommandError(
                "There is no terminal to ask on: set DJANGO_SUPERUSER_PASSWORD "
                "and add --noinput --username NAME."
            )
        if not options["interactive"]:
            options["email"] = options["email"] or ""  # Game Night never sends any
        bring_up_to_date()
        return super().handle(*args, **options)
