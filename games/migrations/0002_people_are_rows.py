"""Turn guests, seats and the people in a result from JSON into rows, and tie results to games.

It is one transaction, so an interruption leaves the database as it was. It reads the JSON as
migration 0001's release wrote it, and imports nothing of the application's.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

BATCH = 250  # nights or matches held in memory at once


def carry_people_over(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    upgrade = Upgrade(apps, editor.connection)
    for nights in batches(upgrade.Night.objects.only("stored_plan").prefetch_related("results")):
        upgrade.carry_guests(nights)
        upgrade.carry_results(nights)
        upgrade.rewrite_plans(nights)
    for matches in batches(
        upgrade.Match.objects.only("names", "computers", "guests", "night", "counts")
    ):
        upgrade.carry_seats(matches)
    # PostgreSQL will not alter a table while checks on its rows are waiting for the commit.
    editor.connection.check_constraints(table_names=[])


def run_deferred_sql(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Make the indexes and constraints that Django would leave until the end.

    If any were left, it would also record this migration only after the commit. An interruption
    between the two would leave the tables upgraded, and the upgrade still to do.
    """
    while editor.deferred_sql:
        editor.execute(editor.deferred_sql.pop(0), None)


class Upgrade:
    def __init__(self, apps: Apps, connection: BaseDatabaseWrapper) -> None:
        self.Night = apps.get_model("games", "Night")
        self.Match = apps.get_model("games", "Match")
        self.Result = apps.get_model("games", "Result")
        self.Guest = apps.get_model("games", "Guest")
        self.Seat = apps.get_model("games", "Seat")
        self.ResultPlayer = apps.get_model("games", "ResultPlayer")
        self.connection = connection
        self.game_of_slug: dict[str, int] = {}
        self.slugs_of_name: dict[str, list[str]] = defaultdict(list)
        for pk, slug, name in apps.get_model("games", "Game").objects.values_list(
            "pk", "slug", "name"
        ):
            self.game_of_slug[slug] = pk
            self.slugs_of_name[name].append(slug)

    def carry_guests(self, nights: list[Any]) -> None:
        rows = []
        for night in nights:
            guests = {guest["number"]: guest for guest in night.stored_plan["guests"]}
            for result in night.results.all():
                for number in [*result.players, *result.winners]:
                    guests.setdefault(number, {"name": "", "away": True})  # so nobody is lost
            for position, (number, guest) in enumerate(guests.items()):
                rows.append((night.pk, number, position, guest["name"], guest["away"]))
        self.insert(self.Guest, ["night", "number", "position", "name", "away"], rows)

    def carry_results(self, nights: list[Any]) -> None:
        guests = self.guests_of([night.pk for night in nights])
        matches = self.Match.objects.filter(night__in=nights).values_list("night", "slot", "game")
        game_played = {(night, slot): game for night, slot, game in matches}
        rows, results_of_game = [], defaultdict(list)
        for night in nights:
            for result in night.results.all():
                game = game_played.get((night.pk, result.slot))
                results_of_game[game or self.game_of(result, night.stored_plan)].append(result.pk)
                for number in dict.fromkeys([*result.players, *result.winners]):
                    guest, _ = guests[night.pk, number]
                    rows.append((result.pk, guest, number in result.winners))
        self.insert(self.ResultPlayer, ["result", "guest", "won"], rows)
        for game, results in results_of_game.items():
            for first in range(0, len(results), BATCH):
                self.Result.objects.filter(pk__in=results[first : first + BATCH]).update(game=game)

    def rewrite_plans(self, nights: list[Any]) -> None:
        for night in nights:
            plan = {"version": 2, **night.stored_plan}
            del plan["guests"]
            self.Night.objects.filter(pk=night.pk).update(stored_plan=plan)

    def game_of(self, result: Any, plan: dict[str, Any]) -> int | None:
        """The id of a result's game, or None if that has been deleted or cannot be told."""
        for slot in plan["slots"]:
            if slot["number"] == result.slot:
                return self.game_of_slug.get(slot["game"]["key"].partition(":")[0])
        # Its game has left the plan, which lists it as passed over. A title is "Name: Variation".
        for name in (result.title, result.title.partition(": ")[0]):
            slugs = [slug for slug in self.slugs_of_name[name] if slug in plan["passed"]]
            if len(slugs) == 1:
                return self.game_of_slug[slugs[0]]
        return None

    def carry_seats(self, matches: list[Any]) -> None:
        guests = self.guests_of({match.night_id for match in matches if match.night_id})
        rows = []
        for match in matches:
            numbers = dict(enumerate(match.guests))
            for position, name in enumerate(match.names):
                guest, guests_name = guests.get((match.night_id, numbers.get(position)), (None, ""))
                # A leaver's number could go to a newcomer, and only counting matches were told.
                if not match.counts and name != guests_name:
                    guest = None
                rows.append((match.pk, position, name, position in match.computers, guest))
        self.insert(self.Seat, ["match", "position", "name", "is_computer", "guest"], rows)

    def guests_of(self, night_ids: Collection[int]) -> dict[tuple[Any, Any], tuple[int, str]]:
        """Each guest's id and shown name, by night and number."""
        rows = self.Guest.objects.filter(night__in=night_ids)
        return {
            (night, number): (pk, name or f"Player {number}")
            for pk, night, number, name in rows.values_list("pk", "night", "number", "name")
        }

    def insert(self, model: Any, fields: list[str], rows: Sequence[Any]) -> None:
        """As `bulk_create`, without the cost of making a model for each of a million rows."""
        quote = self.connection.ops.quote_name
        columns = ", ".join(quote(model._meta.get_field(name).column) for name in fields)
        values = ", ".join(["%s"] * len(fields))
        with self.connection.cursor() as cursor:
            table = quote(model._meta.db_table)
            cursor.executemany(f"INSERT INTO {table} ({columns}) VALUES ({values})", rows)


