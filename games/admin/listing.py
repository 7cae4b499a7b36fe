"""How the owner's list labels and filters games."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join

from games.catalogue.models import Game

KINDS: dict[str, tuple[str, Callable[[Game], object]]] = {
    "clash": ("Clash", lambda game: game.clashes),
    "own": ("Your own", lambda game: game.shipped is None),
    "edited": ("Edited", lambda game: game.edited_fields),
    "house-rules": ("House rules", lambda game: game.house_rules),
    "hidden": ("Hidden", lambda game: game.hidden),
    "retired": ("No longer shipped", lambda game: game.retired),
}


@admin.display(description="Your changes")
def status(game: Game) -> str:
    tags = [(kind, label) for kind, (label, applies) in KINDS.items() if applies(game)]
    return format_html_join(" ", '<span class="tag is-{}">{}</span>', tags)


class KindFilter(admin.SimpleListFilter):
    title = "your changes"
    parameter_name = "kind"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(kind, label) for kind, (label, _) in KINDS.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        kind = self.value() or ""
        if kind not in KINDS:
            return queryset
        _, applies = KINDS[kind]
        return queryset.filter(pk__in=[game.pk for game in queryset if applies(game)])
