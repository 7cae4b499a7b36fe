import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models.keys


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_taps"),
    ]

    operations = [
        migrations.CreateModel(
            name="Person",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("retired", models.BooleanField(default=False)),
                ("away_until", models.DateTimeField(blank=True, null=True)),
            ],
            options={
                "verbose_name_plural": "people",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Playgroup",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "host_key",
                    models.CharField(
                        default=games.models.keys.new_key,
                        editable=False,
                        max_length=22,
                        unique=True,
                    ),
                ),
                (
                    "view_key",
                    models.CharField(
                        default=games.models.keys.new_key,
                        editable=False,
                        max_length=22,
                        unique=True,
                    ),
                ),
                ("title", models.CharField(blank=True, max_length=60)),
                ("age", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("dice", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("paper", models.BooleanField(default=True)),
                ("counters", models.BooleanField(default=True)),
                ("cups", models.BooleanField(default=True)),
                ("minutes", models.PositiveSmallIntegerField(default=60)),
                ("utc_offset", models.SmallIntegerField(blank=True, null=True)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("used_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="guest",
            name="person",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="guests",
                to="games.person",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="person",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seats",
                to="games.person",
            ),
        ),
        migrations.AddField(
            model_name="person",
            name="playgroup",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="people",
                to="games.playgroup",
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="playgroup",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="matches",
                to="games.playgroup",
            ),
        ),
        migrations.AddField(
            model_name="night",
            name="playgroup",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="nights",
                to="games.playgroup",
            ),
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("began", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "playgroup",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seasons",
                        to="games.playgroup",
                    ),
                ),
            ],
            options={
                "ordering": ["began"],
            },
        ),
        migrations.CreateModel(
            name="Opinion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "verdict",
                    models.CharField(
                        choices=[("favourite", "Favourite"), ("never", "Never again")],
                        max_length=10,
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.game",
                    ),
                ),
                (
                    "playgroup",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="opinions",
                        to="games.playgroup",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("playgroup", "game"), name="one_opinion_a_game")
                ],
            },
        ),
        migrations.CreateModel(
            name="FinalScore",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game_key", models.TextField()),
                ("points", models.PositiveSmallIntegerField(default=0)),
                ("score", models.BigIntegerField()),
                ("merit", models.BigIntegerField(blank=True, null=True)),
                ("finished_at", models.DateTimeField()),
                (
                    "night",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.night",
                    ),
                ),
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="final_score",
                        to="games.seat",
                    ),
                ),
                (
                    "playgroup",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="final_scores",
                        to="games.playgroup",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["playgroup", "night"], name="scores_outside_nights"),
                    models.Index(fields=["playgroup", "game_key", "merit"], name="record_scores"),
                ],
            },
        ),
    ]
