"""Whether the database answers, found out in good time even if it never does."""

import threading
from contextlib import closing, suppress

from django.db import DatabaseError, connections
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.catalogue.models import Game

PATIENCE_SECONDS = 2


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    answered = threading.Event()
    asking = threading.Thread(target=_ask, args=[answered], daemon=True)
    asking.start()
    asking.join(PATIENCE_SECONDS)
    if answered.is_set():
        return HttpResponse("ok\n", "text/plain")
    return HttpResponse("The database is not answering.\n", "text/plain", status=503)


def _ask(answered: threading.Event) -> None:
    # Not from the pool, which may be all in use, and waits long for a database that is down.
    own = connections["default"].copy()
    if own.vendor == "postgresql":
        own.settings_dict["OPTIONS"].pop("pool", None)
        own.settings_dict["OPTIONS"]["connect_timeout"] = PATIENCE_SECONDS
    connections["default"] = own  # for this thread alone
    with suppress(DatabaseError), closing(own):
        Game.objects.exists()
        answered.set()
