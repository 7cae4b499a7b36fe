"""Commands check their flags with the same forms as the pages."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from django.core.exceptions import NON_FIELD_ERRORS
from django.core.management import CommandError
from django.core.management.base import OutputWrapper
from django.forms import Form
from django.http import QueryDict

from games.common.name_list import NamesForm

NAMES_AS_HELP = "for an ambiguous list: one person to a line (rows), or to a comma or tab (cells)"

AnyForm = TypeVar("AnyForm", bound=Form)


def valid_form(form_class: type[AnyForm], options: Mapping[str, Any], **extra: Any) -> AnyForm:
    query = QueryDict(mutable=True)
    for name in form_class.base_fields:
        value = options.get(name)
        if value is None:
            continue
        values = value if isinstance(value, list) else [value]
        query.setlist(name, [str(each) for each in values])
    form = form_class(query, **extra)
    if not form.is_valid():
        raise CommandError("\n".join(_problems(form)))
    return form


def report_names(form: NamesForm, stderr: OutputWrapper) -> None:
    """Say what is in doubt about a list of people, and what was left out of it."""
    doubt = f"{form.name_list.doubt} {form.doubt_notice('--names-as ')}".strip()
    for notice in filter(None, [doubt, *form.names_remarks]):
        stderr.write(notice, style_func=str)


def _problems(form: Form) -> Iterator[str]:
    for name, errors in form.errors.items():
        label = "" if name == NON_FIELD_ERRORS else f"{name}: "
        for error in errors:
            yield f"{label}{error}"
