"""Every refusal is a page that says what went wrong and what to do next."""

import logging
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.http import escape_leading_slashes
from django_htmx.http import push_url, reswap, retarget

from games.catalogue.suggestions import games_like
from games.common.fields import PartlyUsableError, quoted
from games.common.name_list import with_only_names
from games.views.shared.htmx import is_htmx

logger = logging.getLogger(__name__)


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
    query = with_only_names(own_query(request))
    if not any(name in query for name in form.errors):
        return ""
    for name, errors in form.errors.as_data().items():
        query.pop(name, None)
        error = errors[0]
        if isinstance(error, PartlyUsableError) and error.rest:
            query.setlist(name, error.rest)
        elif name in getattr(form, "never_dropped", ()):
            return ""
    return _address(request, query)


def own_query(request: HttpRequest) -> QueryDict:
    """What the address says. `request.GET` may also hold what a remembered group has filled in."""
    return QueryDict(request.META.get("QUERY_STRING"), mutable=True)


def address_with(request: HttpRequest, query: QueryDict) -> str:
    """This page's address with other parameters, less anything private in a list of names."""
    return _address(request, with_only_names(query))


def _address(request: HttpRequest, query: QueryDict) -> str:
    path = escape_leading_slashes(request.path)  # or it would name another site
    return f"{path}?{query.urlencode(safe=',:')}"


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    request.GET = QueryDict()  # the page reads it, and it may be what could not be read
    message = "The request was too large, or could not be read."
    if isinstance(exception, DisallowedHost):
        message = (
            f"Game Night does not know itself as {quoted(request.headers.get('Host', ''))}. "
            "Whoever runs it can add that name to GAMENIGHT_ALLOWED_HOSTS."
        )
    return refuse(request, 400, "That can't be used", message)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    if fault := _proxy_fault(request):
        logger.error("A form was refused. %s", fault)
        return refuse(request, 403, "That form can't be accepted", f"Nothing was changed. {fault}")
    message = "Nothing was changed. Allow cookies for this site, reload the page and try again."
    return refuse(request, 403, "That form has expired", message)


def _proxy_fault(request: HttpRequest) -> str:
    """How the browser and the server disagree about this site's address, if they do."""
    scheme, _, host = request.headers.get("Origin", "").partition("://")
    faults = []
    if host and host != request.get_host():
        faults.append(
            f"The form came from {quoted(host)}, but was sent to {quoted(request.get_host())}. "
            "If both are this site, its proxy must pass on the Host header."
        )
    if scheme == "https" and not request.is_secure():
        proxy = request.META.get("REMOTE_ADDR", "")
        if settings.TRUSTED_PROXY:
            faults.append(
                "The HTTPS proxy must send X-Forwarded-Proto, and be at the address in "
                f"GAMENIGHT_TRUSTED_PROXY. This request came from {proxy}."
            )
        else:
            faults.append(
                "Game Night seems to be behind an HTTPS proxy that it was not told about. Whoever "
                f"runs it should set GAMENIGHT_TRUSTED_PROXY to the proxy's address ({proxy} for "
                "this request) and GAMENIGHT_HTTPS to 1."
            )
    return " ".join(faults)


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
