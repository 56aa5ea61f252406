"""Properties that every migration must have."""

from django.db.migrations.loader import MigrationLoader


def test_every_migration_is_reversible():
    """Restoring an older backup into a started but unused installation migrates it backward."""
    irreversible_keys = [
        key
        for key, migration in MigrationLoader(None).disk_migrations.items()
        if not all(operation.reversible for operation in migration.operations)
    ]
    assert irreversible_keys == []
