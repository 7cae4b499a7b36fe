"""What a browser remembers for itself, so that browsing writes nothing to the database."""

from dataclasses import dataclass
from datetime import timedelta

from django.http import HttpRequest, HttpResponse


@dataclass(frozen=True)
class ListCookie:
    """A signed list of short words. One that was tampered with or has expired reads as empty."""

    name: str
    lasts: timedelta

    MOST_BYTES = 3500  # browsers drop a cookie of over 4096

    def read(self, request: HttpRequest) -> list[str]:
        text = request.get_signed_cookie(self.name, default="", max_age=self.lasts)
        return text.split(".") if text else []

    def write(self, request: HttpRequest, response: HttpResponse, words: list[str]) -> None:
        text = ".".join(words)
        if len(text) > self.MOST_BYTES:
            text = text[-self.MOST_BYTES :].partition(".")[2]
        response.set_signed_cookie(
            self.name,
            text,
            max_age=self.lasts,
            secure=request.is_secure(),
            httponly=True,
            samesite="Lax",
        )
