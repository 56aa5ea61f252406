from django.db import migrations


class Migration(migrations.Migration):
    """This is separate because PostgreSQL cannot alter a table in the transaction that wrote it."""

    dependencies = [
        ("ranking", "0002_response_times"),
        ("potholes", "0007_evidence_from_audit_log"),  # It reads the field.
    ]

    operations = [migrations.RemoveField(model_name="policy", name="response_days")]
