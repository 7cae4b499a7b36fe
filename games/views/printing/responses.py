"""The three responses that any printable document has: options, progress and the PDF."""

from collections.abc import Callable, Collection, Sequence
from functools import wraps
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header

from gamenight import system
from games.common.name_list import ABOUT_NAMES
from games.printing.errors import (
    AbandonedError,
    BusyError,
    NoPangoError,
    PrintingError,
    TooLongError,
    UnprintableNamesError,
)
from games.printing.layout.documents import file_name
from games.printing.pdf.fonts import unprintable_names
from games.printing.pdf.jobs import pdf_jobs
from games.printing.pdf.parts import STYLESHEETS, Document
from games.views.shared.decorators import View
from games.views.shared.errors import address_with, own_query, refuse
from games.views.shared.htmx import is_htmx, sent_by

STEP_SECONDS = 1.0  # of rendering between one report of progress and the next


class Link(NamedTuple):
    label: str
    address: str


def address(path: str, query: QueryDict, without: Collection[str] = ()) -> str:
    """An address that passes a request on. It names nobody, as browsers keep their history."""
    kept = query.copy()
    for name in (*without, *ABOUT_NAMES):
        kept.pop(name, None)
    return f"{path}?{kept.urlencode(safe=',:')}" if kept else path


def back_to_night(key: str) -> Link:
    return Link("Back to the night", reverse("night", args=[key]))


def explains_failures(print_page: str) -> Callable[[View], View]:
    """Answer a PrintingError with its reason. `print_page` names the view of the options."""

    def decorate(view: View) -> View:
        @wraps(view)
        def explaining(request: HttpRequest, **arguments: str) -> HttpResponseBase:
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
    query = own_query(request)
    retry, help_to_install = Link("Try again", address_with(request, query)), {}
    if isinstance(error, NoPangoError):
        retry, help_to_install = Link("Print from the browser", print_page), pango_help()
    elif isinstance(error, UnprintableNamesError):
        query["blanks"] = "1"
        retry = Link("Print with blanks", address_with(request, query))
    elif isinstance(error, TooLongError):
        retry = Link("Print options", print_page)
    status = status_of(error)
    way_out = {"retry": retry.address, "retry_label": retry.label, "back": back}
    response = refuse(request, status, "No PDF was made", str(error), **way_out, **help_to_install)
    if isinstance(error, BusyError):
        response["Retry-After"] = "5"
    return response


def status_of(error: PrintingError) -> int:
    if isinstance(error, AbandonedError):
        return 408  # nobody reads this, and the log should not call it our failure
    return 400 if isinstance(error, UnprintableNamesError | TooLongError) else 503


def pango_help() -> dict[str, str]:
    return {"command": system.install_command("pango") or system.WEASYPRINT_HELP}


def preview_context(
    request: HttpRequest, make: Callable[[], Document], names: Sequence[str]
) -> dict[str, Any]:
    """What the print page shows. A browser can print it even when no PDF can be made."""
    context: dict[str, Any] = {}
    try:
        document = context["document"] = make()
        # A few missing parts are worth the wait on a first visit; htmx asks again for the rest.
        is_small = len(document.parts) <= 6 and not is_htmx(request)
        seconds = STEP_SECONDS if _is_poll(request) or is_small else 0
        context["unprintable"] = unprintable_names(names)
        if not context["unprintable"]:
            context["progress"] = pdf_jobs().prepare(document, seconds)
    except TooLongError as error:
        context |= {"failure": error, "is_too_long": True, "document": None}
    except NoPangoError as error:
        context |= {"failure": error, "no_pango": True, **pango_help()}
    except PrintingError as error:
        context["failure"] = error
    return context


def preview_response(
    request: HttpRequest, page: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """The print page, or the piece that htmx asked for. `page` extends printing/options.html."""
    context = {"here": address(request.path, request.GET), "stylesheets": STYLESHEETS} | context
    if _is_poll(request):
        return render(request, "printing/options.html#status", context)
    if is_htmx(request):
        return render(request, "printing/options.html#update", context)
    return render(request, page, context, status=status)


def save_response(
    request: HttpRequest, document: Document, pdf_address: str, context: dict[str, Any]
) -> HttpResponse:
    """Go straight to the PDF, or show a long job's progress on a page that reloads itself."""
    progress = pdf_jobs().prepare(document, STEP_SECONDS)
    is_first_step = "done" not in request.GET
    if progress.pages and is_first_step:
        return redirect(pdf_address)
    is_stuck = request.GET.get("done") == str(progress.done)  # as when the cache cannot be written
    is_ready = bool(progress.pages or is_stuck)
    state = {"document": document, "progress": progress, "pdf": pdf_address, "ready": is_ready}
    response = render(request, "printing/progress.html", context | state)
    next_step = request.GET.copy()
    next_step["done"] = str(progress.done)
    response["Refresh"] = f"0; url={pdf_address if is_ready else address('', next_step)}"
    return response


def _is_poll(request: HttpRequest) -> bool:
    return sent_by(request) == "progress"


def pdf_response(request: HttpRequest, document: Document) -> HttpResponse:
    pdf = pdf_jobs().pdf(document, is_abandoned=request.META.get("waitress.client_disconnected"))
    response = HttpResponse(pdf, "application/pdf")
    response["Content-Disposition"] = str(content_disposition_header(True, file_name(document)))
    return response
