"""The filters, in the words that people use for them."""

from collections.abc import Iterable
from typing import Any, Self, TypeVar

from django.db import models
from django.db.models import Case, F, Q, Value, When

from games.models.choices import Collection, Cups, DicePer, Group, Paper
from games.models.search import fold, squash

Row = TypeVar("Row", bound=Any)  # always Game, which imports this module

PARTY_FROM = 8  # players
KIDS_UP_TO = 6  # years
DRAWN_FIRST = Q(paper__in=[Paper.SHEET, Paper.SHEET_EACH])
COLLECTIONS: dict[str, Q] = {
    Collection.PARTY: Q(max_players__gte=PARTY_FROM),
    Collection.TWO_PLAYER: Q(good_for_two=True, min_players__lte=2, max_players__gte=2),
    Collection.KIDS: Q(min_age__lte=KIDS_UP_TO),
    Collection.ADULTS: Q(for_adults=True),
    Collection.CLASSICS: Q(classic=True),
    Collection.DICE_ONLY: ~DRAWN_FIRST & Q(counters_each=0, counters_extra=0, cups=Cups.NONE),
    Collection.PAPER: DRAWN_FIRST,
}
FILTERED_BY = (
    *("slug", "name", "group", "style", "skill", "minutes", "min_age", "arithmetic"),
    *("min_players", "max_players", "players_step", "dice", "dice_per", "paper", "cups"),
    *("counters_each", "counters_each_for_two", "counters_extra"),
    *("good_for_two", "for_adults", "classic", "search_index"),
    *("family", "hidden", "retired"),
)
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

    def for_players(self, players: int) -> Self:
        return self.alias(left_over=(players - F("min_players")) % F("players_step")).filter(
            min_players__lte=players, max_players__gte=players, left_over=0
        )

    def within(self, minutes: int) -> Self:
        return self.filter(minutes__lte=minutes)

    def with_dice(self, dice: int, players: int | None = None) -> Self:
        """Games that so many dice are enough for; without `players`, for their smallest group."""
        heads = Value(players) if players else F("min_players")
        sets = Case(
            When(dice_per=DicePer.PLAYER, then=heads),
            When(dice_per=DicePer.FOUR_PLAYERS, then=(heads + 3) / 4),
            default=1,
            output_field=models.IntegerField(),
        )
        return self.alias(dice_needed=F("dice") * sets).filter(dice_needed__lte=dice)

    def for_age(self, age: int) -> Self:
        return self.filter(min_age__lte=age)

    def in_groups(self, groups: Iterable[str]) -> Self:
        return self.filter(group__in=groups)

    def in_collection(self, collection: str) -> Self:
        return self.filter(COLLECTIONS[collection])

    def of_style(self, style: str) -> Self:
        return self.filter(style=style)

    def of_skill(self, skill: str) -> Self:
        return self.filter(skill=skill)

    def practising(self, kinds: Iterable[str]) -> Self:
        return self.filter(arithmetic__in=kinds)

    def mentioning(self, query: str) -> Self:
        words = Q(*(Q(search_index__contains=f" {word}") for word in fold(query).split()))
        whole_name = Q(search_index__contains=f" {squash(query)} ")
        return self.filter(words | whole_name) if words else self.none()

    def for_listing(self) -> Self:
        """Without the long texts, which a list never shows."""
        return self.defer(
            *("setup", "steps", "scoring", "rulings", "table_rulings", "secret", "sheet_rows"),
            *("shipped", "search_index", "house_rules", "clashes"),
        )

    def for_rows(self, *more: str) -> Self:
        """With only what a row of the list shows, and these fields too."""
        return self.only(*IN_A_ROW, *more)

    def for_filtering(self, *more: str) -> Self:
        """With only a game's name and the facts that filters read, and these fields too."""
        return self.only(*FILTERED_BY, *more)

    def by_dice_group(self) -> Self:
        places = [When(group=group, then=place) for place, group in enumerate(Group.values)]
        return self.order_by(Case(*places), "sort_name")
