from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

View = Callable[[HttpRequest], HttpResponse]

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
MOST_ESCAPES = 100  # backslashes in one cookie; ours have none


def without_slow_cookies(get_response: View) -> View:
    """Ignore a cookie full of escapes, which older Pythons take many seconds to read."""

    def middleware(request: HttpRequest) -> HttpResponse:
        cookies = request.META.get("HTTP_COOKIE", "").split(";")
        plain = [cookie for cookie in cookies if cookie.count("\\") <= MOST_ESCAPES]
        request.META["HTTP_COOKIE"] = ";".join(plain)
        return get_response(request)

    return middleware


def page_headers(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Only on pages: under this policy some browsers refuse to open their own PDF viewer.
        if response.get("Content-Type", "").startswith("text/html"):
            response.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
            # Otherwise Back can show a cached htmx fragment in place of the page.
            patch_vary_headers(response, ["HX-Request"])
        return response

    return middleware
