"""Serve a job's output file."""

from pathlib import PurePosixPath

from django.http import FileResponse, Http404

from webapp.jobs.models import Job


def build_file_response(job: Job) -> FileResponse:
    if not job.file:
        raise Http404("This job has made no file.")
    name = PurePosixPath(job.file.name).name
    return FileResponse(job.file.open("rb"), as_attachment=True, filename=name)
