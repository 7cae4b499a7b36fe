"""Have the games on someone's screen ready to print by the time that they have read them."""

from collections.abc import Sequence
from dataclasses import replace

from django.conf import settings
from django.http import HttpRequest, QueryDict

from games.forms.printing import PrintOptionsForm
from games.models import Game
from games.models.print_options import Layout
from games.printing.rule_parts import GAMES_ON_ONE_PAGE
from games.printing.warming import the_warmer
from games.views import print_choices


def prepare_on_screen(request: HttpRequest, games: Sequence[Game], players: int | None) -> None:
    """Start on the PDFs that this page's Save buttons would give. It returns at once."""
    if not (settings.PRINT_AHEAD and games):
        return
    form = PrintOptionsForm(print_choices.with_remembered(request, QueryDict()))
    if not form.is_valid():
        return
    saved = replace(form.options(print_choices.usual_paper(request)), players=players)
    if len(games) == 1:
        choices = [replace(saved, layout=Layout.SHEETS)]
    else:
        choices = [replace(saved, layout=Layout.COMPACT, scores=False), saved]
    # Behind one router, different browsers are all that tells visitors apart.
    visitor = f"{request.META.get('REMOTE_ADDR')} {request.headers.get('User-Agent')}"
    the_warmer().show(visitor, games[:GAMES_ON_ONE_PAGE], choices)
