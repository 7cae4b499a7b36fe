import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from typing import Any

import segno
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError, CommandParser
from django.core.management.color import supports_color
from django.core.wsgi import get_wsgi_application
from django.db import connection

from gamenight import environment, folders, network
from gamenight.server import Server
from games.catalogue.models import Game
from games.engine.words import listed
from games.management.database import bring_up_to_date, share_connections
from games.management.static_files import collect_static_files
from games.printing.pdf.jobs import MOST_JOBS
from games.printing.prerender import prerender_in_background

PAGE_THREADS = 8  # beyond those that may be waiting on PDFs
BLOCKS = "█▄▀ "  # for two squares of which neither, the top, the bottom or both are dark


class Command(BaseCommand):
    help = "Set up or upgrade the data folder, then serve Game Night."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="", help="default: this computer only")
        parser.add_argument("--port", default=8000, type=int, help="default: 8000")
        parser.add_argument(
            "--lan", action="store_true", help="serve the home network too, and show a QR code"
        )
        parser.add_argument("--open", action="store_true", help="open it in your browser")

    def handle(self, *args: Any, host: str, port: int, lan: bool, **options: Any) -> None:
        if settings.HTTPS and not settings.TRUSTED_PROXY:
            raise CommandError(
                "GAMENIGHT_HTTPS needs GAMENIGHT_TRUSTED_PROXY, the address of your HTTPS proxy."
            )
        host = chosen_host(host, lan)
        # First, so that a second start never upgrades the database under the one that is running.
        listener = listen(host, port)
        names = network.names_for(host)
        settings.ALLOWED_HOSTS += names
        bring_up_to_date()
        collect_static_files()
        address = f"http://{names[0]}:{listener.getsockname()[1]}/"
        notes = list(owner_notes("/admin/" if settings.HTTPS else f"{address}admin/"))
        share_connections()
        server = Server(get_wsgi_application(), listener, threads=MOST_JOBS + PAGE_THREADS)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        self.stdout.write("\n".join([f"Game Night is at {address} (Ctrl-C stops it).", *notes]))
        if lan:
            self.show_code(address)
        self.stdout.flush()
        prerender_in_background()
        if options["open"]:
            # In a thread, as opening some browsers lasts until they close.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run()

    def show_code(self, address: str) -> None:
        if not can_draw_blocks():
            self.stdout.write("On a phone on the same network, type that address.")
            return
        self.stdout.write("On a phone on the same network, scan this or type that address.")
        # In its own black and white on a terminal, so that it scans whatever the theme.
        start, end = ("\033[97;40m", "\033[0m") if supports_color() else ("", "")
        for line in drawn_code(address):
            self.stdout.write(f"{start}{line}{end}")


def can_draw_blocks() -> bool:
    try:
        BLOCKS.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return False
    return True


def chosen_host(host: str, lan: bool) -> str:
    if lan and not host and not network.home_addresses():
        raise CommandError("This computer is not on a network: join one, or leave out --lan.")
    usual = network.EVERYWHERE if lan else "127.0.0.1"
    return host.strip("[] ").lower() or usual


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"--port must be from 0 to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        cause = getattr(error, "strerror", None) or "there is no such host"
        reason = cause.partition(" (while")[0]
        raise CommandError(
            f"Cannot listen on {host} port {port} ({reason}): try another --host or --port."
        ) from error


def owner_notes(admin: str) -> Iterator[str]:
    if not User.objects.exists():
        yield (
            f"To add your own games and house rules, run `{folders.command('createsuperuser')}` "
            f"once, then sign in at {admin}"
        )
    clashing = [game.name for game in Game.objects.for_listing() if game.clashes]
    if clashing:
        yield (
            f"An upgrade changed something that you had edited in {listed(clashing)}. "
            f"Your version still stands. Compare the two at {admin}"
        )
    if connection.vendor == "postgresql" and not environment.text("GAMENIGHT_SECRET_KEY"):
        yield "If you run several servers on this database, give them one GAMENIGHT_SECRET_KEY."


def drawn_code(address: str) -> list[str]:
    """A QR code in light blocks on a dark ground, two rows of squares to a line of text."""
    rows = [list(row) for row in segno.make_qr(address).matrix_iter(border=4)]
    rows.append(rows[0])  # a code has an odd number of rows, so the border gains one
    lines = []
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        squares = zip(upper, lower, strict=True)
        lines.append("".join(BLOCKS[top + 2 * bottom] for top, bottom in squares))
    return lines
