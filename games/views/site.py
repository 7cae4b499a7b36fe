"""The pages about the site itself."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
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
