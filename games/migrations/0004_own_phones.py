from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_sheets_and_twins"),
    ]

    operations = [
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
            name="watch_key",
            field=models.CharField(
                blank=True, editable=False, max_length=22, null=True, unique=True
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="claim",
            field=models.CharField(blank=True, default="", editable=False, max_length=22),
        ),
    ]
