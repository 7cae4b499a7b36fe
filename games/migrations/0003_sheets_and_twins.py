"""A sheet's extra boxes, variations that stand for a game, and a group for four dice."""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

import games.catalogue.choices
import games.catalogue.rule_text


def refile_four_dice_games(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """With no group of their own, they were filed under six dice."""
    apps.get_model("games", "Game").objects.filter(dice=4, group="six").update(group="four")


def unfile_four_dice_games(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    apps.get_model("games", "Game").objects.filter(group="four").update(group="six")


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_people_are_rows"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="sheet_blanks",
            field=games.catalogue.rule_text.LinesField(
                blank=True, default=list, validators=[games.catalogue.rule_text.validate_blanks]
            ),
        ),
        migrations.AddField(
            model_name="variation",
            name="hidden",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="variation",
            name="same_as",
            field=models.SlugField(blank=True, db_index=False),
        ),
        migrations.AlterField(
            model_name="game",
            name="group",
            field=models.CharField(
                choices=[
                    ("one", "One die"),
                    ("two", "Two dice"),
                    ("three", "Three dice"),
                    ("four", "Four dice"),
                    ("five", "Five dice"),
                    ("six", "Six dice, or as many as you like"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="game",
            name="sheet",
            field=models.CharField(
                choices=games.catalogue.choices.sheet_kinds, default="none", max_length=20
            ),
        ),
        migrations.RunPython(refile_four_dice_games, unfile_four_dice_games),
    ]
