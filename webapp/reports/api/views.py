"""The API view that exports the ranked list."""

from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from inspection.errors import InputError
from webapp.accounts.authentication import get_authenticated_user
from webapp.core.api import IgnoreAcceptHeaderMixin
from webapp.core.permissions import OFFICE, allow_roles
from webapp.jobs.api.serializers import JobSerializer
from webapp.potholes.api.views import FILTER_PARAMETERS
from webapp.potholes.filters import PotholeFilterForm
from webapp.reports.exporting import MAX_SYNC_ROWS, ExportRequest

EXPORT_PARAMETERS = [
    OpenApiParameter("format", enum=list(MAX_SYNC_ROWS), required=True),
    OpenApiParameter("crs", description="Such as EPSG:27700. Not for KML or PDF."),
    *FILTER_PARAMETERS,
]


@allow_roles(GET=OFFICE, POST=OFFICE)
class ExportView(IgnoreAcceptHeaderMixin, APIView):
    def _parse_export_request(self) -> ExportRequest:
        params = self.request.query_params
        return ExportRequest(
            PotholeFilterForm(params).query, params.get("format", "").lower(), params.get("crs", "")
        )

    @extend_schema(
        parameters=EXPORT_PARAMETERS,
        responses={(200, "application/octet-stream"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request) -> FileResponse:
        """Return the ranked list as a file.

        A list over the synchronous limit is refused: use POST.
        """
        if not (export_request := self._parse_export_request()).can_run_synchronously:
            max_row_count = MAX_SYNC_ROWS[export_request.format]
            raise InputError(
                f"That is over {max_row_count:,} potholes: POST to this address to start a job."
            )
        return export_request.build_download_response(get_authenticated_user(request))

    @extend_schema(parameters=EXPORT_PARAMETERS, request=None, responses={202: JobSerializer})
    def post(self, request: Request) -> Response:
        """Enqueue a job that writes the file. Poll its state under /jobs/."""
        return Response(
            JobSerializer(
                self._parse_export_request().enqueue_export(get_authenticated_user(request))
            ).data,
            202,
        )
