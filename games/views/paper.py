"""The three responses that any printable document has: options, progress and the PDF."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header

from gamenight import system
from games.printing.documents import file_name
from games.printing.errors import (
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

STEP_SECONDS = 1.0  # of rendering between one report of progress and the next


def explains_failures(preview: str) -> Callable[[Callable[..., HttpResponse]], Any]:
    """Answer a PrintingError with its reason. `preview` names the view that a browser can print."""

    def decorate(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
        @wraps(view)
        def explaining(request: HttpRequest, **arguments: str) -> HttpResponse:
            try:
                return view(request, **arguments)
            except PrintingError as error:
                page = reverse(preview, kwargs=arguments, query=request.GET)
                return _explain(request, error, page)

        return explaining

    return decorate


def _explain(request: HttpRequest, error: PrintingError, preview: str) -> HttpResponse:
    status, way_out = 503, {"retry": request.get_full_path(), "retry_label": "Try again"}
    if isinstance(error, NoPangoError):
        way_out = {"retry": preview, "retry_label": "Print from the browser", **pango_help()}
    elif isinstance(error, UnprintableNamesError):
        with_blanks = f"{request.path}?{request.GET.urlencode()}&blanks=1"
        status, way_out = 400, {"retry": with_blanks, "retry_label": "Print with blanks"}
    elif isinstance(error, TooLongError):
        status, way_out = 400, {}
    response = refuse(request, status, "No PDF was made", str(error), **way_out)
    if isinstance(error, BusyError):
        response["Retry-After"] = "5"
    return response


def pango_help() -> dict[str, str]:
    return {"command": system.install_command("pango") or system.WEASYPRINT_HELP}


def preview_context(
    request: HttpRequest, document: Document, names: Sequence[str]
) -> dict[str, Any]:
    """What print/options.html shows. A browser can print it even when no PDF can be made."""
    context: dict[str, Any] = {"document": document, "stylesheets": STYLESHEETS}
    # A few missing parts are worth the wait on a first visit; htmx asks again for the rest.
    is_poll = sent_by(request) == "progress"
    is_small = len(document.parts) <= 6 and not is_htmx(request)
    try:
        context["unprintable"] = unprintable_names(names)
        if not context["unprintable"]:
            seconds = STEP_SECONDS if is_poll or is_small else 0
            context["progress"] = the_press().prepare(document, seconds)
    except TooLongError:
        raise
    except NoPangoError as error:
        context |= {"failure": error, "no_pango": True, **pango_help()}
    except PrintingError as error:
        context["failure"] = error
    return context


def preview_response(request: HttpRequest, page: str, context: dict[str, Any]) -> HttpResponse:
    """`page` extends print/options.html, of which htmx needs only a piece."""
    pieces = {"progress": "print/options.html#status", "print-options": "print/options.html#update"}
    return render(request, pieces.get(sent_by(request), page), context)


def save_response(request: HttpRequest, document: Document, pdf_address: str) -> HttpResponse:
    """Go straight to the PDF, or show a long job's progress on a page that reloads itself."""
    progress = the_press().prepare(document, STEP_SECONDS)
    is_stuck = request.GET.get("done") == str(progress.done)  # as when the cache cannot be written
    if progress.pages and "done" not in request.GET:
        return redirect(pdf_address)
    query = request.GET.copy()
    query["done"] = str(progress.done)
    is_ready = bool(progress.pages or is_stuck)
    context = {"document": document, "progress": progress, "pdf": pdf_address, "ready": is_ready}
    response = render(request, "print/progress.html", context)
    response["Refresh"] = f"0; url={pdf_address if is_ready else '?' + query.urlencode()}"
    return response


def pdf_response(document: Document) -> HttpResponse:
    response = HttpResponse(the_press().pdf(document), "application/pdf")
    response["Content-Disposition"] = str(content_disposition_header(True, file_name(document)))
    return response
