import shutil
import signal
import sys
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

from games.management.database import bring_up_to_date
from games.printing.press import MOST_JOBS
from games.printing.warming import warm_in_background

PAGE_THREADS = 8  # beyond those that may be waiting on PDFs


class Command(BaseCommand):
    help = "Set up or upgrade the data folder, then serve Game Night."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: this computer only")
        parser.add_argument("--port", default=8000, type=int, help="default: 8000")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError(f"--port must be from 0 to 65535, not {port}.")
        bring_up_to_date()
        collect_static_files()
        try:
            server = create_server(
                get_wsgi_application(),
                host=host,
                port=port,
                threads=MOST_JOBS + PAGE_THREADS,
                max_request_body_size=settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
                ident="Game Night",
            )
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", error)
            raise CommandError(
                f"Cannot listen on {host} port {port} ({reason}): try another --host or --port."
            ) from error
        port = getattr(server, "effective_port", port)
        self.stdout.write(f"Game Night is at http://{host}:{port}/ (Ctrl-C stops it).")
        self.stdout.flush()
        warm_in_background()
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        server.run()


def collect_static_files() -> None:
    if staticfiles_storage.hashed_files:  # type: ignore[attr-defined]
        return
    call_command("collectstatic", interactive=False, verbosity=0)
    for folder in settings.STATIC_ROOT.parent.iterdir():
        if folder != settings.STATIC_ROOT:
            shutil.rmtree(folder, ignore_errors=True)
