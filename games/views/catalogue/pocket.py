"""The pocket edition, and the service worker that falls back to it when there is no signal."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import etag, require_safe

from games.catalogue.pocket import pocket_edition, version


@require_safe
@cache_control(no_cache=True)
@etag(lambda request: version())
def pocket(request: HttpRequest) -> HttpResponse:
    edition = pocket_edition()
    return HttpResponse(edition.html, headers={"Content-Security-Policy": edition.policy})


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Its text changes with the pocket edition, which makes browsers fetch that again."""
    return render(request, "catalogue/pocket/worker.js", {"version": version()}, "text/javascript")
