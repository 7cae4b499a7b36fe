"""The filters, in the words that people use for them."""

from typing import Any, Self, TypeVar

from django.db import models
from django.db.models import Case, Q, When

from games.models.choices import Group

Row = TypeVar("Row", bound=Any)  # always Game, which imports this module

IN_A_ROW = (
    *("slug", "name", "group", "dice", "dice_per", "minutes", "min_age"),
    *("min_players", "max_players", "players_step", "target"),
)


class GameQueries(models.QuerySet[Row]):
    def on_offer(self) -> Self:
        return self.filter(hidden=False, retired=False)

    def update(self, **values: Any) -> int:
        updated = super().update(**values)
        if "hidden" in values:
            self.model.objects.follow_twins()
        return updated

    def follow_twins(self) -> None:
        """Hide or show each variation that stands for a game, as that game is hidden or shown."""
        hidden_slugs = self.model.objects.filter(hidden=True).values("slug")
        may_change = Q(variations__same_as__gt="") | Q(variations__hidden=True)
        for game in self.filter(may_change).distinct():
            twins = [twin.slug for twin in game.variations.filter(same_as__in=hidden_slugs)]
            going = Q(slug__in=twins) | Q(needs__in=twins)
            game.variations.filter(going).update(hidden=True)
            game.variations.exclude(going).update(hidden=False)
            self.model.objects.filter(pk=game.pk).update(search_index=game.searchable_text())

    def dice_groups(self) -> list[Group]:
        """The usual groups, and "Four dice" if any of these games is in it."""
        return Group.shown(with_four=self.filter(group=Group.FOUR).exists())

    def for_listing(self) -> Self:
        """Without the long texts, which a list never shows."""
        return self.defer(
            *("setup", "steps", "scoring", "rulings", "table_rulings", "secret", "sheet_rows"),
            *("shipped", "search_index", "house_rules", "clashes"),
        )

    def for_rows(self, *more: str) -> Self:
        """With only what a row of the list shows, and these fields too."""
        return self.only(*IN_A_ROW, *more)

    def by_dice_group(self) -> Self:
        places = [When(group=group, then=place) for place, group in enumerate(Group.values)]
        return self.order_by(Case(*places), "sort_name")
