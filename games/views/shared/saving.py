from typing import Any

from django.core.exceptions import ValidationError

from games.common.errors import StaleError
from games.planning.obstacles import PlanError


def save_form(form: Any) -> int:
    """Save a form, and give the status to answer with. A refusal is left among its errors."""
    if not form.is_valid():
        return 400
    try:
        form.save()
    except ValidationError as error:
        form.add_error(None, error)
        return 400
    except (PlanError, StaleError) as error:
        form.add_error(None, str(error))
        return 409 if isinstance(error, StaleError) else 400
    return 200
