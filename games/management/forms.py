"""Commands check their flags with the same forms as the pages."""

from collections.abc import Mapping
from typing import Any, TypeVar

from django.core.management import CommandError
from django.forms import Form
from django.http import QueryDict

AnyForm = TypeVar("AnyForm", bound=Form)


def valid_form(form_class: type[AnyForm], options: Mapping[str, Any], **extra: Any) -> AnyForm:
    query = QueryDict(mutable=True)
    for name in form_class.base_fields:
        value = options.get(name)
        if value is not None:
            query.setlist(
                name, [str(each) for each in value] if isinstance(value, list) else [str(value)]
            )
    form = form_class(query, **extra)
    if not form.is_valid():
        problems = (f"{name}: {error}" for name, errors in form.errors.items() for error in errors)
        raise CommandError("\n".join(problems).replace("__all__: ", ""))
    return form
