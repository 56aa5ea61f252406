"""The first admin's one-time password."""

import secrets
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.contrib.auth.hashers import make_password
from django.db import connection
from django.test import Client

from webapp.accounts.models import User
from webapp.accounts.passwords import ensure_initial_password

CHOSEN_PASSWORD = "cold asphalt 42"
MD5_HASHER = "django.contrib.auth.hashers.MD5PasswordHasher"


@pytest.fixture(autouse=True)
def _use_fast_hasher(settings, db):
    settings.PASSWORD_HASHERS = [MD5_HASHER]


def sign_in(client, password, username="Admin"):
    return client.post("/sign-in/", {"username": username, "password": password}, follow=True)


def submit_new_password(client, form_page, password):
    passwords = {"new_password1": password, "new_password2": password}
    return client.post(form_page.request["PATH_INFO"], passwords, follow=True)


def is_authenticated(client):
    statuses = [client.get(path).status_code for path in ("/account/", "/api/v1/surveys/")]
    assert statuses in ([200, 200], [302, 401])
    return statuses == [200, 200]


def create_released_admin(password, username="admin"):
    """Create an admin as the previous release did, and return a client that it had signed in."""
    admin = User.objects.create(username=username, role="admin", password=make_password(password))
    client = Client()
    client.force_login(admin, "django.contrib.auth.backends.ModelBackend")
    migration = import_module("webapp.accounts.migrations.0002_initial_password")
    migration.flag_first_admin(apps, SimpleNamespace(connection=connection))
    return client


def test_initial_password_only_opens_the_set_password_form(client, settings):
    username, password = ensure_initial_password()
    assert ensure_initial_password() == (username, password) == ("admin", password)
    form_page = sign_in(client, password)
    assert not is_authenticated(client)
    assert "Choose a different password" in submit_new_password(client, form_page, password).text
    assert not is_authenticated(client)

    submit_new_password(client, form_page, CHOSEN_PASSWORD)
    assert is_authenticated(client)
    assert User.objects.get().is_admin
    assert "don’t match" in sign_in(Client(), password).text
    assert ensure_initial_password() is None
    assert not (settings.DATA_DIRECTORY / "first-password").exists()


def test_used_initial_password_is_accepted_only_from_same_client(client):
    _, password = ensure_initial_password()
    sign_in(client, password)
    other_client = Client()
    assert "has been used" in sign_in(other_client, password).text
    assert not is_authenticated(other_client)
    submit_new_password(client, sign_in(client, password), CHOSEN_PASSWORD)
    assert is_authenticated(client)


def test_ensure_initial_password_replaces_password_after_abandoned_sign_in(client):
    _, old_password = ensure_initial_password()
    abandoned_form = sign_in(client, old_password)
    _, new_password = ensure_initial_password()
    assert "don’t match" in sign_in(client, old_password).text
    assert "has expired" in submit_new_password(client, abandoned_form, CHOSEN_PASSWORD).text
    other_client = Client()
    submit_new_password(other_client, sign_in(other_client, new_password), CHOSEN_PASSWORD)
    assert is_authenticated(other_client)


def test_set_password_clears_initial_password_state(client):
    sign_in(Client(), ensure_initial_password()[1])
    admin = User.objects.get()
    admin.set_password("SixteenCharacter")  # As `manage changepassword` does.
    admin.save()
    assert ensure_initial_password() is None
    sign_in(client, "SixteenCharacter")
    assert is_authenticated(client)


def test_sign_in_accepts_logged_password_from_previous_release_once(client, settings):
    logged_password = secrets.token_urlsafe(12)
    old_session = create_released_admin(logged_password, username="renamed")
    assert not is_authenticated(old_session)
    assert ensure_initial_password() is None
    # Sign-in upgrades the hash, which must not count as a password change.
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.ScryptPasswordHasher", MD5_HASHER]
    form_page = sign_in(client, logged_password, "renamed")
    assert not is_authenticated(client)
    assert "has been used" in sign_in(Client(), logged_password, "renamed").text
    submit_new_password(client, form_page, CHOSEN_PASSWORD)
    assert is_authenticated(client)


def test_sign_in_accepts_chosen_password_from_previous_release(client):
    create_released_admin(CHOSEN_PASSWORD)
    assert ensure_initial_password() is None
    sign_in(client, CHOSEN_PASSWORD)
    assert is_authenticated(client)
    assert not User.objects.get().has_initial_password
