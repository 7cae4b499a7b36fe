"""Copy every table out, or put every table back, in the shape that some migrations gave them.

Only the migrations' own models are used, never today's, so an old backup is loaded into the tables
that it came from and then upgraded like any old database.
"""

from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby, islice
from operator import itemgetter
from typing import Any

from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, models, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from games.management.backups.files import Row

Migrations = list[tuple[str, str]]

FLEETING = {"sessions.session", "games.usage"}  # who is signed in, and rate limits
BATCH = 500  # rows written at once
PLAIN = (type(None), bool, int, float, str, list, dict)
STORED_AS_THEY_ARE = {models.IntegerField: int, models.CharField: str, models.BooleanField: bool}


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read sees one moment. Not `atomic`, which on SQLite would hold up the writers."""
    strictly = "" if connection.vendor == "sqlite" else " ISOLATION LEVEL REPEATABLE READ READ ONLY"
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN{strictly}")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def latest_migrations() -> Migrations:
    """The last one that each app has applied to this database."""
    loader = MigrationLoader(connection)
    seen, latest = set(), {}
    for leaf in loader.graph.leaf_nodes():
        for app, name in loader.graph.forwards_plan(leaf):
            if (app, name) in loader.applied_migrations and (app, name) not in seen:
                seen.add((app, name))
                latest[app] = name
    return sorted(latest.items())


def every_row(migrations: Migrations) -> Generator[Row, None, None]:
    state = MigrationLoader(connection).project_state(migrations)
    for model in state.apps.get_models(include_auto_created=True):
        label, fields = model._meta.label_lower, model._meta.local_concrete_fields
        if label not in FLEETING and not model._meta.proxy:
            for row in model._base_manager.order_by("pk").iterator():
                yield label, {field.attname: _plain(field, row) for field in fields}


def _plain(field: "models.Field[Any, Any]", row: models.Model) -> Any:
    value = field.value_from_object(row)
    return value if isinstance(value, PLAIN) else field.value_to_string(row)


def replace_everything(migrations: Migrations, rows: Iterable[Row]) -> None:
    """In one transaction: both databases can roll back changes to their tables' shapes."""
    # SQLite can only alter tables with its checks off, and only switch them outside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        _drop_tables()
        state = MigrationExecutor(connection).migrate(migrations)
        tables = list(state.apps.get_models(include_auto_created=True))
        _execute(connection.ops.sql_flush(no_style(), _names(tables)))  # rows that migrations made
        # On PostgreSQL this defers again the keys that a migration added to an existing table.
        connection.check_constraints(table_names=[])
        by_label = {model._meta.label_lower: model for model in tables}
        for label, run in groupby(rows, key=itemgetter(0)):
            _insert(by_label[label], (values for _, values in run))
        connection.check_constraints()
        _execute(connection.ops.sequence_reset_sql(no_style(), tables))
        call_command("migrate", interactive=False, verbosity=0)


def _drop_tables() -> None:
    with connection.schema_editor() as editor:
        for name in _names(apps.get_models(include_auto_created=True)):
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(name)})
    ours = [config.label for config in apps.get_app_configs()]
    MigrationRecorder(connection).migration_qs.filter(app__in=ours).delete()


def _insert(model: type[models.Model], rows: Iterator[dict[str, Any]]) -> None:
    """Write the rows just as they are. `bulk_create` would put today's date on every match."""
    fields, quote = model._meta.local_concrete_fields, connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    statement = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})"
    typed_fields = [(field, _stored_as_it_is(field)) for field in fields]
    with connection.cursor() as cursor:
        while batch := list(islice(rows, BATCH)):
            prepared = [_prepared(typed_fields, row, cursor.db) for row in batch]
            cursor.executemany(statement, prepared)


def _stored_as_it_is(field: Any) -> type | None:
    """The type of value that this field stores with no conversion, which saves much time."""
    column = field.target_field if field.is_relation else field
    for kind, plain_type in STORED_AS_THEY_ARE.items():
        if isinstance(column, kind):
            return plain_type
    return None


def _prepared(
    typed_fields: Iterable[tuple[Any, type | None]], row: dict[str, Any], database: Any
) -> list[Any]:
    values = []
    for field, plain_type in typed_fields:
        value = row[field.attname]
        if value is not None and type(value) is not plain_type:
            value = field.get_db_prep_save(field.to_python(value), database)
        values.append(value)
    return values


def _names(tables: Iterable[type[models.Model]]) -> list[str]:
    return sorted({model._meta.db_table for model in tables})


def _execute(statements: Iterable[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
