"""The admin site, whose only door is a throttled sign-in."""

from math import ceil
from typing import Any

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from gamenight import folders
from games.common.rate_limits import RateLimit
from games.engine.words import counted

# By client and never by account, so that a stranger cannot lock the owner out.
FAILED_SIGN_INS = RateLimit("failed sign-ins", most=10, minutes=15)


class SignInForm(AdminAuthenticationForm):
    error_messages = AdminAuthenticationForm.error_messages | {
        "invalid_login": "That name and password do not match. Capital letters count in both."
    }
    seconds_to_wait = 0

    def clean(self) -> dict[str, Any]:
        self._check_allowance(spending=False)
        try:
            cleaned = super().clean()
        except ValidationError:
            self._check_allowance(spending=True)
            raise
        # Again, so that guesses sent all at once get no more answers than guesses sent in turn.
        self._check_allowance(spending=bool(self.errors))
        return cleaned

    def _check_allowance(self, *, spending: bool) -> None:
        assert self.request
        with transaction.atomic():
            wait = FAILED_SIGN_INS.spend(self.request.META.get("REMOTE_ADDR", ""))
            transaction.set_rollback(not spending)
        if wait is not None:
            self.seconds_to_wait = ceil(wait.total_seconds())
            minutes = counted(ceil(self.seconds_to_wait / 60), "minute")
            raise ValidationError(
                f"There have been {FAILED_SIGN_INS.most} failed tries from this address. "
                f"Try again in {minutes}."
            )


class OwnerSite(admin.AdminSite):
    site_header = site_title = "Game Night"
    login_form = SignInForm
    enable_nav_sidebar = False

    def index(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return redirect("admin:games_game_changelist")

    app_index = index

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        has_owner = User.objects.exists()
        context = {
            "title": "Sign in",
            "has_owner": has_owner,
            "command": folders.command("changepassword NAME" if has_owner else "createsuperuser"),
        }
        response = super().login(request, context)
        form = getattr(response, "context_data", {}).get("form")
        if form and form.seconds_to_wait:
            response.status_code = 429
            response["Retry-After"] = str(form.seconds_to_wait)
        elif request.method == "POST" and request.user.is_authenticated:
            request.session.clear_expired()
        return response
