"""Print a selection of games."""

from typing import Any

from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from games.catalogue.models import Game
from games.planning.game_key import GameKey
from games.printing.errors import PrintingError
from games.printing.forms import PrintForm
from games.printing.layout.documents import selection_document
from games.printing.layout.notes import selection_notes
from games.printing.pdf.fonts import with_printable_names
from games.printing.pdf.parts import Document
from games.text.names import as_text
from games.views.catalogue.searching import as_listed
from games.views.groups.access import group_shown
from games.views.groups.prefill import filled_in, for_printing, for_saving
from games.views.printing import choices, responses
from games.views.shared.decorators import require_safe_or_post
from games.views.shared.errors import refuse_form
from games.views.shared.htmx import is_htmx

MOST_VARIATION_MENUS = 12

# The print page posts its form, which changes nothing. A list of names is answered there and then,
# so that it reaches no address, and so no log or browser's history.


@csrf_exempt
@require_safe_or_post
@never_cache
@responses.explains_failures("print")
@filled_in(for_printing)
def options(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _print_page(request, request.GET)
    if is_htmx(request) or request.POST.get("names", "").strip():
        return _print_page(request, request.POST)
    return _pass_on(request, "print")


@csrf_exempt
@require_safe_or_post
@never_cache
@responses.explains_failures("print")
@filled_in(for_saving)
def save(request: HttpRequest) -> HttpResponse:
    """Where the "Save" buttons lead: it applies remembered choices and shows progress."""
    asked = request.POST if request.method == "POST" else request.GET
    query = choices.with_remembered(request, asked)
    form = PrintForm(query)
    if request.method == "POST" and not (form.is_valid() and form.pasted.strip()):
        return _pass_on(request, "print-save")
    if not form.is_valid():
        return _print_page(request, asked) if form.reading.doubts else refuse_form(request, form)
    if form.pasted.strip():
        response = _save_with_names(request, asked, form)
    else:
        print_page = responses.address(reverse("print"), asked, without=["done"])
        context = {
            "back": responses.Link("Print options", print_page),
            "remembered": choices.surprises(request, asked),
        }
        pdf_address = responses.address(reverse("print-pdf"), query, without=["done", "chosen"])
        response = responses.save_response(request, _document(request, form), pdf_address, context)
    choices.remember(request, response, form.options(choices.usual_paper(request)))
    return response


@require_safe
@never_cache
@responses.explains_failures("print")
def pdf(request: HttpRequest) -> HttpResponse:
    form = PrintForm(request.GET)
    if not form.is_valid():
        return refuse_form(request, form)
    return responses.pdf_response(request, _document(request, form))


def _save_with_names(request: HttpRequest, asked: QueryDict, form: PrintForm) -> HttpResponse:
    """The PDF itself, or the print page with the list still in it if there is none."""
    try:
        return responses.pdf_response(request, _document(request, form))
    except PrintingError as error:
        return _print_page(request, asked, failure=error)


def _pass_on(request: HttpRequest, view: str) -> HttpResponse:
    """Take a posted form that names nobody to this view, unless it has a fault to show."""
    if not PrintForm(request.POST).is_valid():
        return _print_page(request, request.POST)
    return redirect(responses.address(reverse(view), request.POST))


def _print_page(
    request: HttpRequest, asked: QueryDict, failure: PrintingError | None = None
) -> HttpResponse:
    form = PrintForm(choices.with_remembered(request, asked))
    if not form.can_be_previewed:
        return refuse_form(request, form)
    games, chosen = _games(request, form), form.options(choices.usual_paper(request))
    document = selection_document(games, chosen)
    context: dict[str, Any] = {
        "document": document,
        "form": form,
        "options": chosen,
        "subject": document.title,
        "title": f"Print {document.title}",
        "keys": ",".join(game.key for game in games),
        "ways": _ways_to_play(games),
        "has_secret": any(game.secret for game in games),
        "notes": selection_notes(games, chosen),
        "remembered": choices.surprises(request, asked),
        "people": as_text(form.listed_names),
        "here": responses.address(reverse("print"), asked),
    }
    if not form.errors:
        context |= responses.preview_context(request, lambda: document, chosen.printed_names)
    status = 400 if form.errors or context.get("is_too_long") else 200
    if failure:
        status = responses.status_of(failure)
        if not context.get("unprintable"):  # which the page explains, with its offer of blanks
            context["failure"] = failure
    response = responses.preview_response(request, "printing/selection.html", context, status)
    choices.remember(request, response, chosen)
    return response


def _ways_to_play(games: list[Game]) -> list[tuple[Game, dict[str, str]]]:
    """For a short selection, each game's keys to choose from, with their labels."""
    if len(games) > MOST_VARIATION_MENUS:
        return []
    prefetch_related_objects(games, "variations")
    ways = []
    for game in games:
        choices = {game.slug: "The usual rules"}
        for variation in game.offered_variations:
            choices[GameKey.of(game.slug, [variation.slug])] = variation.name
        choices.setdefault(game.key, ", ".join(each.name for each in game.changes))
        ways.append((game, choices))
    has_a_choice = any(len(choices) > 1 for _, choices in ways)
    return ways if has_a_choice else []


def _document(request: HttpRequest, form: PrintForm) -> Document:
    chosen = form.options(choices.usual_paper(request))
    return selection_document(_games(request, form), with_printable_names(chosen))


def _games(request: HttpRequest, form: PrintForm) -> list[Game]:
    """With the words of this browser's group, which no address carries."""
    games: list[Game] = form.cleaned_data["games"]
    group = group_shown(request)
    if not any(form["games"].data or ()):
        games = as_listed(games, form.filters, group)
    return [group.worded(game) for game in games] if group else games
