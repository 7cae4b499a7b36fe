"""Print a selection of games."""

from typing import Any

from django.contrib import messages
from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from games.forms.printing import PrintForm
from games.models import Game
from games.planning.game_key import GameKey
from games.planning.names import NameList
from games.printing.documents import selection_document
from games.printing.fonts import with_printable_names
from games.printing.notes import selection_notes
from games.printing.parts import Document
from games.views import paper, print_choices
from games.views.errors import refuse_form
from games.views.groups.filling import filled_in, for_printing
from games.views.htmx import is_htmx

MOST_VARIATION_MENUS = 12
NOTICE_HEADER = "Game-Night-Notice"
ONLY_FOR_THE_FORM = ("names_shown", "unscripted")

# The print page posts its form, so that a pasted register never reaches an address or a log.
# A POST changes nothing, and leads on to an address that has only the names.
shows_and_takes = require_http_methods(["GET", "HEAD", "POST"])


@csrf_exempt
@shows_and_takes
@never_cache
@paper.explains_failures("print")
@filled_in(for_printing)
def options(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _pass_on(request, "print")
    return _print_page(request, request.GET)


@csrf_exempt
@shows_and_takes
@never_cache
@paper.explains_failures("print")
@filled_in(for_printing)
def save(request: HttpRequest) -> HttpResponse:
    """Where the "Save" buttons lead: it applies remembered choices and shows progress."""
    if request.method == "POST":
        return _pass_on(request, "print-save")
    query = print_choices.with_remembered(request, request.GET)
    form = PrintForm(query)
    if not form.is_valid():
        return refuse_form(request, form)
    print_page = paper.address(reverse("print"), request.GET, without=["done"])
    context: dict[str, Any] = {
        "back": paper.Link("Print options", print_page),
        "remembered": print_choices.surprises(request, request.GET),
    }
    if "text/html" in request.headers.get("Accept", ""):  # a script expects the PDF
        context["doubt"] = _doubt_in_words(form.name_list)
    pdf_address = paper.address(reverse("print-pdf"), query, without=["done", "chosen"])
    response = paper.save_response(request, _document(request, form), pdf_address, context)
    print_choices.remember(request, response, form.options(print_choices.usual_paper(request)))
    return _with_notice(response, form)


@require_safe
@never_cache
@paper.explains_failures("print")
def pdf(request: HttpRequest) -> HttpResponse:
    form = PrintForm(request.GET)
    if not form.is_valid():
        return refuse_form(request, form)
    return _with_notice(paper.pdf_response(request, _document(request, form)), form)


def _pass_on(request: HttpRequest, view: str) -> HttpResponse:
    """Take the posted form to this view, or back to the print page if it needs another look."""
    form = PrintForm(request.POST)
    if not form.is_valid():
        return _print_page(request, request.POST)
    remarks = [form.left_out_remark] if form.left_out_remark else []
    if form.is_held and view == "print-save":
        view = "print"
        remarks.append("Nothing is saved yet. Check the list, and then press “Save PDF”.")
    if view == "print" and not is_htmx(request):
        for remark in remarks:
            messages.info(request, remark)
    return redirect(paper.address(reverse(view), request.POST, without=ONLY_FOR_THE_FORM))


def _print_page(request: HttpRequest, asked: QueryDict) -> HttpResponse:
    form = PrintForm(print_choices.with_remembered(request, asked))
    if not form.can_be_previewed:
        return refuse_form(request, form)
    games, chosen = form.cleaned_data["games"], form.options(print_choices.usual_paper(request))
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
        "remembered": print_choices.surprises(request, asked),
        "remarks": list(messages.get_messages(request)),
    }
    if not form.errors:
        context |= paper.preview_context(request, document, chosen.printed_names)
    status = 400 if form.errors or context.get("is_too_long") else 200
    response = paper.preview_response(request, "print/selection.html", context, status)
    print_choices.remember(request, response, chosen)
    return response


def _with_notice(response: HttpResponse, form: PrintForm) -> HttpResponse:
    """A PDF has nowhere else to name a doubt about its list of people."""
    if form.name_list.doubt:
        response[NOTICE_HEADER] = form.doubt_notice("names_as=")
    elif form.name_list.warning:
        response[NOTICE_HEADER] = "The first of the names may be a title. It counted as a person."
    return response


def _doubt_in_words(name_list: NameList) -> str:
    if not name_list.doubt:
        return name_list.warning
    return (
        f"The list of names is ambiguous. {name_list.doubt} It was read as "
        f"{len(name_list.names)} people, and “Print options” offers the other reading."
    )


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
        choices.setdefault(game.key, ", ".join(each.name for each in game.chosen))
        ways.append((game, choices))
    has_a_choice = any(len(choices) > 1 for _, choices in ways)
    return ways if has_a_choice else []


def _document(request: HttpRequest, form: PrintForm) -> Document:
    chosen = form.options(print_choices.usual_paper(request))
    return selection_document(form.cleaned_data["games"], with_printable_names(chosen))
