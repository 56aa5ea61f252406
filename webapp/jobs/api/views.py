"""API views for the caller's background jobs."""

from django.db.models import QuerySet
from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request

from webapp.accounts.authentication import get_authenticated_user
from webapp.core.permissions import EVERYONE, allow_roles
from webapp.jobs.access import check_job_access
from webapp.jobs.api.serializers import JobSerializer
from webapp.jobs.downloads import build_file_response
from webapp.jobs.models import Job


@allow_roles(GET=EVERYONE)
class JobViewSet(mixins.RetrieveModelMixin, viewsets.GenericViewSet):
    """The caller's own background jobs."""

    queryset = Job.objects.all()
    serializer_class = JobSerializer

    def get_queryset(self) -> QuerySet[Job]:
        return self.queryset.filter(owner=get_authenticated_user(self.request))

    def check_object_permissions(self, request: Request, job: Job) -> None:
        check_job_access(job, get_authenticated_user(request))

    @extend_schema(responses={(200, "application/octet-stream"): OpenApiTypes.BINARY})
    @action(detail=True, url_path="file", url_name="file")
    def download_file(self, request: Request, pk: str) -> FileResponse:
        return build_file_response(self.get_object())
