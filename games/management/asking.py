"""Nothing is replaced or deleted unasked."""

import sys

from django.core.management import CommandError, CommandParser


def add_yes_flag(parser: CommandParser) -> None:
    parser.add_argument(
        "--yes", "-y", "--noinput", "--no-input", action="store_true", help="do not ask first"
    )


def ask_first(plan: str) -> None:
    """Ask at the terminal about a plan such as "delete 3 nights", and stop unless it is agreed."""
    if not sys.stdin or not sys.stdin.isatty():
        raise CommandError(
            f"This would {plan}, and there is no terminal to ask on: add --yes to go ahead."
        )
    try:
        answer = input(f"This will {plan}. Go ahead? [y/N] ")
    except EOFError:
        answer = ""
    if answer.strip().lower() not in {"y", "yes"}:
        raise CommandError("Nothing was changed.")
