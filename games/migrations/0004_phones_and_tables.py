import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.common.keys


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_sheets_and_twins"),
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
                        default=games.common.keys.new_key,
                        editable=False,
                        max_length=22,
                        unique=True,
                    ),
                ),
                (
                    "view_key",
                    models.CharField(
                        default=games.common.keys.new_key,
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
        migrations.CreateModel(
            name="Remark",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sentence", models.TextField()),
            ],
            options={
                "ordering": ["-pk"],
            },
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
            ],
            options={
                "ordering": ["began"],
            },
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("wins", models.PositiveSmallIntegerField()),
                ("losses", models.PositiveSmallIntegerField()),
                ("feats", models.PositiveSmallIntegerField()),
            ],
            options={
                "verbose_name_plural": "tallies",
            },
        ),
        migrations.CreateModel(
            name="Tap",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=100)),
                ("phone", models.CharField(blank=True, max_length=100)),
                ("revision", models.PositiveIntegerField(blank=True, null=True)),
                ("places", models.JSONField(blank=True, default=list)),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="code",
            field=models.CharField(
                blank=True, editable=False, max_length=6, null=True, unique=True
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="code_expires",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="join_key",
            field=models.CharField(
                blank=True, editable=False, max_length=22, null=True, unique=True
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="stamp",
            field=models.CharField(
                default=games.common.keys.new_stamp, editable=False, max_length=12
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="watch_key",
            field=models.CharField(
                blank=True, editable=False, max_length=22, null=True, unique=True
            ),
        ),
        migrations.AddField(
            model_name="night",
            name="stamp",
            field=models.CharField(
                default=games.common.keys.new_stamp, editable=False, max_length=12
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="claim",
            field=models.CharField(blank=True, default="", editable=False, max_length=22),
        ),
        migrations.CreateModel(
            name="Edit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("summary", models.TextField()),
                ("made", models.DateTimeField(default=django.utils.timezone.now)),
                ("can_be_undone", models.BooleanField(default=True)),
                ("dropped", models.JSONField(blank=True, default=list)),
                ("revision", models.PositiveIntegerField()),
                ("stored_plan", models.JSONField()),
                ("persons", models.JSONField(blank=True, default=dict)),
                ("title", models.CharField(blank=True, max_length=60)),
                ("start", models.TimeField()),
                ("utc_offset", models.SmallIntegerField(blank=True, null=True)),
                ("began", models.DateTimeField(blank=True, null=True)),
                ("called_off", models.BooleanField(default=False)),
                (
                    "night",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="edits",
                        to="games.night",
                    ),
                ),
            ],
            options={
                "ordering": ["revision"],
            },
        ),
        migrations.CreateModel(
            name="Handover",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("shakes", models.PositiveIntegerField()),
                ("position", models.PositiveSmallIntegerField()),
                ("claim", models.CharField(max_length=22)),
                ("was_freed", models.BooleanField(default=False)),
                ("had_cup", models.BooleanField()),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="handovers",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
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
        ),
        migrations.AddField(
            model_name="match",
            name="playgroup",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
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
        migrations.AddIndex(
            model_name="match",
            index=models.Index(fields=["playgroup", "slot"], name="matches_outside_nights"),
        ),
        migrations.AddField(
            model_name="remark",
            name="match",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="remarks",
                to="games.match",
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="playgroup",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seasons",
                to="games.playgroup",
            ),
        ),
        migrations.AddField(
            model_name="tally",
            name="guest",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tallies",
                to="games.guest",
            ),
        ),
        migrations.AddField(
            model_name="tally",
            name="result",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tallies",
                to="games.result",
            ),
        ),
        migrations.AddField(
            model_name="tap",
            name="match",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="taps",
                to="games.match",
            ),
        ),
        migrations.AddField(
            model_name="tap",
            name="night",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="taps",
                to="games.night",
            ),
        ),
        migrations.AddConstraint(
            model_name="edit",
            constraint=models.UniqueConstraint(
                fields=("night", "revision"), name="one_edit_a_revision"
            ),
        ),
        migrations.AddConstraint(
            model_name="opinion",
            constraint=models.UniqueConstraint(
                fields=("playgroup", "game"), name="one_opinion_a_game"
            ),
        ),
        migrations.AddIndex(
            model_name="finalscore",
            index=models.Index(
                fields=["playgroup", "night", "game_key"], name="scores_outside_nights"
            ),
        ),
        migrations.AddIndex(
            model_name="finalscore",
            index=models.Index(fields=["playgroup", "game_key", "merit"], name="record_scores"),
        ),
        migrations.AddConstraint(
            model_name="tally",
            constraint=models.UniqueConstraint(fields=("result", "guest"), name="one_tally_each"),
        ),
        migrations.AddConstraint(
            model_name="tap",
            constraint=models.UniqueConstraint(
                fields=("match", "key"), name="one_tap_an_id_in_a_match"
            ),
        ),
        migrations.AddConstraint(
            model_name="tap",
            constraint=models.UniqueConstraint(
                fields=("night", "key"), name="one_tap_an_id_in_a_night"
            ),
        ),
    ]
