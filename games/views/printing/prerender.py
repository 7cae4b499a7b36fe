"""Have the games on someone's screen ready to print by the time that they have read them."""

from collections.abc import Sequence
from dataclasses import replace

from django.conf import settings
from django.http import HttpRequest, QueryDict

from games.catalogue.forms.filters import PICKS
from games.catalogue.models import Game
from games.printing.forms import PrintOptionsForm
from games.printing.prerender import prerenderer
from games.views.printing import choices


def prepare_on_screen(request: HttpRequest, games: Sequence[Game], players: int | None) -> None:
    """Start on the PDF that this page's Save button would give. It returns at once."""
    if not (settings.PRINT_AHEAD and games):
        return
    form = PrintOptionsForm(choices.with_remembered(request, QueryDict()))
    if not form.is_valid():
        return
    saved = replace(form.options(choices.usual_paper(request)), players=players)
    # Behind one router, different browsers are all that tells visitors apart.
    visitor = f"{request.META.get('REMOTE_ADDR')} {request.headers.get('User-Agent')}"
    prerenderer().show(visitor, games[:PICKS], saved)
