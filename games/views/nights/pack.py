"""Print a night's pack."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.forms.pack import PackForm
from games.printing.errors import PrintingError, TooLongError
from games.printing.fonts import printable
from games.printing.pack import Pack, typed_words
from games.printing.parts import STYLESHEETS, Document
from games.views import paper, print_choices
from games.views.errors import refuse, refuse_form
from games.views.nights.access import Visit, by_either_link
from games.views.nights.context import guest_link
from games.views.private import private


@private
@require_safe
@paper.explains_failures("night-print")
@by_either_link
def options(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = PackForm(visit.night.plan, _with_remembered(request))
    if not form.is_valid():
        return refuse_form(request, form)
    pack, words = _pack(request, visit, form), typed_words(visit.night)
    document = pack.document()
    try:
        context = paper.preview_context(request, document, words)
    except TooLongError as error:
        empty = replace(document, parts=[])
        context = {"document": empty, "stylesheets": STYLESHEETS, "failure": _too_long(error)}
    context |= {
        "visit": visit,
        "night": visit.night,
        "form": form,
        "options": pack.options,
        "has_secret": visit.is_host and any(game.secret for game in pack.games.values()),
    }
    response = paper.preview_response(request, "nights/print.html", context)
    if "chosen" in request.GET:
        print_choices.remember(request, response, pack.options)
    return response


@private
@require_safe
@paper.explains_failures("night-print")
@by_either_link
def save(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Where the "Save" buttons lead: it applies remembered choices and shows progress."""
    query = _with_remembered(request)
    form = PackForm(visit.night.plan, query)
    if not form.is_valid():
        return refuse_form(request, form)
    for name in ("done", "chosen"):
        query.pop(name, None)
    pdf_address = reverse("night-pack", args=[visit.key], query=query)
    try:
        response = paper.save_response(request, _document(request, visit, form), pdf_address)
    except TooLongError as error:
        return _refuse_length(request, visit, error)
    if "chosen" in request.GET:
        print_choices.remember(request, response, form.options(print_choices.usual_paper(request)))
    return response


@private
@require_safe
@paper.explains_failures("night-print")
@by_either_link
def pdf(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = PackForm(visit.night.plan, request.GET)
    if not form.is_valid():
        return refuse_form(request, form)
    try:
        return paper.pdf_response(_document(request, visit, form))
    except TooLongError as error:
        return _refuse_length(request, visit, error)


def _with_remembered(request: HttpRequest) -> QueryDict:
    """A pack has its score sheets unless this request says otherwise."""
    query = print_choices.with_remembered(request)
    query["scores"] = request.GET.get("scores", "1")
    return query


def _pack(request: HttpRequest, visit: Visit, form: PackForm) -> Pack:
    chosen = form.options(print_choices.usual_paper(request))
    chosen = replace(chosen, secrets=chosen.secrets and visit.is_host)
    return Pack(visit.night, chosen, guest_link(request, visit), form.cleaned_data["only"])


def _document(request: HttpRequest, visit: Visit, form: PackForm) -> Document:
    pack, words = _pack(request, visit, form), typed_words(visit.night)
    pack.unprintable = set(words) - set(printable(words, pack.options.blanks))
    return pack.document()


def _too_long(error: TooLongError) -> PrintingError:
    return PrintingError(f"{error} Under “Pages” you can print one game at a time.")


def _refuse_length(request: HttpRequest, visit: Visit, error: TooLongError) -> HttpResponse:
    retry = reverse("night-print", args=[visit.key], query=request.GET)
    message = str(_too_long(error))
    return refuse(
        request, 400, "No PDF was made", message, retry=retry, retry_label="Print options"
    )
