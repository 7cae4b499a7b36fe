from django.core.management import CommandError, call_command
from django.db import DatabaseError


def bring_up_to_date() -> None:
    """Create or upgrade the database and its catalogue, so that any command can be the first."""
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        reason = " ".join(str(error).split())
        raise CommandError(f"The database cannot be used: {reason}") from error
