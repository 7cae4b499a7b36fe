"""Print a selection of games."""

from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.forms.printing import PrintForm
from games.models import Game
from games.printing.documents import selection_document
from games.printing.fonts import with_printable_names
from games.printing.parts import Document
from games.views import paper, print_choices
from games.views.errors import refuse_form

MOST_VARIATION_MENUS = 12


@require_safe
@never_cache
@paper.explains_failures("print")
def options(request: HttpRequest) -> HttpResponse:
    query = print_choices.with_remembered(request)
    form = PrintForm(query)
    if not form.is_valid():
        return refuse_form(request, form)
    games, chosen = form.cleaned_data["games"], form.options(print_choices.usual_paper(request))
    context = paper.preview_context(
        request, selection_document(games, chosen), chosen.printed_names
    ) | {
        "form": PrintForm(initial={"players": chosen.players, "names": list(chosen.names)}),
        "options": chosen,
        "games": games,
        "keys": ",".join(game.key for game in games),
        "ways": _ways_to_play(games),
        "has_secret": any(game.secret for game in games),
    }
    response = paper.preview_response(request, "print/selection.html", context)
    if "chosen" in request.GET:
        print_choices.remember(request, response, chosen)
    return response


@require_safe
@never_cache
@paper.explains_failures("print")
def save(request: HttpRequest) -> HttpResponse:
    """Where the "Save" buttons lead: it applies remembered choices and shows progress."""
    query = print_choices.with_remembered(request)
    form = PrintForm(query)
    if not form.is_valid():
        return refuse_form(request, form)
    for name in ("done", "chosen"):
        query.pop(name, None)
    pdf_address = f"{reverse('print-pdf')}?{query.urlencode(safe=',:')}"
    response = paper.save_response(request, _document(request, form), pdf_address)
    if "chosen" in request.GET:
        print_choices.remember(request, response, form.options(print_choices.usual_paper(request)))
    return response


@require_safe
@never_cache
@paper.explains_failures("print")
def pdf(request: HttpRequest) -> HttpResponse:
    form = PrintForm(request.GET)
    if not form.is_valid():
        return refuse_form(request, form)
    return paper.pdf_response(_document(request, form))


def _ways_to_play(games: list[Game]) -> list[tuple[Game, dict[str, str]]]:
    """For a short selection, each game's keys to choose from, with their labels."""
    if len(games) > MOST_VARIATION_MENUS:
        return []
    prefetch_related_objects(games, "variations")
    ways = []
    for game in games:
        choices = {game.slug: "The usual rules"}
        choices |= {f"{game.slug}:{each.slug}": each.name for each in game.variations.all()}
        choices.setdefault(game.key, ", ".join(each.name for each in game.chosen))
        ways.append((game, choices))
    return ways if any(len(choices) > 1 for _, choices in ways) else []


def _document(request: HttpRequest, form: PrintForm) -> Document:
    chosen = form.options(print_choices.usual_paper(request))
    return selection_document(form.cleaned_data["games"], with_printable_names(chosen))
