"""Give each recorded outcome a crew entry, and link it to its change and its repair."""

from django.db import migrations

ACTION_CODES = {"repaired": "repair", "made_safe": "make_safe", "not_found": "report_not_found"}


def create_entries(apps, schema_editor):
    changes = apps.get_model("potholes", "Change").objects
    repairs = apps.get_model("potholes", "Repair").objects
    entries = apps.get_model("crews", "CrewEntry").objects
    for task in apps.get_model("crews", "Task").objects.filter(outcome__in=ACTION_CODES):
        change = changes.filter(
            pothole=task.pothole_id,
            action_code=ACTION_CODES[task.outcome],
            comment__startswith=f"Work order {task.order_id}, ",
            undoable=False,
        ).first()
        task.repair = change and repairs.filter(batch=change.batch).order_by("pk").first()
        task.save(update_fields=["repair"])
        entries.create(
            key=f"task-{task.pk}",
            sender_id=task.done_by_id,
            received_at=change.at if change else task.done_at,
            order_id=task.order_id,
            task=task,
            pothole_id=task.pothole_id,
            outcome=task.outcome,
            done_at=task.done_at,
            tape_depth_mm=task.tape_depth_mm,
            note=task.note,
            photo=task.photo.name,
            batch=change and change.batch,
            repair=task.repair,
        )


class Migration(migrations.Migration):
    dependencies = [
        ("crews", "0002_crew_entries_and_reloads"),
        ("potholes", "0007_evidence_from_audit_log"),
    ]
    operations = [migrations.RunPython(create_entries, migrations.RunPython.noop)]
