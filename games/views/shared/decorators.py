from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.http import require_http_methods

View = Callable[..., HttpResponseBase]
require_safe_or_post = require_http_methods(["GET", "HEAD", "POST"])


def private(view: View) -> View:
    """For pages behind a private link, which no index or cache may keep."""

    @wraps(view)
    def unlisted(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        response = view(request, **arguments)
        response["Cache-Control"] = "no-store"
        response["X-Robots-Tag"] = "noindex"
        return response

    return unlisted
