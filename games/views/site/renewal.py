"""Keep a browser's keys from expiring, for as long as it goes on visiting."""

from datetime import timedelta
from functools import wraps

from django.http import HttpRequest, HttpResponseBase

from games.views.groups.access import HELD
from games.views.matches.unfinished import STARTED_HERE
from games.views.matches.viewer import TOKEN
from games.views.nights.access import RECENT
from games.views.shared.cookies import ListCookie
from games.views.shared.decorators import View

# Not on every visit, or a slow reply could put back a list that another tab had just added to.
RENEWED = ListCookie("renewed", timedelta(days=7))


def renews_keys(view: View) -> View:
    """For the pages that people come in by. They must not be cached."""

    @wraps(view)
    def renewing(request: HttpRequest) -> HttpResponseBase:
        response = view(request)
        if not RENEWED.read(request):
            for cookie in (HELD, RECENT, STARTED_HERE, TOKEN):
                if keys := cookie.read(request):
                    cookie.write(request, response, keys)
                    RENEWED.write(request, response, ["1"])
        return response

    return renewing
