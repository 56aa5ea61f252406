"""The API for surveys and cameras."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import PermissionDenied
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import viewsets
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from inspection.capture.file_io import MAX_FILE_BYTES
from inspection.geometry.calibration import (
    CalibrationLines,
    LaneLayout,
    build_meter_grid,
    calibrate_camera,
)
from inspection.geometry.camera import Camera
from inspection.serialization import from_dict, to_dict
from webapp.accounts.authentication import get_authenticated_user
from webapp.core.api import validate_request
from webapp.core.demo_mode import reject_upload_in_demo
from webapp.core.permissions import OFFICE, SURVEYORS, allow_roles
from webapp.core.request_limits import allow_upload
from webapp.jobs.api.serializers import JobSerializer
from webapp.jobs.models import Queue
from webapp.jobs.queue import enqueue_user_job
from webapp.jobs.registry import JobName
from webapp.potholes.ingest import service
from webapp.surveys import lifecycle, uploads
from webapp.surveys.api import serializers
from webapp.surveys.footage import load_survey_footage
from webapp.surveys.models import CameraProfile, Survey
from webapp.surveys.retention import expire_uploads

HTTP_METHODS = ["get", "post", "patch", "delete", "head", "options"]


@allow_roles(GET=OFFICE, POST=SURVEYORS, PATCH=SURVEYORS, DELETE=SURVEYORS)
class SurveyViewSet(viewsets.ModelViewSet):
    """Create a survey, upload its files, then `start` it. Changes take effect at the next start."""

    queryset = Survey.objects.select_related("created_by").defer("track", "unusable")
    http_method_names = HTTP_METHODS
    filterset_fields = ["state"]

    def get_serializer_class(self) -> type[BaseSerializer]:
        return (
            serializers.SurveySerializer
            if self.action == "list"
            else serializers.SurveyDetailSerializer
        )

    def perform_create(self, serializer: BaseSerializer) -> None:
        reject_upload_in_demo()
        expire_uploads()
        serializer.save(created_by=self.request.user)

    def perform_destroy(self, survey: Survey) -> None:
        if not survey.can_be_deleted_by(get_authenticated_user(self.request)):
            raise PermissionDenied("Surveyors may delete only their own surveys.")
        service.delete_survey(survey)

    def _run_lifecycle_step(self, step: Callable[..., None], *arguments: Any) -> Response:
        survey = self.get_object()
        step(survey, *arguments)
        return Response(self.get_serializer(survey).data)

    @extend_schema(request=serializers.StartSerializer)
    @action(["post"], detail=True, url_path="start", url_name="start")
    def start_survey(self, request: Request, pk: str) -> Response:
        """Process or reprocess the survey. Reviews and repairs are preserved."""
        return self._run_lifecycle_step(
            lifecycle.start_survey,
            validate_request(serializers.StartSerializer, request).get("answers"),
        )

    @extend_schema(request=None)
    @action(["post"], detail=True, url_path="cancel", url_name="cancel")
    def cancel_survey(self, request: Request, pk: str) -> Response:
        """Cancel processing. The earlier results stand; a first run keeps its partial ones."""
        return self._run_lifecycle_step(lifecycle.cancel_survey)

    @extend_schema(request=None)
    @action(["post"], detail=True, url_path="retry", url_name="retry")
    def retry_survey(self, request: Request, pk: str) -> Response:
        """Resume a failed or cancelled survey."""
        return self._run_lifecycle_step(lifecycle.retry_survey)

    @extend_schema(responses=serializers.FileSerializer(many=True), filters=False)
    @action(detail=True, parser_classes=[MultiPartParser], url_path="files", url_name="files")
    def list_files(self, request: Request, pk: str) -> Response:
        """List the survey’s files with their processing states."""
        page = self.paginate_queryset(self.get_object().files.all())
        return self.get_paginated_response(serializers.FileSerializer(page, many=True).data)

    @allow_upload(MAX_FILE_BYTES)
    @extend_schema(
        request=serializers.WholeFileSerializer, responses={201: serializers.FileSerializer}
    )
    @list_files.mapping.post
    def add_file(self, request: Request, pk: str) -> Response:
        """Upload a file in one request. For large files, use the resumable `uploads`."""
        survey = self.get_object()
        content = validate_request(serializers.WholeFileSerializer, request)["file"]
        file = uploads.upload_file(survey, content.name, content.size, content.read)
        return Response(serializers.FileSerializer(file).data, 201)

    @extend_schema(request=None, responses={202: JobSerializer})
    @action(["post"], detail=True, url_path="screen", url_name="screen")
    def classify_photos(self, request: Request, pk: str) -> Response:
        """Classify the survey’s photos as normal or pothole; it need not have been started.

        The job’s file lists each photo’s `file`, `label` and `probability`.
        """
        survey = self.get_object()
        job = enqueue_user_job(
            JobName.CLASSIFY_PHOTOS,
            f"Survey {survey.pk}: screening",
            arguments={"survey_id": survey.pk},
            queue=Queue.INFERENCE,
            owner=get_authenticated_user(request),
        )
        return Response(JobSerializer(job).data, 202)

    @extend_schema(responses=OpenApiTypes.OBJECT)
    @action(detail=True, url_path="track", url_name="track")
    def get_track(self, request: Request, pk: str) -> Response:
        """Return the driven route as a GeoJSON MultiLineString."""
        return Response({"type": "MultiLineString", "coordinates": self.get_object().track})

    @extend_schema(request=serializers.FrameLocationSerializer, responses=OpenApiTypes.OBJECT)
    @action(["post"], detail=True, url_path="match-clock", url_name="match-clock")
    def match_clock(self, request: Request, pk: str) -> Response:
        """Compute the `clock_offset_s` that matches the frame to the location; save nothing."""
        location = validate_request(serializers.FrameLocationSerializer, request)
        offset_s = load_survey_footage(self.get_object()).compute_clock_offset_s(
            file=location["file"],
            video_s=location["video_s"],
            latitude=location["latitude"],
            longitude=location["longitude"],
        )
        return Response({"clock_offset_s": offset_s})


@allow_roles(GET=OFFICE, POST=SURVEYORS, PATCH=SURVEYORS, DELETE=SURVEYORS)
class CameraProfileViewSet(viewsets.ModelViewSet):
    """Camera profiles. A survey keeps a copy of the parameters that it was processed with."""

    queryset = CameraProfile.objects.all()
    serializer_class = serializers.CameraSerializer
    http_method_names = HTTP_METHODS

    @extend_schema(request=serializers.CalibrationSerializer, responses=OpenApiTypes.OBJECT)
    @action(["post"], detail=False, url_path="calibrate", url_name="calibrate")
    def calibrate_camera(self, request: Request) -> Response:
        """Estimate the `camera` and its meter `grid` from lines drawn on a frame; save nothing."""
        validated_data = validate_request(serializers.CalibrationSerializer, request)
        spacing_m = validated_data.pop("grid_spacing_m")
        marks = from_dict(CalibrationLines, validated_data.pop("marks"))
        lanes = from_dict(LaneLayout, validated_data.pop("lanes"))
        camera = calibrate_camera(from_dict(Camera, validated_data), marks, lanes)
        grid = build_meter_grid(camera, marks.width, marks.height, spacing_m)
        return Response({"camera": to_dict(camera), "grid": [to_dict(line) for line in grid]})
