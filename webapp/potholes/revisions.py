"""Revision numbers for writes to potholes, which let caches refresh incrementally."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import models, transaction


class Ledger(models.Model):
    """The singleton revision counter. Updating its row serializes writers on any database."""

    revision = models.BigIntegerField(default=0)
    epoch = models.UUIDField(default=uuid.uuid4, help_text="New whenever potholes are deleted.")
    depth_corrections = models.JSONField(default=dict, help_text="Learnt from tape, by method.")
    rescoring = models.JSONField(default=dict, help_text="The rescoring job's checkpoint.")

    def __str__(self) -> str:
        return f"Revision {self.revision}"

    @classmethod
    def get_current(cls) -> Ledger:
        return cls.objects.first() or cls(pk=1)


@contextmanager
def lock_revision(**changes: Any) -> Iterator[int]:
    """Open a transaction with exclusive write access to potholes, and yield its revision."""
    with transaction.atomic(savepoint=False):
        changes["revision"] = models.F("revision") + 1
        while not Ledger.objects.update(**changes):
            Ledger.objects.get_or_create(pk=1)
        yield Ledger.objects.values_list("revision", flat=True).get()


class RevisionedQuerySet(models.QuerySet):
    def update(self, **values: Any) -> int:
        with lock_revision() as revision:
            return int(super().update(**values | {"revision": revision}))

    def bulk_create(self, objs: Any, *args: Any, **options: Any) -> Any:
        rows = list(objs)
        with lock_revision() as revision:
            for row in rows:
                row.revision = revision
            return super().bulk_create(rows, *args, **options)

    def delete(self) -> Any:
        with lock_revision(epoch=uuid.uuid4()):
            return super().delete()


class RevisionedModel(models.Model):
    """A model that increments the revision counter on every ORM write."""

    revision = models.BigIntegerField(default=0, db_index=True, editable=False)

    objects = RevisionedQuerySet.as_manager()

    class Meta:
        abstract = True
        base_manager_name = "objects"

    def save(self, *, update_fields: Any = None, **options: Any) -> None:
        with lock_revision() as self.revision:
            super().save(update_fields=update_fields and [*update_fields, "revision"], **options)

    def delete(self, *args: Any, **options: Any) -> Any:
        return type(self).objects.filter(pk=self.pk).delete()
