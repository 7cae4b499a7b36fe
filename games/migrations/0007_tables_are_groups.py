"""Remembered people are a group, so that a table is only where people sit."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_facts_as_fields"),
    ]

    operations = [
        migrations.RenameModel(
            old_name="Playgroup",
            new_name="Group",
        ),
        migrations.RemoveConstraint(
            model_name="opinion",
            name="one_opinion_a_game",
        ),
        migrations.RemoveIndex(
            model_name="finalscore",
            name="scores_outside_nights",
        ),
        migrations.RemoveIndex(
            model_name="finalscore",
            name="record_scores",
        ),
        migrations.RemoveIndex(
            model_name="match",
            name="matches_outside_nights",
        ),
        migrations.RenameField(
            model_name="finalscore",
            old_name="playgroup",
            new_name="group",
        ),
        migrations.RenameField(
            model_name="match",
            old_name="playgroup",
            new_name="group",
        ),
        migrations.RenameField(
            model_name="night",
            old_name="playgroup",
            new_name="group",
        ),
        migrations.RenameField(
            model_name="opinion",
            old_name="playgroup",
            new_name="group",
        ),
        migrations.RenameField(
            model_name="person",
            old_name="playgroup",
            new_name="group",
        ),
        migrations.RenameField(
            model_name="season",
            old_name="playgroup",
            new_name="group",
        ),
        migrations.AddIndex(
            model_name="finalscore",
            index=models.Index(fields=["group", "night", "game_key"], name="scores_outside_nights"),
        ),
        migrations.AddIndex(
            model_name="finalscore",
            index=models.Index(fields=["group", "game_key", "merit"], name="record_scores"),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(fields=["group", "slot"], name="matches_outside_nights"),
        ),
        migrations.AddConstraint(
            model_name="opinion",
            constraint=models.UniqueConstraint(fields=("group", "game"), name="one_opinion_a_game"),
        ),
    ]