def batches(rows: Any) -> Iterator[list[Any]]:
    last = 0
    while batch := list(rows.filter(pk__gt=last).order_by("pk")[:BATCH]):
        yield batch
        last = batch[-1].pk


def primary_key() -> tuple[str, Any]:
    return (
        "id",
        models.BigAutoField(
            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
        ),
    )


def owner(model: str, related_name: str) -> Any:
    """A row's parent. The unique constraint that begins with this column is its index."""
    return models.ForeignKey(
        f"games.{model}", models.CASCADE, related_name=related_name, db_index=False
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.AddField("match", "stored_version", models.PositiveSmallIntegerField(default=1)),
        migrations.AddField(
            "result",
            "game",
            models.ForeignKey(
                "games.game", models.SET_NULL, null=True, blank=True, related_name="results"
            ),
        ),
        migrations.CreateModel(
            "Guest",
            [
                primary_key(),
                ("night", owner("night", "guests")),
                ("number", models.PositiveIntegerField()),
                ("position", models.PositiveIntegerField()),
                ("name", models.TextField(blank=True)),
                ("away", models.BooleanField(default=False)),
                ("might_be", models.PositiveIntegerField(null=True, blank=True)),
            ],
            {
                "ordering": ["position"],
                "constraints": [
                    models.UniqueConstraint(fields=["night", "number"], name="one_guest_a_number")
                ],
            },
        ),
        migrations.CreateModel(
            "Seat",
            [
                primary_key(),
                ("match", owner("match", "seats")),
                ("position", models.PositiveSmallIntegerField()),
                ("name", models.TextField()),
                ("is_computer", models.BooleanField(default=False)),
                (
                    "guest",
                    models.ForeignKey(
                        "games.guest", models.SET_NULL, null=True, blank=True, related_name="seats"
                    ),
                ),
            ],
            {
                "ordering": ["position"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=["match", "position"], name="one_seat_a_position"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            "ResultPlayer",
            [
                primary_key(),
                ("result", owner("result", "people")),
                (
                    "guest",
                    models.ForeignKey("games.guest", models.RESTRICT, related_name="results"),
                ),
                ("won", models.BooleanField(default=False)),
            ],
            {
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(fields=["result", "guest"], name="once_in_a_result")
                ],
            },
        ),
        migrations.RunPython(run_deferred_sql),
        migrations.RunPython(carry_people_over),
        migrations.RemoveField("match", "names"),
        migrations.RemoveField("match", "computers"),
        migrations.RemoveField("match", "guests"),
        migrations.RemoveField("result", "players"),
        migrations.RemoveField("result", "winners"),
        migrations.RunPython(run_deferred_sql),
    ]
