from collections.abc import Callable

from django.http import HttpResponse


class Later(HttpResponse):
    """A successful reply that is drawn after its view returns, and so outside any transaction.

    Django calls `render`, as it does a TemplateResponse's, but here the context can wait too.
    """

    def __init__(self, draw: Callable[[], HttpResponse]) -> None:
        super().__init__()
        self.draw = draw
        del self["Content-Type"]

    def render(self) -> HttpResponse:
        """The real reply, with any headers and cookies that were set on this one."""
        response = self.draw()
        for name, value in self.items():
            response[name] = value
        response.cookies.update(self.cookies)
        return response
