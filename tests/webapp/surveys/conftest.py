import io

import pytest

from webapp.surveys import uploads
from webapp.surveys.models import Survey


@pytest.fixture
def make_survey(db):
    """Return a factory that creates an unstarted survey from a `{name: bytes}` mapping."""

    def create_survey(files, name="High Street", **fields):
        survey = Survey.objects.create(name=name, **fields)
        for file_name, content in files.items():
            uploads.upload_file(survey, file_name, len(content), io.BytesIO(content).read)
        return survey

    return create_survey


@pytest.fixture
def run_commit_callbacks(django_capture_on_commit_callbacks):
    """Return a context manager that runs on-commit callbacks, since tests never commit."""
    return lambda: django_capture_on_commit_callbacks(execute=True)
