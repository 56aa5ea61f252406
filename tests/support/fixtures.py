"""Fixtures for the web app's tests. Django is imported lazily, so other tests do not load it."""

import os
import shutil

import pytest

from tests.support.processes import ROOT, RoadmendProcess, ServerProcess

DESKTOP_VIEWPORT = {"width": 1360, "height": 860}
PHONE_VIEWPORT = {"width": 390, "height": 800}
# The headless shell renders the same pages without the browser's own interface, which costs CPU.
CHROMIUM_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")


def pytest_addoption(parser):
    parser.addoption("--scale", type=float, default=1, help="Scale factor of the soak tests.")


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """Create the S3 bucket, if one is configured, together with the test database."""
    from webapp.operations.services import prepare_storage

    prepare_storage()


@pytest.fixture
def make_user(db):
    """Return a factory that gets or creates a user of a role; the name defaults to the role."""
    from webapp.accounts.models import User

    def get_or_create_user(role, name=None):
        return User.objects.get_or_create(username=name or role, defaults={"role": role})[0]

    return get_or_create_user


@pytest.fixture
def make_client(make_user):
    """Return a factory of Django test clients that are signed in with a role."""
    from django.test import Client

    def sign_in(role, name=None):
        client = Client()
        client.force_login(make_user(role, name), "django.contrib.auth.backends.ModelBackend")
        return client

    return sign_in


@pytest.fixture
def make_api_client(make_user):
    """Return a factory of JSON API clients that authenticate with a real token for a role."""
    from rest_framework.test import APIClient

    from webapp.accounts.models import ApiToken

    def create_api_client(role, name=None):
        client = APIClient()
        token = ApiToken.issue_token(make_user(role, name), "tests")
        client.credentials(HTTP_AUTHORIZATION=f"Bearer {token}")
        return client

    return create_api_client


@pytest.fixture
def run_jobs(db):
    """Return a function that runs the queued jobs in this process."""
    from django.db import connection

    from webapp.jobs import runner
    from webapp.jobs.models import Queue

    def drain_queues(queues=Queue.values):
        with pytest.MonkeyPatch.context() as monkeypatch:
            if connection.in_atomic_block:
                # The heartbeat thread cannot see this transaction, and would lose the lease.
                monkeypatch.setattr(runner, "LEASE_RENEWAL_INTERVAL_S", 600)
            for queue in queues:
                runner.drain_queue(queue, "tests")

    return drain_queues


@pytest.fixture(scope="session")
def server(django_db_setup, tmp_path_factory):
    """Run `roadmend serve` on the test database, with no worker."""
    log = tmp_path_factory.mktemp("server") / "log"
    process = ServerProcess("--no-worker", "--processes", "1", log=log)
    yield process
    process.stop()


@pytest.fixture(scope="session")
def _worker(django_db_setup, tmp_path_factory):
    process = RoadmendProcess(
        "worker",
        log=tmp_path_factory.mktemp("worker") / "log",
        DJANGO_SETTINGS_MODULE="worker_settings",
        PYTHONPATH=f"{ROOT / 'tests/support/worker'}{os.pathsep}{ROOT}",
    )
    yield process
    process.stop()


@pytest.fixture
def worker(transactional_db, _worker):
    """Run `roadmend worker` on the test database, consuming both queues."""
    return _worker


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import sync_playwright

    path = next(filter(None, map(shutil.which, CHROMIUM_PROGRAMS)), None)
    if path is None:
        pytest.skip("Install Chromium to run the browser tests.")
    arguments = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--enable-unsafe-swiftshader",  # WebGL without a GPU
    ]
    with pytest.MonkeyPatch.context() as monkeypatch, sync_playwright() as playwright:
        monkeypatch.setenv(
            "DJANGO_ALLOW_ASYNC_UNSAFE", "1"
        )  # Playwright keeps a loop in this thread.
        browser = playwright.chromium.launch(executable_path=path, args=arguments)
        yield browser
        browser.close()


@pytest.fixture
def make_page(transactional_db, server, chromium, make_client):
    """Return a factory of browser pages signed in with a role, or anonymous for None.

    Paths are relative to the server. A script error, a content security policy violation or a 500
    response fails the test.
    """
    from playwright.sync_api import expect

    expect.set_options(timeout=120_000)
    contexts = []
    errors = []

    def open_page(role, name=None, phone=False):
        context = chromium.new_context(
            base_url=server.url,
            viewport=PHONE_VIEWPORT if phone else DESKTOP_VIEWPORT,
            reduced_motion="reduce",  # Without a GPU, each frame of a map animation is costly.
        )
        context.set_default_timeout(120_000)
        contexts.append(context)
        if role:
            session_key = make_client(role, name).cookies["sessionid"].value
            context.add_cookies([{"name": "sessionid", "value": session_key, "url": server.url}])
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        page.on("response", lambda response: response.status == 500 and errors.append(response.url))
        page.on(
            "console",
            lambda message: (
                "Content Security Policy" in message.text and errors.append(message.text)
            ),
        )
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors, f"{errors}\n{server.log.read_text()[-3000:]}"
