"""Views that serve original footage: files with range requests, and single frames."""

import io
import math
import mimetypes
import re
from collections.abc import Iterator
from pathlib import PurePosixPath

import numpy as np
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from PIL import Image

from inspection.errors import InputError
from webapp.accounts.authentication import get_authenticated_user
from webapp.core.isolation import StorageFileOpener, read_image
from webapp.core.permissions import REVIEWERS, SURVEYORS, allow_roles
from webapp.core.storage import open_stored_file
from webapp.surveys.models import Survey, SurveyFile
from webapp.surveys.search_region import find_search_region

CHUNK_BYTES = 2**18
MAX_FRAME_WIDTH_PX = 8192
REGION_WIDTH_PX = 960
ANONYMIZED_WIDTH_PX = 320
"""Frame width for surveyors. Lane lines are visible; a license plate at 3 m is about 30 px."""
INLINE_CONTENT_TYPES = re.compile(r"video/|image/(jpeg|png)")


def _get_requested_file(request: HttpRequest, survey_id: int) -> SurveyFile:
    stored_files = SurveyFile.objects.filter(kind__in=("video", "photo")).exclude(original="")
    name = request.GET.get("file", "")
    return get_object_or_404(stored_files, survey=survey_id, name=name)


def parse_byte_range(header: str, size: int) -> range | None:
    """Parse a Range `header` for a file of `size` bytes.

    Return an empty range if it is unsatisfiable, and None unless it is a single valid range.
    """
    match = re.fullmatch(r"bytes=([0-9]{0,19})-([0-9]{0,19})", header)
    first, last = match.groups() if match else ("", "")
    if not first:
        return range(max(0, size - int(last)), size) if last else None
    if last and int(last) < int(first):
        return None
    return range(int(first), min(int(last) + 1, size) if last else size)


def _iter_chunks(key: str, byte_range: range) -> Iterator[bytes]:
    with open_stored_file(key) as stream:
        stream.seek(byte_range.start)
        for start in byte_range[::CHUNK_BYTES]:
            yield stream.read(min(CHUNK_BYTES, byte_range.stop - start))


@allow_roles(GET=REVIEWERS)
def stream_video(request: HttpRequest, pk: int) -> HttpResponseBase:
    file = _get_requested_file(request, pk)
    requested_range = parse_byte_range(request.headers.get("Range", ""), file.size)
    if requested_range is not None and not requested_range:
        return HttpResponse(status=416, headers={"Content-Range": f"bytes */{file.size}"})
    byte_range = requested_range or range(file.size)
    name = PurePosixPath(file.name).name
    content_type = mimetypes.guess_type(name)[0] or ""
    is_inline = bool(INLINE_CONTENT_TYPES.match(content_type))
    response = StreamingHttpResponse(
        _iter_chunks(file.original.name, byte_range) if request.method == "GET" else (),
        status=206 if requested_range else 200,
        content_type=content_type if is_inline else "application/octet-stream",
    )
    response["Accept-Ranges"] = "bytes"
    response["Content-Length"] = len(byte_range)
    if disposition := content_disposition_header(not is_inline, name):
        response["Content-Disposition"] = disposition
    if requested_range:
        response["Content-Range"] = f"bytes {byte_range.start}-{byte_range.stop - 1}/{file.size}"
    return response


def _read_permitted_image(
    request: HttpRequest, file: SurveyFile, video_s: float | None, requested_width: int
) -> np.ndarray:
    """Decode one frame, downscaled for surveyors so that plates are illegible."""
    can_review = get_authenticated_user(request).can_review
    width = max(16, min(requested_width, MAX_FRAME_WIDTH_PX if can_review else ANONYMIZED_WIDTH_PX))
    try:
        open_file = StorageFileOpener({file.name: file.original.name})
        return read_image(file.name, open_file, video_s, width)
    except InputError as error:
        raise Http404(str(error)) from error


def _build_jpeg_response(image: np.ndarray) -> HttpResponse:
    jpeg = io.BytesIO()
    Image.fromarray(image).save(jpeg, "JPEG", quality=88)
    return HttpResponse(jpeg.getvalue(), "image/jpeg", headers={"Cache-Control": "max-age=600"})


@allow_roles(GET=SURVEYORS)
def serve_frame(request: HttpRequest, pk: int) -> HttpResponse:
    """Return one frame as JPEG. Surveyors need frames to calibrate and to set the clock offset."""
    file = _get_requested_file(request, pk)
    try:
        video_s = float(request.GET.get("s") or 0)
        width = int(request.GET.get("width") or MAX_FRAME_WIDTH_PX)
        if not math.isfinite(video_s):
            raise ValueError(video_s)
    except ValueError:
        return HttpResponse("s and width must be numbers.", "text/plain", status=400)
    image = _read_permitted_image(request, file, video_s if file.kind == "video" else None, width)
    return _build_jpeg_response(image)


@allow_roles(GET=SURVEYORS)
def serve_search_region(request: HttpRequest, pk: int) -> HttpResponse:
    """Return a sample frame as JPEG, with the searched region drawn on."""
    region = find_search_region(get_object_or_404(Survey.objects.only("pk"), pk=pk))
    if region is None or region.file is None:
        raise Http404("The survey has no stored video.")
    image = _read_permitted_image(request, region.file, region.frame_info.video_s, REGION_WIDTH_PX)
    return _build_jpeg_response(region.draw_boundary(image))
