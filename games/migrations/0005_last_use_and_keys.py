"""Give every match all its keys, so that following one needs no write, and record last use."""

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

import games.common.keys


def give_keys(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    new_key = games.common.keys.new_key
    uninvited = apps.get_model("games", "Match").objects.filter(join_key=None)
    with editor.connection.cursor() as cursor:
        cursor.executemany(
            "UPDATE games_match SET join_key = %s, watch_key = %s WHERE id = %s",
            [(new_key(), new_key(), pk) for pk in uninvited.values_list("pk", flat=True)],
        )
    # PostgreSQL will not alter a table while checks on its rows are waiting for the commit.
    editor.connection.check_constraints(table_names=[])


def run_deferred_sql(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """With none left over, Django records this migration in the transaction that applies it."""
    while editor.deferred_sql:
        editor.execute(editor.deferred_sql.pop(0), None)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_phones_and_tables"),
    ]

    operations = [
        migrations.RunPython(give_keys, migrations.RunPython.noop),
        migrations.AddField(
            model_name="match",
            name="taken_out_of",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.playgroup",
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="used_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="night",
            name="taken_out_of",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.playgroup",
            ),
        ),
        migrations.AddField(
            model_name="night",
            name="used_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="match",
            name="join_key",
            field=models.CharField(
                default=games.common.keys.new_key, editable=False, max_length=22, unique=True
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="night",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="matches",
                to="games.night",
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="watch_key",
            field=models.CharField(
                default=games.common.keys.new_key, editable=False, max_length=22, unique=True
            ),
        ),
        migrations.RunPython(run_deferred_sql, migrations.RunPython.noop),
    ]
