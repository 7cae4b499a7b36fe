"""Every refusal is a page that says what went wrong and what to do next."""

from typing import Any

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import push_url, reswap, retarget

from games.forms.fields import PartlyUsableError
from games.forms.names import with_only_names
from games.models.suggestions import games_like
from games.views.htmx import is_htmx


def refuse(
    request: HttpRequest, status: int, heading: str, message: str = "", **context: Any
) -> HttpResponse:
    """As a whole page, or for htmx as a notice on the page that asked."""
    context |= {"heading": heading, "message": message}
    if not is_htmx(request):
        return render(request, "problem.html", context, status=status)
    response = render(request, "problem.html#notice", context, status=status)
    return push_url(reswap(retarget(response, "#problem"), "innerHTML"), False)


def refuse_form(request: HttpRequest, form: BaseForm, **context: Any) -> HttpResponse:
    """A 400 that names each bad field, and offers the same address without what was wrong."""
    retry = _address_without_faults(request, form)
    return refuse(request, 400, "That can't be used", form=form, retry=retry, **context)


def _address_without_faults(request: HttpRequest, form: BaseForm) -> str:
    """This address less each bad value or bad item of a list, or "" if that would not help."""
    if not any(name in request.GET for name in form.errors):
        return ""
    query = with_only_names(request.GET)
    for name, errors in form.errors.as_data().items():
        query.pop(name, None)
        error = errors[0]
        if isinstance(error, PartlyUsableError) and error.rest:
            query.setlist(name, error.rest)
        elif name in getattr(form, "never_dropped", ()):
            return ""
    return f"{request.path}?{query.urlencode(safe=',:')}"


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = (
        "The request was too large, or used a host name that is not in GAMENIGHT_ALLOWED_HOSTS."
    )
    return refuse(request, 400, "That can't be used", message)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "Nothing was changed. Allow cookies for this site, reload the page and try again."
    return refuse(request, 403, "That form has expired", message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    section, name, *_ = f"{request.path.strip('/')}//".split("/")
    return refuse(
        request,
        404,
        "Nothing at this address",
        "Check that the whole link was copied, or search for the game by name.",
        suggestions=games_like(name if section == "games" else section),
        searchable=True,
    )


def server_error(request: HttpRequest) -> HttpResponse:
    message = "Nothing that was saved is lost. Try again; the server's log has the details."
    return refuse(request, 500, "Something went wrong", message)
