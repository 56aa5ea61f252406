from django.db import migrations, models


def flag_first_admin(apps, schema_editor):
    """Flag the first user, who may have been renamed. Sign-in clears a chosen password's flag."""
    users = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    if first_admin := users.order_by("pk").first():
        users.filter(pk=first_admin.pk).update(has_initial_password=True)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="has_initial_password",
            field=models.BooleanField(
                default=False,
                help_text="The password may be the one that `serve` printed to the log.",
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="initial_password_claim",
            field=models.CharField(
                blank=True,
                help_text="Identifies the browser that used that password.",
                max_length=64,
            ),
        ),
        migrations.RunPython(flag_first_admin, migrations.RunPython.noop),
    ]
