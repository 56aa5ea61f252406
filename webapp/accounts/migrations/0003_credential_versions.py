from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_initial_password"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="password_link_version",
            field=models.PositiveIntegerField(
                default=0, help_text="Incremented to invalidate the user's earlier password links."
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="session_version",
            field=models.PositiveIntegerField(
                default=0,
                help_text="Incremented to invalidate the user's sessions and password links.",
            ),
        ),
    ]
