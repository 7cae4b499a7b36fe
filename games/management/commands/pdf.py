from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from gamenight import system
from games.catalogue.forms.filters import FilterForm
from games.common.fields import SwitchField
from games.management.database import bring_up_to_date
from games.management.forms import add_list_flags, valid_form
from games.management.progress import show_progress
from games.printing.errors import NoPangoError, PrintingError, UnprintableNamesError
from games.printing.forms import PrintForm
from games.printing.layout.documents import file_name, selection_document
from games.printing.layout.notes import selection_notes
from games.printing.options import paper_for
from games.printing.pdf.fonts import with_printable_names
from games.printing.pdf.jobs import pdf_jobs

SWITCHES = {
    "scores": "add each game's score sheet",
    "variations": "add every variation",
    "secrets": "add the host's page for a game with a secret",
    "blanks": "leave a blank for any name that no font can draw",
}
LONG_JOB = 5  # parts


class Command(BaseCommand):
    help = "Save games as a PDF: those named, or else all that pass the filters."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("games", nargs="*", metavar="SLUG[:VARIATION]")
        parser.add_argument("-o", "--output", type=Path, metavar="FILE")
        parser.add_argument("--layout", help="sheets, compact or cards")
        parser.add_argument("--paper", help="a4 or letter; the default follows your locale")
        parser.add_argument("--text", help="normal or large")
        parser.add_argument("--names", action="append", help="for the score sheets")
        add_list_flags(parser)
        for name, meaning in SWITCHES.items():
            parser.add_argument(f"--{name}", nargs="?", const="1", metavar="1|0", help=meaning)
        for name, field in FilterForm.base_fields.items():
            parser.add_argument(f"--{name}", action="append", help=f"filter: {field.label}".lower())

    def handle(self, *args: Any, **options: Any) -> None:
        _take_games_from_switches(options)
        bring_up_to_date()
        form = valid_form(PrintForm, options)
        games, chosen = form.cleaned_data["games"], form.options(paper_for(system.usual_locale()))
        for note in selection_notes(games, chosen):
            self.stderr.write(note, style_func=str)
        try:
            document = selection_document(games, with_printable_names(chosen))
            pdf = pdf_jobs().pdf(document, self.report if options["verbosity"] else None)
        except NoPangoError as error:
            command = system.install_command("pango") or system.WEASYPRINT_HELP
            raise CommandError(f"{error} To install it: {command}") from error
        except UnprintableNamesError as error:
            raise CommandError(f"{error} For blanks, add --blanks.") from error
        except PrintingError as error:
            raise CommandError(error) from error
        path = options["output"] or Path(file_name(document))
        try:
            path.write_bytes(pdf)
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
        self.stdout.write(f"Saved {path}")

    def report(self, done: int, total: int) -> None:
        if total >= LONG_JOB:
            show_progress(self.stderr, done, total, "parts laid out")


def _take_games_from_switches(options: dict[str, Any]) -> None:
    """In `--scores pig`, the word after the switch is a game and not the switch's value."""
    for name in SWITCHES:
        word = options[name]
        if word and word.lower() not in SwitchField.ON + SwitchField.OFF:
            options["games"] = [word, *options["games"]]
            options[name] = "1"
