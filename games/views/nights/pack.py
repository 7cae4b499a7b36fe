"""Print a night's pack."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.catalogue.models import Game
from games.nights.forms.pack import PackForm
from games.nights.pack.document import Pack, typed_words
from games.printing.errors import TooLongError
from games.printing.layout.notes import score_sheet_notes
from games.printing.pdf.fonts import printable
from games.printing.pdf.parts import Document
from games.views.nights.access import Visit, by_either_link
from games.views.nights.context import guest_link
from games.views.printing import choices, responses
from games.views.shared.decorators import private
from games.views.shared.errors import refuse_form


@private
@require_safe
@responses.explains_failures("night-print")
@by_either_link
def options(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = PackForm(visit.night.plan, choices.with_remembered(request, request.GET))
    if not form.is_valid():
        return refuse_form(request, form, back=responses.back_to_night(visit.key))
    pack = _pack(request, visit, form)
    games = list(pack.games.values())
    context = responses.preview_context(request, pack.document, typed_words(visit.night))
    if context.get("is_too_long"):
        context["failure"] = _too_long(context["failure"])
    context |= {
        "visit": visit,
        "night": visit.night,
        "form": form,
        "options": pack.options,
        "subject": _subject(visit, form),
        "title": f"Print the pack for {visit.night}",
        "has_secret": visit.is_host and any(game.secret for game in games),
        "notes": score_sheet_notes(_games_printed(pack, form), pack.options),
        "remembered": choices.surprises(request, request.GET),
    }
    response = responses.preview_response(request, "nights/print.html", context)
    choices.remember(request, response, pack.options)
    return response


@private
@require_safe
@responses.explains_failures("night-print")
@by_either_link
def save(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Where the "Save" buttons lead: it applies remembered choices and shows progress."""
    query = choices.with_remembered(request, request.GET)
    form = PackForm(visit.night.plan, query)
    back = responses.back_to_night(visit.key)
    if not form.is_valid():
        return refuse_form(request, form, back=back)
    pdf_path = reverse("night-pack", args=[visit.key])
    pdf_address = responses.address(pdf_path, query, without=["done", "chosen"])
    context = {"back": back, "remembered": choices.surprises(request, request.GET)}
    try:
        document = _document(request, visit, form)
        response = responses.save_response(request, document, pdf_address, context)
    except TooLongError as error:
        raise _too_long(error) from error
    chosen = form.options(choices.usual_paper(request))
    choices.remember(request, response, chosen)
    return response


@private
@require_safe
@responses.explains_failures("night-print")
@by_either_link
def pdf(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = PackForm(visit.night.plan, request.GET)
    if not form.is_valid():
        return refuse_form(request, form, back=responses.back_to_night(visit.key))
    try:
        return responses.pdf_response(request, _document(request, visit, form))
    except TooLongError as error:
        raise _too_long(error) from error


def _subject(visit: Visit, form: PackForm) -> str:
    whole = f"The pack for {visit.night}"
    only = form.cleaned_data["only"]
    return f"{whole}. {form.pages[only]}" if only else whole


def _games_printed(pack: Pack, form: PackForm) -> list[Game]:
    games = []
    for slot in pack.night.plan.slots:
        if form.cleaned_data["only"] in ("", str(slot.number)) and slot.game.key in pack.games:
            games.append(pack.games[slot.game.key])
    return games


def _pack(request: HttpRequest, visit: Visit, form: PackForm) -> Pack:
    chosen = form.options(choices.usual_paper(request))
    chosen = replace(chosen, secrets=chosen.secrets and visit.is_host)
    return Pack(visit.night, chosen, guest_link(request, visit), form.cleaned_data["only"])


def _document(request: HttpRequest, visit: Visit, form: PackForm) -> Document:
    pack, words = _pack(request, visit, form), typed_words(visit.night)
    pack.unprintable = set(words) - set(printable(words, pack.options.blanks))
    return pack.document()


def _too_long(error: TooLongError) -> TooLongError:
    return TooLongError(f"{error} Under “Pages” you can print one game at a time.")
