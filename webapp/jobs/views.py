"""Views for the progress and output file of a user's background jobs, such as exports."""

from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from webapp.accounts.authentication import get_authenticated_user
from webapp.core.permissions import EVERYONE, allow_roles
from webapp.jobs import queue
from webapp.jobs.access import get_owned_job
from webapp.jobs.downloads import build_file_response
from webapp.jobs.models import Job


@allow_roles(GET=EVERYONE, POST=EVERYONE)
def show_job(request: HttpRequest, pk: int) -> HttpResponse:
    job = get_owned_job(get_authenticated_user(request), pk)
    if request.method == "POST":
        update_jobs = queue.cancel_jobs if "cancel" in request.POST else queue.retry_jobs
        update_jobs(Job.objects.filter(pk=pk))
        return redirect(job)
    no_worker = job.is_unfinished and not queue.get_live_workers().filter(queue=job.queue).exists()
    return render(request, "jobs/detail.html", {"job": job, "no_worker": no_worker})


@allow_roles(GET=EVERYONE)
def download_job_file(request: HttpRequest, pk: int) -> FileResponse:
    return build_file_response(get_owned_job(get_authenticated_user(request), pk))
