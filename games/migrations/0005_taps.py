import django.db.models.deletion
from django.db import migrations, models

import games.models.keys


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_own_phones"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="stamp",
            field=models.CharField(
                default=games.models.keys.new_stamp, editable=False, max_length=12
            ),
        ),
        migrations.AddField(
            model_name="night",
            name="stamp",
            field=models.CharField(
                default=games.models.keys.new_stamp, editable=False, max_length=12
            ),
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
                (
                    "match",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="taps",
                        to="games.match",
                    ),
                ),
                (
                    "night",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="taps",
                        to="games.night",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("match", "key"), name="one_tap_an_id_in_a_match"
                    ),
                    models.UniqueConstraint(
                        fields=("night", "key"), name="one_tap_an_id_in_a_night"
                    ),
                ],
            },
        ),
    ]
