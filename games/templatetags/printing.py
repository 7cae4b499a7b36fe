from typing import Any
from urllib.parse import urlsplit

from django import template
from django.http import QueryDict

register = template.Library()


@register.inclusion_tag("printing/includes/remembered_choices.html", takes_context=True)
def remembered_choices(context: template.Context, save_address: str = "") -> dict[str, Any]:
    """Says which remembered choices a Save button will use, and nothing if all are the usual ones.

    Given the button's address, it passes over what that fixes, and links to its print page.
    """
    save = urlsplit(save_address)
    asked = list(QueryDict(save.query))
    if save.path.startswith("/nights/"):
        asked.append("scores")  # a pack has them whatever was chosen before
    return {
        "remembered": context["print_surprises"](asked),
        "print_page": save._replace(path=save.path.removesuffix("save/")).geturl(),
    }
