"""Store as fields what was read from a game's words, and finishes in place of points."""

import re
from collections.abc import Iterator
from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

BATCH = 200
WISHES = {
    "style": "style",
    "skill": "mix of luck and skill",
    "collection": "collection",
    "practises": "arithmetic",
    "group": "dice group",
}


def facts_in(fields: dict[str, Any]) -> dict[str, Any]:
    """What earlier releases made of a game's unit and its words on ties."""
    facts: dict[str, Any] = {}
    if "unit" in fields:
        is_special = fields["unit"] in ("rounds", "dice", "lives")
        facts["counts"] = fields["unit"] if is_special else "points"
    if "ties" in fields:
        facts["plays_off_ties"] = not re.search(r"\bshare|^There are none", fields["ties"])
    return facts


def fill_games(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    games = apps.get_model("games", "Game").objects
    for game in games.values("pk", "unit", "ties", "shipped"):
        facts = facts_in(game)
        if game["shipped"]:
            facts["shipped"] = game["shipped"] | facts_in(game["shipped"])
        games.filter(pk=game["pk"]).update(**facts)
    variations = apps.get_model("games", "Variation").objects
    for pk, replace in variations.values_list("pk", "replace"):
        variations.filter(pk=pk).update(replace=replace | facts_in(replace))


def fill_finishes(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    results = apps.get_model("games", "Result").objects
    winners = apps.get_model("games", "ResultPlayer").objects.filter(won=True)
    alone = winners.order_by().values("result").annotate(count=models.Count("pk")).filter(count=1)
    results.update(finish="shared-win")
    results.filter(pk__in=alone.values("result")).update(finish="win")
    results.filter(only_a_loser=True).update(finish="not-losing")
    scores = apps.get_model("games", "FinalScore").objects
    for points, finish in {3: "win", 2: "shared-win", 1: "not-losing"}.items():
        scores.filter(points=points).update(finish=finish)


def tag_plan(plan: dict[str, Any]) -> None:
    """From version 2 to 3: the brief's filters become wishes, and its games' kinds become tags."""
    brief = plan["brief"]
    chosen = {name: brief.pop(name, None) for name in WISHES}
    brief["wishes"] = [
        [name, WISHES[name], values if isinstance(values, list) else [values]]
        for name, values in chosen.items()
        if values
    ]
    for slot in filter(None, [*plan["slots"], plan["spare"]]):
        game = slot["game"]
        kinds = {
            "style": game["style"],
            "skill": game.pop("skill"),
            "collection": game.pop("in_collection") and chosen["collection"],
            "practises": game["arithmetic"],
            "group": game.pop("group"),
        }
        game["tags"] = sorted(f"{name}:{value}" for name, value in kinds.items() if value)
    plan["version"] = 3


def batches(rows: Any) -> Iterator[list[Any]]:
    last = 0
    while batch := list(rows.filter(pk__gt=last).order_by("pk")[:BATCH]):
        yield batch
        last = batch[-1].pk


def tag_plans(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    for name in ("Night", "Edit"):
        rows = apps.get_model("games", name).objects
        for batch in batches(rows.only("stored_plan")):
            for row in batch:
                tag_plan(row.stored_plan)
            rows.bulk_update(batch, ["stored_plan"])
    # PostgreSQL will not alter a table while checks on its rows are waiting for the commit.
    editor.connection.check_constraints(table_names=[])


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_last_use_and_keys"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="counts",
            field=models.CharField(
                choices=[
                    ("points", "Points, counters or anything else"),
                    ("rounds", "Rounds won"),
                    ("dice", "The dice that a player still has"),
                    ("lives", "Lives"),
                ],
                default="points",
                max_length=20,
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="plays_off_ties",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="result",
            name="finish",
            field=models.CharField(default="", max_length=10),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="finalscore",
            name="finish",
            field=models.CharField(blank=True, max_length=10),
        ),
        migrations.RunPython(fill_games),
        migrations.RunPython(fill_finishes),
        migrations.RunPython(tag_plans),
        migrations.RemoveField(model_name="result", name="only_a_loser"),
        migrations.RemoveField(model_name="finalscore", name="points"),
    ]
