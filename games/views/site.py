"""The pages about the site itself."""

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.models import Game


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    offered = Game.objects.on_offer().for_listing()
    context = {
        "count": offered.count(),
        "one_die": offered.with_dice(1),
        "solo": offered.for_players(1),
        "classics": offered.in_collection("classics"),
    }
    return render(request, "guide.html", context)


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        Game.objects.exists()
    except DatabaseError:
        return HttpResponse("The database is not answering.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
