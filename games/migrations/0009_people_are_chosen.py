"""A group's offset becomes a time zone, and results remember when they were first finished.

A newcomer who might have been an earlier guest already had points of their own, and keeps them.
"""

from typing import Any

from django.db import migrations, models
from django.utils import timezone

# No fixed zone is a fraction of an hour from UTC, but few places are.
FRACTIONAL = {
    -570: "Pacific/Marquesas",
    -210: "America/St_Johns",
    -150: "America/St_Johns",
    210: "Asia/Tehran",
    270: "Asia/Kabul",
    330: "Asia/Kolkata",
    345: "Asia/Kathmandu",
    390: "Asia/Yangon",
    525: "Australia/Eucla",
    570: "Australia/Darwin",
    630: "Australia/Adelaide",
    765: "Pacific/Chatham",
    825: "Pacific/Chatham",
}


def zone_for(offset: int) -> str:
    # These zones' signs are the other way round: Etc/GMT-10 is ten hours ahead.
    return FRACTIONAL.get(offset) or f"Etc/GMT{min(12, -round(offset / 60)):+d}"


def fill_in(apps: Any, schema_editor: Any) -> None:
    groups = apps.get_model("games", "Group").objects.exclude(utc_offset=None)
    for offset in set(groups.values_list("utc_offset", flat=True)):
        groups.filter(utc_offset=offset).update(time_zone=zone_for(offset))
    finished = apps.get_model("games", "Match").objects.exclude(finished_at=None)
    finished.update(first_finished_at=models.F("finished_at"))
    apps.get_model("games", "Result").objects.update(first_recorded=models.F("recorded"))
    schema_editor.connection.check_constraints(table_names=[])  # or PostgreSQL alters no table


class Migration(migrations.Migration):
    dependencies = [("games", "0008_ties_and_picked_with")]

    operations = [
        migrations.RemoveField("guest", "might_be"),
        migrations.AddField("group", "time_zone", models.CharField(blank=True, max_length=64)),
        migrations.AddField(
            "match", "first_finished_at", models.DateTimeField(blank=True, null=True)
        ),
        migrations.AddField("night", "cleared", models.JSONField(blank=True, default=dict)),
        migrations.AddField("result", "first_recorded", models.DateTimeField(default=timezone.now)),
        migrations.RunPython(fill_in),
        migrations.RemoveField("group", "utc_offset"),
    ]
