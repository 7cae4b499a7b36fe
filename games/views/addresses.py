from typing import Any
from urllib.parse import urlencode

from django.urls import reverse


def address(view: str, *args: str, **query: Any) -> str:
    """An address fit to share: no empty parameters, and commas and colons left readable."""
    text = urlencode({name: value for name, value in query.items() if value}, True, safe=",:")
    return reverse(view, args=args) + (f"?{text}" if text else "")
