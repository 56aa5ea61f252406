import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Worker',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=200, unique=True)),
                ('queue', models.CharField(choices=[('general', 'General'), ('inference', 'Inference')], max_length=10)),
                ('started_at', models.DateTimeField(auto_now_add=True)),
                ('seen_at', models.DateTimeField()),
                ('processes', models.PositiveSmallIntegerField(default=1)),
                ('device', models.CharField(blank=True, help_text='What its models run on.', max_length=200)),
                ('free_bytes', models.PositiveBigIntegerField(default=0, help_text='In its data folder.')),
            ],
        ),
        migrations.CreateModel(
            name='Job',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('title', models.CharField(max_length=300)),
                ('function', models.CharField(help_text='Dotted; called with the attempt.', max_length=200)),
                ('arguments', models.JSONField(default=dict)),
                ('on_failure', models.CharField(blank=True, help_text='Dotted; wraps failing.', max_length=200)),
                ('queue', models.CharField(choices=[('general', 'General'), ('inference', 'Inference')], default='general', max_length=10)),
                ('turn', models.PositiveIntegerField(default=0, help_text='Lower turns run first.')),
                ('leaves_room', models.BooleanField(default=False, help_text='Such jobs never fill a worker.')),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('state', models.CharField(choices=[('queued', 'Queued'), ('running', 'Running'), ('done', 'Done'), ('failed', 'Failed'), ('cancelled', 'Cancelled')], default='queued', max_length=10)),
                ('attempts', models.PositiveSmallIntegerField(default=0)),
                ('token', models.UUIDField(null=True)),
                ('lease_until', models.DateTimeField(null=True)),
                ('worker', models.CharField(blank=True, max_length=200)),
                ('reading', models.CharField(blank=True, help_text='The file that it has open.', max_length=400)),
                ('started_at', models.DateTimeField(null=True)),
                ('finished_at', models.DateTimeField(null=True)),
                ('done', models.PositiveBigIntegerField(default=0)),
                ('total', models.PositiveBigIntegerField(default=0)),
                ('message', models.TextField(blank=True, help_text='The outcome, or why it failed or waits.')),
                ('file', models.FileField(blank=True, help_text='What it made, to download.', max_length=400, upload_to='')),
                ('owner', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'indexes': [models.Index(fields=['state', 'queue', 'turn', 'id'], name='jobs_job_state_f0bcd1_idx')],
            },
        ),
    ]
