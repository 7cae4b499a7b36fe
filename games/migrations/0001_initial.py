import datetime

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.catalogue.rule_text
import games.common.keys


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.SlugField(unique=True)),
                ("name", models.CharField(max_length=60)),
                ("hook", models.CharField(max_length=120)),
                ("other_names", games.catalogue.rule_text.LinesField(blank=True, default=list)),
                ("search_names", games.catalogue.rule_text.LinesField(blank=True, default=list)),
                (
                    "group",
                    models.CharField(
                        choices=[
                            ("one", "One die"),
                            ("two", "Two dice"),
                            ("three", "Three dice"),
                            ("five", "Five dice"),
                            ("six", "Six dice, or as many as you like"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "dice",
                    models.PositiveSmallIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(30),
                        ]
                    ),
                ),
                (
                    "dice_per",
                    models.CharField(
                        choices=[
                            ("table", "for the table"),
                            ("table-or-more", "or more for the table"),
                            ("player", "for each player"),
                            ("four-players", "for every four players"),
                        ],
                        default="table",
                        max_length=20,
                    ),
                ),
                (
                    "min_players",
                    models.PositiveSmallIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ]
                    ),
                ),
                (
                    "max_players",
                    models.PositiveSmallIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ]
                    ),
                ),
                (
                    "players_step",
                    models.PositiveSmallIntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                    ),
                ),
                (
                    "minutes",
                    models.PositiveSmallIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(240),
                        ]
                    ),
                ),
                (
                    "paper",
                    models.CharField(
                        choices=[
                            ("none", "No paper"),
                            ("score", "Only to keep score"),
                            ("sheet", "A sheet or board drawn first"),
                            ("sheet-each", "A sheet and a pencil each"),
                        ],
                        default="none",
                        max_length=20,
                    ),
                ),
                (
                    "cups",
                    models.CharField(
                        choices=[
                            ("none", "No cups"),
                            ("one", "One for the table"),
                            ("each", "One each"),
                        ],
                        default="none",
                        max_length=20,
                    ),
                ),
                (
                    "counters_each",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                    ),
                ),
                (
                    "counters_each_for_two",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                    ),
                ),
                (
                    "counters_extra",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(500),
                        ],
                    ),
                ),
                (
                    "style",
                    models.CharField(
                        choices=[
                            ("luck", "Pure luck"),
                            ("push-your-luck", "Push your luck"),
                            ("choose-and-score", "Choose and score"),
                            ("bluffing", "Bluffing"),
                            ("race", "Race"),
                            ("puzzle", "Puzzle"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "min_age",
                    models.PositiveSmallIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(2),
                            django.core.validators.MaxValueValidator(18),
                        ]
                    ),
                ),
                (
                    "arithmetic",
                    models.CharField(
                        choices=[
                            ("none", "No sums"),
                            ("counting", "Counting"),
                            ("adding", "Adding"),
                            ("doubling", "Adding and doubling"),
                            ("halving", "Halving and doubling"),
                            ("hundreds", "Adding large numbers"),
                            ("subtracting", "Adding and subtracting"),
                            ("multiplying", "Multiplying"),
                        ],
                        max_length=20,
                    ),
                ),
                ("drops_out", models.BooleanField(default=False)),
                ("good_for_two", models.BooleanField(default=False)),
                ("for_adults", models.BooleanField(default=False)),
                ("classic", models.BooleanField(default=False)),
                ("family", models.SlugField(blank=True, db_index=False)),
                ("variations_page", models.SlugField(blank=True, db_index=False)),
                ("setup", games.catalogue.rule_text.LinesField(blank=True, default=list)),
                (
                    "start",
                    models.CharField(
                        blank=True,
                        default="Everyone rolls one die and the highest goes first (roll again if tied). Turns pass to the left.",
                        max_length=400,
                    ),
                ),
                ("steps", games.catalogue.rule_text.LinesField()),
                (
                    "scoring",
                    games.catalogue.rule_text.LinesField(
                        blank=True,
                        default=list,
                        validators=[games.catalogue.rule_text.validate_scoring],
                    ),
                ),
                ("win", models.CharField(max_length=400)),
                ("ties", models.CharField(max_length=400)),
                (
                    "rulings",
                    games.catalogue.rule_text.LinesField(
                        blank=True,
                        default=list,
                        validators=[games.catalogue.rule_text.validate_rulings],
                    ),
                ),
                (
                    "table_rulings",
                    games.catalogue.rule_text.LinesField(
                        blank=True,
                        default=list,
                        validators=[games.catalogue.rule_text.validate_rulings],
                    ),
                ),
                ("short_way", models.CharField(blank=True, max_length=200)),
                ("secret", games.catalogue.rule_text.LinesField(blank=True, default=list)),
                ("house_rules", games.catalogue.rule_text.LinesField(blank=True, default=list)),
                (
                    "sheet",
                    models.CharField(
                        choices=[
                            ("none", "No score is kept"),
                            ("totals", "Running totals"),
                            ("rounds", "Rounds, added up"),
                            ("round-wins", "Rounds, each with a winner"),
                            ("boxes", "Boxes filled in any order"),
                            ("frames", "Bowling frames"),
                            ("cross-off", "Numbers to cross off"),
                            ("track", "A track to move along"),
                            ("counters", "Lives or counters"),
                            ("bunco", "Bunco cards"),
                            ("beetle", "Beetle drawings"),
                        ],
                        default="none",
                        max_length=20,
                    ),
                ),
                (
                    "sheet_rows",
                    games.catalogue.rule_text.LinesField(
                        blank=True,
                        default=list,
                        validators=[games.catalogue.rule_text.validate_sheet_rows],
                    ),
                ),
                ("sheet_note", models.CharField(blank=True, max_length=200)),
                (
                    "possible_scores",
                    models.CharField(
                        blank=True,
                        max_length=200,
                        validators=[games.catalogue.rule_text.validate_possible_scores],
                    ),
                ),
                ("unit", models.CharField(default="points", max_length=20)),
                ("low_wins", models.BooleanField(default=False)),
                (
                    "ending",
                    models.CharField(
                        choices=[
                            ("sheet-full", "When the sheet is complete"),
                            ("target", "When someone reaches the target"),
                            ("last-turn", "One turn after someone reaches the target"),
                            ("last-short", "When only one player is short of the target"),
                            ("last-standing", "When only one player has any left"),
                            ("first-empty", "When someone has none left"),
                            ("called", "When the table says so"),
                        ],
                        default="sheet-full",
                        max_length=20,
                    ),
                ),
                (
                    "target",
                    models.PositiveIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                ("wipe", models.CharField(blank=True, max_length=60)),
                ("hidden", models.BooleanField(default=False)),
                ("retired", models.BooleanField(default=False, editable=False)),
                ("shipped", models.JSONField(editable=False, null=True)),
                (
                    "clashes",
                    games.catalogue.rule_text.LinesField(blank=True, default=list, editable=False),
                ),
                ("figures", models.JSONField(blank=True, default=dict, editable=False)),
                (
                    "skill",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("luck", "All luck"),
                            ("mixed", "Some skill"),
                            ("skill", "Skill counts"),
                        ],
                        editable=False,
                        max_length=20,
                    ),
                ),
                ("sort_name", models.CharField(editable=False, max_length=200)),
                ("search_index", models.TextField(editable=False)),
            ],
            options={
                "ordering": ["sort_name"],
            },
        ),
        migrations.CreateModel(
            name="Night",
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
                        max_length=32,
                        unique=True,
                    ),
                ),
                (
                    "guest_key",
                    models.CharField(
                        default=games.common.keys.new_key,
                        editable=False,
                        max_length=32,
                        unique=True,
                    ),
                ),
                ("title", models.CharField(blank=True, max_length=60)),
                ("start", models.TimeField(default=datetime.time(19, 0))),
                ("utc_offset", models.SmallIntegerField(blank=True, null=True)),
                ("began", models.DateTimeField(blank=True, null=True)),
                ("called_off", models.BooleanField(default=False)),
                ("stored_plan", models.JSONField()),
                ("revision", models.PositiveIntegerField(default=1)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Usage",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("count", models.PositiveIntegerField(default=0)),
                ("expires", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=games.common.keys.new_key,
                        editable=False,
                        max_length=22,
                        unique=True,
                    ),
                ),
                ("variations", models.JSONField(blank=True, default=list)),
                (
                    "mode",
                    models.CharField(
                        choices=[("pad", "Keep score"), ("screen", "Play on screen")], max_length=10
                    ),
                ),
                ("names", models.JSONField()),
                ("computers", models.JSONField(blank=True, default=list)),
                ("description", models.JSONField()),
                ("rules_version", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("moves", models.JSONField(blank=True, default=list)),
                ("seen", models.PositiveIntegerField(default=0)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("scores", models.JSONField(default=list)),
                ("winners", models.JSONField(blank=True, default=list)),
                ("board", models.JSONField(blank=True, default=dict)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("started_at", models.DateTimeField(auto_now_add=True)),
                (
                    "played_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
                ("slot", models.PositiveIntegerField(blank=True, null=True)),
                ("table", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("guests", models.JSONField(blank=True, default=list)),
                ("counts", models.BooleanField(default=False)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="matches",
                        to="games.game",
                    ),
                ),
                (
                    "rematch",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="previous",
                        to="games.match",
                    ),
                ),
                (
                    "night",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="matches",
                        to="games.night",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "matches",
            },
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slot", models.PositiveIntegerField()),
                ("table", models.PositiveSmallIntegerField()),
                ("title", models.TextField()),
                ("players", models.JSONField()),
                ("winners", models.JSONField()),
                ("only_a_loser", models.BooleanField(default=False)),
                ("plays", models.PositiveIntegerField(default=0)),
                ("recorded", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "night",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="games.night",
                    ),
                ),
            ],
            options={
                "ordering": ["recorded", "pk"],
                "constraints": [
                    models.UniqueConstraint(
                        models.F("night"),
                        models.F("slot"),
                        models.F("table"),
                        name="one_result_a_table",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Variation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.SlugField(db_index=False)),
                ("position", models.PositiveSmallIntegerField(default=0)),
                ("name", models.CharField(max_length=60)),
                ("summary", models.CharField(max_length=400)),
                ("needs", models.SlugField(blank=True, db_index=False)),
                ("clashes", games.catalogue.rule_text.LinesField(blank=True, default=list)),
                ("replace", models.JSONField(blank=True, default=dict)),
                ("edit", models.JSONField(blank=True, default=dict)),
                ("add", models.JSONField(blank=True, default=dict)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="variations",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
                "constraints": [
                    models.UniqueConstraint(
                        models.F("game"), models.F("slug"), name="one_slug_per_game"
                    )
                ],
            },
        ),
    ]
