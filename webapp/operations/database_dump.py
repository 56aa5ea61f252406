"""Dumping and loading every table as database-independent JSON Lines.

The schema comes from the applied migrations, so a new app needs no change here, and a backup of an
older release is restored at its own schema and then migrated.
"""

import base64
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from typing import Any, TextIO

from django.core.management.color import no_style
from django.db import connection, models, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from inspection.errors import InputError
from webapp.operations.sequences import advance_sequences

Migrations = list[tuple[str, str]]

TRANSIENT_MODELS = {"sessions.Session", "jobs.Worker"}
"""Excluded from dumps: session keys are credentials, and workers register themselves."""
BATCH_SIZE = 500


def get_applied_migrations() -> Migrations:
    """Return the latest applied migration of each app."""
    loader = MigrationLoader(connection)
    applied = [key for key in loader.applied_migrations if key in loader.graph.nodes]
    parents = {
        parent.key
        for key in applied
        for parent in loader.graph.node_map[key].parents
        if parent.key[0] == key[0]
    }
    return sorted(set(applied) - parents)


def get_historical_models(migrations: Migrations) -> dict[str, Any]:
    loader = MigrationLoader(None)
    if not set(migrations) <= set(loader.graph.nodes):
        raise InputError("This backup is from a newer Roadmend. Upgrade, then restore it.")
    all_models = loader.project_state(migrations).apps.get_models(include_auto_created=True)
    concrete_models = (
        model for model in all_models if model._meta.managed and not model._meta.proxy
    )
    return {
        model._meta.label: model
        for model in concrete_models
        if model._meta.label not in TRANSIENT_MODELS
    }


@contextmanager
def _open_read_snapshot() -> Iterator[None]:
    """Open a read transaction. `atomic` is unsuitable, since on SQLite it blocks every writer."""
    with connection.cursor() as cursor:
        cursor.execute("BEGIN")
        try:
            if connection.vendor == "postgresql":
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield
        finally:
            cursor.execute("ROLLBACK")


def _serialize_value(value: Any) -> str:
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def dump_tables(migrations: Migrations, output_stream: TextIO) -> set[str]:
    """Write a consistent snapshot of the tables, and return the storage keys that it references."""
    storage_keys: set[str] = set()
    with _open_read_snapshot():
        for label, model in get_historical_models(migrations).items():
            fields = model._meta.local_concrete_fields
            columns = [field.attname for field in fields]
            file_column_indices = [
                index for index, field in enumerate(fields) if isinstance(field, models.FileField)
            ]
            rows = model._base_manager.order_by("pk").values_list(*columns).iterator(BATCH_SIZE)
            while batch := list(islice(rows, BATCH_SIZE)):
                storage_keys.update(
                    row[index] for row in batch for index in file_column_indices if row[index]
                )
                output_stream.write(
                    json.dumps([label, columns, batch], default=_serialize_value) + "\n"
                )
    return storage_keys


def load_tables(migrations: Migrations, lines: Iterable[str], last_ids: Mapping[str, int]) -> None:
    """Replace the tables' rows with those in `lines`, bypassing the models' `save` methods."""
    models_by_label = get_historical_models(migrations)
    quote = connection.ops.quote_name
    MigrationExecutor(connection).migrate(migrations)
    with transaction.atomic(), connection.cursor() as cursor:
        for model in models_by_label.values():
            cursor.execute(f"DELETE FROM {quote(model._meta.db_table)}")
        for label, columns, rows in map(json.loads, lines):
            model_options = models_by_label[label]._meta
            fields = [model_options.get_field(column) for column in columns]
            table_name = quote(model_options.db_table)
            column_names = ", ".join(quote(field.column) for field in fields)
            placeholders = ", ".join(["%s"] * len(fields))
            cursor.executemany(
                f"INSERT INTO {table_name} ({column_names}) VALUES ({placeholders})",
                [list(map(_to_database_value, fields, row, strict=True)) for row in rows],
            )
        for statement in connection.ops.sequence_reset_sql(
            no_style(), list(models_by_label.values())
        ):
            cursor.execute(statement)
        advance_sequences(last_ids)


def _to_database_value(field: models.Field, value: Any) -> Any:
    return field.get_db_prep_save(None if value is None else field.to_python(value), connection)
