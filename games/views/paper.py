"""The three responses that any printable document has: options, progress and the PDF."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header

from gamenight import system
from games.forms.names import with_only_names
from games.printing.documents import file_name
from games.printing.errors import (
    AbandonedError,
    BusyError,
    NoPangoError,
    PrintingError,
    TooLongError,
    UnprintableNamesError,
)
from games.printing.fonts import unprintable_names
from games.printing.parts import STYLESHEETS, Document
from games.printing.press import the_press
from games.views.errors import refuse
from games.views.htmx import is_htmx, sent_by
from games.views.private import View

STEP_SECONDS = 1.0  # of rendering between one report of progress and the next


class Link(NamedTuple):
    label: str
    address: str


def address(path: str, query: QueryDict, without: Collection[str] = ()) -> str:
    """An address that passes a request on, with nothing in its list of people but their names."""
    kept = with_only_names(query)
    for name in without:
        kept.pop(name, None)
    return f"{path}?{kept.urlencode(safe=',:')}" if kept else path


def back_to_night(key: str) -> Link:
    return Link("Back to the night", reverse("night", args=[key]))


def explains_failures(print_page: str) -> Callable[[View], View]:
    """Answer a PrintingError with its reason. `print_page` names the view of the options."""

    def decorate(view: View) -> View:
        @wraps(view)
        def explaining(request: HttpRequest, **arguments: str) -> HttpResponse:
            try:
                return view(request, **arguments)
            except PrintingError as error:
                page = address(reverse(print_page, kwargs=arguments), request.GET, ["done"])
                back = back_to_night(arguments["key"]) if arguments else None
                return _explain(request, error, page, back)

        return explaining

    return decorate


def _explain(
    request: HttpRequest, error: PrintingError, print_page: str, back: Link | None
) -> HttpResponse:
    here = address(request.path, request.GET)
    status, retry, help_to_install = 503, Link("Try again", here), {}
    if isinstance(error, NoPangoError):
        retry, help_to_install = Link("Print from the browser", print_page), pango_help()
    elif isinstance(error, UnprintableNamesError):
        with_blanks = request.GET.copy()
        with_blanks["blanks"] = "1"
        status, retry = 400, Link("Print with blanks", address(request.path, with_blanks))
    elif isinstance(error, TooLongError):
        status, retry = 400, Link("Print options", print_page)
    elif isinstance(error, AbandonedError):
        status = 408  # nobody reads this, and the log should not call it our failure
    way_out = {"retry": retry.address, "retry_label": retry.label, "back": back}
    response = refuse(request, status, "No PDF was made", str(error), **way_out, **help_to_install)
    if isinstance(error, BusyError):
        response["Retry-After"] = "5"
    return response


def pango_help() -> dict[str, str]:
    return {"command": system.install_command("pango") or system.WEASYPRINT_HELP}


def preview_context(
    request: HttpRequest, document: Document, names: Sequence[str]
) -> dict[str, Any]:
    """What print/options.html shows. A browser can print it even when no PDF can be made."""
    context: dict[str, Any] = {"document": document}
    # A few missing parts are worth the wait on a first visit; htmx asks again for the rest.
    is_small = len(document.parts) <= 6 and not is_htmx(request)
    seconds = STEP_SECONDS if _is_poll(request) or is_small else 0
    try:
        context["unprintable"] = unprintable_names(names)
        if not context["unprintable"]:
            context["progress"] = the_press().prepare(document, seconds)
    except TooLongError as error:
        context |= {"failure": error, "is_too_long": True, "document": replace(document, parts=[])}
    except NoPangoError as error:
        context |= {"failure": error, "no_pango": True, **pango_help()}
    except PrintingError as error:
        context["failure"] = error
    return context


def preview_response(
    request: HttpRequest, page: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """The print page, or the piece of it that htmx asked for. `page` extends print/options.html."""
    here = address(request.path, request.GET)
    context = context | {"here": here, "stylesheets": STYLESHEETS}
    if _is_poll(request):
        return render(request, "print/options.html#status", context)
    if is_htmx(request):
        return render(request, "print/options.html#update", context)
    return render(request, page, context, status=status)


def save_response(
    request: HttpRequest, document: Document, pdf_address: str, context: dict[str, Any]
) -> HttpResponse:
    """Go straight to the PDF, or show a long job's progress on a page that reloads itself.

    `context` is for that page, which is shown for a short job too if it holds a `doubt`.
    """
    progress = the_press().prepare(document, STEP_SECONDS)
    is_first_step = "done" not in request.GET
    if progress.pages and is_first_step and not context.get("doubt"):
        return redirect(pdf_address)
    is_stuck = request.GET.get("done") == str(progress.done)  # as when the cache cannot be written
    is_ready = bool(progress.pages or is_stuck)
    state = {"document": document, "progress": progress, "pdf": pdf_address, "ready": is_ready}
    response = render(request, "print/progress.html", context | state)
    next_step = request.GET.copy()
    next_step["done"] = str(progress.done)
    response["Refresh"] = f"0; url={pdf_address if is_ready else address('', next_step)}"
    return response


def _is_poll(request: HttpRequest) -> bool:
    return sent_by(request) == "progress"


def pdf_response(request: HttpRequest, document: Document) -> HttpResponse:
    pdf = the_press().pdf(document, is_abandoned=request.META.get("waitress.client_disconnected"))
    response = HttpResponse(pdf, "application/pdf")
    response["Content-Disposition"] = str(content_disposition_header(True, file_name(document)))
    return response
