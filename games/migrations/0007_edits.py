import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_remembered_tables"),
    ]

    operations = [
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
                "constraints": [
                    models.UniqueConstraint(
                        fields=("night", "revision"), name="one_edit_a_revision"
                    )
                ],
            },
        ),
    ]
