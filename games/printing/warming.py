"""Render the standard sheets in the background, so that the first PDF is as quick as the rest."""

import logging
import threading

from django.db import connection

from games.models import Game
from games.models.print_options import PaperSize, PrintOptions
from games.printing.documents import selection_document
from games.printing.errors import PrintingError
from games.printing.press import the_press

logger = logging.getLogger(__name__)


def warm_in_background() -> None:
    threading.Thread(target=warm, name="warming", daemon=True).start()


def warm() -> None:
    games = list(Game.objects.on_offer())
    connection.close()
    try:
        the_press().start()
        for paper in PaperSize.values:
            # One at a time, which leaves a worker free for whoever is waiting.
            for game in games:
                the_press().prepare(selection_document([game], PrintOptions(paper=paper)), 60)
    except PrintingError as error:
        logger.warning("%s", error)
    except RuntimeError:
        return  # the server is shutting down
