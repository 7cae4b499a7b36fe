from math import ceil

from django.http import HttpRequest, HttpResponse

from games.common.rate_limits import RateLimit
from games.engine.words import counted
from games.views.shared.errors import refuse


def client_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def over_limit(request: HttpRequest, allowance: RateLimit) -> HttpResponse | None:
    """Spend one of this client's allowance, or give the refusal to send."""
    wait = allowance.spend(client_of(request))
    if wait is None:
        return None
    seconds = ceil(wait.total_seconds())
    message = (
        f"The limit is {allowance.most} {allowance.things} in {allowance.minutes} minutes. "
        f"Try again in {counted(ceil(seconds / 60), 'minute')}."
    )
    response = refuse(request, 429, "Too many at once", message)
    response["Retry-After"] = str(seconds)
    return response
