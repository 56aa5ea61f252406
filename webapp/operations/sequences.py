"""Primary key sequences, preserved so that a deleted row's id is never assigned again."""

from collections.abc import Mapping

from django.db import connection, transaction


def _get_postgresql_sequence_names() -> dict[str, str]:
    with connection.cursor() as cursor:
        return {
            table_name: connection.ops.quote_name(sequence["name"])
            for table_name in connection.introspection.table_names(cursor)
            for sequence in connection.introspection.get_sequences(cursor, table_name)
        }


def read_sequences() -> dict[str, int]:
    """Return the last assigned id by table name."""
    if not connection.introspection.table_names():
        return {}
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT name, seq FROM sqlite_sequence")
            return dict(cursor.fetchall())
        last_ids = {}
        for table_name, sequence_name in _get_postgresql_sequence_names().items():
            cursor.execute("SELECT pg_sequence_last_value(%s::regclass)", [sequence_name])
            last_ids[table_name] = cursor.fetchone()[0] or 0
        return last_ids


@transaction.atomic
def advance_sequences(last_ids: Mapping[str, int]) -> None:
    """Advance each table's sequence to its value in `last_ids`; never decrease one."""
    current_ids = read_sequences()
    sequence_names = {} if connection.vendor == "sqlite" else _get_postgresql_sequence_names()
    with connection.cursor() as cursor:
        for table_name, last_id in last_ids.items():
            if last_id <= current_ids.get(table_name, 0):
                continue
            if connection.vendor == "sqlite":
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table_name])
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table_name, last_id])
            elif table_name in sequence_names:
                cursor.execute("SELECT setval(%s, %s)", [sequence_names[table_name], last_id])
