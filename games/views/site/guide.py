"""The pages about the site itself."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.catalogue.filters import Filters
from games.catalogue.models import Game


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    offered = Game.objects.on_offer().for_listing()
    context = {
        "count": offered.count(),
        "one_die": Filters(dice=1).narrow(offered),
        "solo": Filters(players=1).narrow(offered),
        "classics": Filters(collection="classics").narrow(offered),
    }
    return render(request, "guide.html", context)
