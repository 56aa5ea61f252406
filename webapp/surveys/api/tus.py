"""The tus 1.0 resumable upload protocol, with creation, expiration and termination."""

import base64
from collections.abc import Callable
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, UnreadablePostError
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.http import http_date
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from gunicorn.http.errors import ParseException
from rest_framework.exceptions import APIException, UnsupportedMediaType
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from inspection.capture.file_io import MAX_FILE_BYTES
from inspection.errors import InputError
from webapp.accounts.authentication import get_authenticated_user
from webapp.core.permissions import SURVEYORS, allow_roles
from webapp.surveys import lifecycle, uploads
from webapp.surveys.models import Survey, SurveyFile

TUS_VERSION = "1.0.0"
TUS_CONTENT_TYPE = "application/offset+octet-stream"
READ_TIMEOUT_S = 120


class UnsupportedVersionError(APIException):
    status_code = 412
    default_detail = f"The Tus-Resumable header must be {TUS_VERSION}."


def _build_header_parameter(name: str, value_type: type, description: str) -> OpenApiParameter:
    return OpenApiParameter(name, value_type, "header", required=True, description=description)


def _parse_byte_count(request: Request, header: str) -> int:
    text = request.headers.get(header, "")
    if not (text.isascii() and text.isdigit() and len(text) < 20):
        raise InputError(f"The {header} header must be a number of bytes, not {text[:40]!r}.")
    return int(text)


def _parse_metadata(request: Request) -> dict[str, str]:
    """Decode the metadata values that Roadmend uses. The others may be binary."""
    header = request.headers.get("Upload-Metadata", "")
    if not header.isprintable():
        raise InputError("Upload-Metadata must not contain control characters.")
    pairs = (pair.strip().partition(" ") for pair in header.split(","))
    try:
        values = {key: base64.b64decode(value, validate=True) for key, _, value in pairs}
        return {key: values[key].decode() for key in values.keys() & {"filename", "source"}}
    except ValueError as error:
        raise InputError("Upload-Metadata’s values must be UTF-8 text in base64.") from error


def _build_body_reader(request: Request, remaining_bytes: int) -> Callable[[int], bytes]:
    """Return the body's read function; reject a body that is longer than `remaining_bytes`."""
    too_large_error = uploads.FileTooLargeError(
        f"The body exceeds the {remaining_bytes:,} bytes from Upload-Offset to Upload-Length."
    )
    if "chunked" not in request.headers.get("Transfer-Encoding", "").lower():
        if _parse_byte_count(request, "Content-Length") > remaining_bytes:
            raise too_large_error
        return request.read
    # Django treats a body without Content-Length as empty. The WSGI server decodes the chunks.
    stream = request.META["wsgi.input"]

    def read_block(size: int) -> bytes:
        nonlocal remaining_bytes
        try:
            block: bytes = stream.read(size)
            remaining_bytes -= len(block)
            if not remaining_bytes and stream.read(1):
                raise too_large_error
        except (OSError, ParseException) as error:
            raise UnreadablePostError from error
        return block

    return read_block


def _build_offset_response(file: SurveyFile, status: int, **extra_headers: str) -> Response:
    headers = {
        "Upload-Offset": str(file.received),
        "Upload-Length": str(file.size),
        **extra_headers,
    }
    if file.state == SurveyFile.State.UPLOADING:
        expiry = file.touched_at + timedelta(days=settings.UPLOAD_EXPIRY_DAYS)
        headers["Upload-Expires"] = http_date(expiry.timestamp())
    return Response(status=status, headers=headers)


class TusView(APIView):
    @property
    def default_response_headers(self) -> dict[str, str]:
        return {
            "Tus-Resumable": TUS_VERSION,
            "Tus-Version": TUS_VERSION,
            "Cache-Control": "no-store",
        }

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        """Apply the method override first, so that permissions and CSRF check that method."""
        if method := request.headers.get("X-HTTP-Method-Override"):
            request.method = method.upper()
        return super().dispatch(request, *args, **kwargs)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        version = request.headers.get("Tus-Resumable", TUS_VERSION)
        if version != TUS_VERSION and request.method != "OPTIONS":
            raise UnsupportedVersionError

    def options(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Response:
        extensions = "creation,expiration,termination"
        headers = {"Tus-Extension": extensions, "Tus-Max-Size": str(MAX_FILE_BYTES)}
        return Response(status=204, headers=headers)


@allow_roles(POST=SURVEYORS, OPTIONS=SURVEYORS)
class UploadCreateView(TusView):
    @extend_schema(
        request=None,
        responses={201: None},
        parameters=[
            _build_header_parameter("Upload-Length", int, "The file’s size."),
            _build_header_parameter(
                "Upload-Metadata", str, "`filename`, a space, and the name in base64."
            ),
        ],
    )
    def post(self, request: Request, pk: int) -> Response:
        """Create a resumable tus upload. The `Location` header is the URL for its bytes."""
        survey, metadata = get_object_or_404(Survey, pk=pk), _parse_metadata(request)
        size = _parse_byte_count(request, "Upload-Length")
        file = uploads.begin_upload(
            survey,
            metadata.get("filename", ""),
            size,
            metadata.get("source", ""),
            metadata=request.headers.get("Upload-Metadata", ""),
        )
        return _build_offset_response(file, 201, Location=reverse("api:upload", args=[file.pk]))


@allow_roles(HEAD=SURVEYORS, PATCH=SURVEYORS, DELETE=SURVEYORS, OPTIONS=SURVEYORS)
class UploadView(TusView):
    @extend_schema(responses={200: None})
    def head(self, request: Request, pk: UUID) -> Response:
        """Return the number of received bytes in the `Upload-Offset` header."""
        file = uploads.finalize_upload(get_object_or_404(SurveyFile, pk=pk))
        headers = {"Upload-Metadata": file.upload_metadata} if file.upload_metadata else {}
        return _build_offset_response(file, 200, **headers)

    @extend_schema(
        request={TUS_CONTENT_TYPE: OpenApiTypes.BINARY},
        responses={204: None},
        parameters=[
            _build_header_parameter("Upload-Offset", int, "Where in the file these bytes belong.")
        ],
    )
    def patch(self, request: Request, pk: UUID) -> Response:
        """Append any number of bytes to the upload, at `Upload-Offset`."""
        file = get_object_or_404(SurveyFile, pk=pk)
        if request.content_type != TUS_CONTENT_TYPE:
            raise UnsupportedMediaType(request.content_type)
        offset = _parse_byte_count(request, "Upload-Offset")
        read_body = _build_body_reader(request, file.size - offset)
        if connection := request.META.get("gunicorn.socket"):
            # Without a timeout, a disconnected client would block this thread.
            connection.settimeout(READ_TIMEOUT_S)
        try:
            return _build_offset_response(uploads.append_bytes(file, offset, read_body), 204)
        except UnreadablePostError as error:
            raise InputError("The connection was lost. Request the offset and resume.") from error

    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: UUID) -> Response:
        """Delete a file that is incomplete, not yet processed, or a GPS track."""
        lifecycle.remove_file(get_object_or_404(SurveyFile, pk=pk), get_authenticated_user(request))
        return Response(status=204)
