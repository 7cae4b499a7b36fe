from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.auth.models import User
from django.core.exceptions import BadRequest
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from games.admin import defaults, edits, notes, wording
from games.admin.forms import GameForm
from games.admin.listing import KindFilter, status
from games.admin.uses import uses_of
from games.catalogue.filters import Filters
from games.catalogue.models import Game
from games.catalogue.wording import players_words
from games.engine.words import counted, listed

DECIDE_THE_WINNER = {"sheet", "target", "low_wins", "ending", "unit"}
SAVED = "gamenight.saved"  # where a request notes the game that it saved
LONGEST_KEY = 17  # digits; more would overflow the database's integers


class GameAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = GameForm
    list_display = ["name", status, "players"]
    list_filter = [KindFilter]
    search_fields = ["name"]
    empty_value_display = ""
    sortable_by = ()
    show_facets = admin.ShowFacets.NEVER
    actions = ["hide", "show", "restore"]

    @admin.display(description="Players")
    def players(self, game: Game) -> str:
        return players_words(game)

    def view_on_site(self, game: Game) -> str:
        return game.get_absolute_url()

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        return lookup == KindFilter.parameter_name

    def get_search_results(self, request: HttpRequest, games: Any, words: str) -> tuple[Any, bool]:
        if words.strip():
            games = Filters(q=words[:100]).narrow(games)
        return games, False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        for key in request.POST.getlist(ACTION_CHECKBOX_NAME):
            if not key.isdecimal() or len(key) > LONGEST_KEY:
                raise BadRequest
        clashing = Game.objects.filter(~Q(clashes=[])).for_listing()
        return super().changelist_view(request, {"title": "Games", "clashing": clashing})

    def get_fieldsets(self, request: HttpRequest, obj: Game | None = None) -> Any:
        sections = wording.FOR_SHIPPED_GAME if obj and obj.shipped else wording.FOR_OWN_GAME
        return [section.fieldset() for section in sections]

    def get_readonly_fields(self, request: HttpRequest, obj: Game | None = None) -> list[str]:
        return ["slug"] if obj else []  # links, printed codes, nights and matches hold it

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return dict(defaults.NEW_GAME)

    def add_view(self, request: HttpRequest, *args: Any, **options: Any) -> HttpResponse:
        if request.method != "POST":
            return super().add_view(request, *args, **options)
        # Unread messages are those of a first click, and this request gives them again.
        list(messages.get_messages(request))
        with transaction.atomic():
            # The two requests of a double click take turns, so that the second sees the first.
            User.objects.select_for_update().filter(pk=request.user.pk or 0).first()
            response = super().add_view(request, *args, **options)
        self._warn_of_missing_letters(request)
        return response

    def change_view(self, request: HttpRequest, *args: Any, **options: Any) -> HttpResponse:
        response = super().change_view(request, *args, **options)
        self._warn_of_missing_letters(request)
        return response

    def _warn_of_missing_letters(self, request: HttpRequest) -> None:
        """After the transaction, as finding them can mean a wait for a PDF worker."""
        if SAVED in request.META:
            for warning in notes.missing_letters(request.META[SAVED]):
                messages.warning(request, warning)

    def save_model(self, request: HttpRequest, obj: Game, form: Any, change: bool) -> None:
        obj.save()
        request.META[SAVED] = obj
        changed = set(form.changed_data)
        warnings = [*notes.unused_by_sheet(obj), *notes.target_not_in_rules(obj)]
        if "name" in changed:
            warnings += notes.namesakes(obj)
        variation_notes = edits.variation_notes(obj)
        if variation_notes and variation_notes != form.variation_notes:
            warnings.append(f"Check the variations of {obj}. {' '.join(variation_notes)}")
        for warning in warnings:
            messages.warning(request, warning)
        if obj.sheet_kind.keeps_score and (not change or changed & DECIDE_THE_WINNER):
            messages.info(request, f"The score sheet and the pad say: {notes.aim_of(obj)}")

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return not (obj and obj.shipped) and super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        deleted, counts, lacking, _ = super().get_deleted_objects(objs, request)
        return deleted, counts, lacking, [use for game in objs for use in uses_of(game)]

    @admin.action(description="Hide the ticked games", permissions=["change"])
    def hide(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        messages.success(request, f"Hid {counted(games.update(hidden=True), 'game')}.")

    @admin.action(description="Show the ticked games", permissions=["change"])
    def show(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        messages.success(request, f"Stopped hiding {counted(games.update(hidden=False), 'game')}.")

    @admin.action(description="Restore their shipped text", permissions=["change"])
    def restore(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponse | None:
        edited = [game for game in games if game.edited_fields]
        if not edited:
            messages.info(request, "None of those is a shipped game that you have edited.")
        elif "sure" not in request.POST:
            context = self.admin_site.each_context(request)
            context |= {"title": "Restore the shipped text?", "games": edited}
            return TemplateResponse(request, "admin/games/game/restore.html", context)
        else:
            for game in edited:
                edits.restore_shipped(game)
                self.log_change(request, game, "Restored the shipped text.")
            messages.success(request, f"Restored the shipped text of {listed(edited)}.")
        return None
