"""Show what a list of people is taken to mean, while it is being typed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from games.common.name_list import CountedNamesForm
from games.views.shared.decorators import private


@private
@csrf_exempt  # it changes nothing, and is a POST only to keep the list out of addresses and logs
@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    form = CountedNamesForm(request.POST)
    return render(request, "includes/names.html#understood", {"form": form})
