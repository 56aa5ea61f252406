"""Serializers for background jobs."""

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from webapp.jobs.models import Job


@extend_schema_serializer(component_name="Job")
class JobSerializer(serializers.ModelSerializer):
    class Meta:
        model = Job
        fields = ["id", "title", "state", "done", "total", "message", "created_at", "finished_at"]
