"""Commands check their flags with the same forms as the pages."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from django.core.exceptions import NON_FIELD_ERRORS
from django.core.management import CommandError, CommandParser
from django.forms import Form
from django.http import QueryDict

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


def add_list_flags(parser: CommandParser) -> None:
    """Those that settle a list of people which is in doubt."""
    parser.add_argument(
        "--names-from",
        action="append",
        metavar="COLUMN",
        help="a column of --names, by heading or number; repeat it for first and last names",
    )
    parser.add_argument(
        "--names-as", metavar="rows|cells", help="one person to each line, or to each cell"
    )
    parser.add_argument("--names-rows", metavar="2-5,7", help="the lines that are people")


def _problems(form: Form) -> Iterator[str]:
    for name, errors in form.errors.items():
        label = "" if name == NON_FIELD_ERRORS else f"{name}: "
        for error in errors:
            yield label + re.sub(r"\bnames_(from|as|rows)=", r"--names-\1 ", str(error))
