"""Show who is on a list of people, or ask, while it is being typed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from games.common.name_list import NamesForm
from games.views.shared.decorators import private


@private
@csrf_exempt  # it changes nothing, and is a POST only to keep the list out of addresses and logs
@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    return render(request, "includes/names.html#update", {"form": NamesForm(request.POST)})
