"""Password setup without a mail server: the initial admin password, and reset links."""

import hashlib
import re
import secrets
from contextlib import suppress
from datetime import timedelta
from ipaddress import ip_address
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.exceptions import ValidationError
from django.db.models import F, Sum
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from webapp.accounts.models import User
from webapp.core.permissions import Role

INITIAL_ADMIN_USERNAME = "admin"
INITIAL_PASSWORD_PATTERN = re.compile(r"[A-Za-z0-9_-]{16}")
"""Matches `secrets.token_urlsafe(12)`, which every release has used."""


def ensure_initial_password() -> tuple[str, str] | None:
    """Return the first admin's user name and one-time password, until they choose their own.

    Creates that admin in an empty database. An unused password is returned again; a used one is
    replaced, so that a restart recovers from an abandoned sign-in.
    """
    password_file = settings.DATA_DIRECTORY / "first-password"
    admin: User | None
    if not User.objects.exists():
        admin = User(username=INITIAL_ADMIN_USERNAME, role=Role.ADMIN, has_initial_password=True)
    else:
        admin = User.objects.filter(has_initial_password=True, is_active=True).first()
    if admin and (admin.pk is None or admin.initial_password_claim):
        password_file.touch(0o600)
        password_file.write_text(secrets.token_urlsafe(12))
        admin.password = make_password(password_file.read_text())
        admin.initial_password_claim = ""
        admin.save()
    if admin and password_file.exists() and admin.check_password(password_file.read_text()):
        return admin.username, password_file.read_text()
    password_file.unlink(missing_ok=True)
    return None


def claim_initial_password(user: User, request: HttpRequest) -> bool:
    """Reserve the one-time password for this browser; return False if another has used it.

    The CSRF cookie identifies the browser. It is set before the form is submitted, so a double
    click or Back repeats the same claim.
    """
    get_token(request)
    claim = hashlib.sha256(request.META["CSRF_COOKIE"].encode()).hexdigest()
    claimable = User.objects.filter(
        pk=user.pk, password=user.password, initial_password_claim__in=("", claim)
    )
    return bool(claimable.update(initial_password_claim=claim))


class InitialPasswordValidator:
    """Rejects the one-time password as its own replacement."""

    def validate(self, password: str, user: User | None = None) -> None:
        if user and user.has_initial_password and user.check_password(password):
            raise ValidationError(
                "Choose a different password: the one-time password is in the server’s log.",
                code="initial_password_reused",
            )

    def get_help_text(self) -> str:
        return "Your password can’t be a one-time password from the server’s log."


class PasswordLinkTokenGenerator(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        """Include the user's versions. Zeros add no suffix, which keeps release 0.1.0's links."""
        versions = (user.session_version, user.password_link_version)
        return super()._make_hash_value(user, timestamp) + (f":{versions}" if any(versions) else "")


TOKEN_GENERATOR = PasswordLinkTokenGenerator()


def revoke_password_links(user: User) -> None:
    User.objects.filter(pk=user.pk).update(password_link_version=F("password_link_version") + 1)
    user.refresh_from_db()


def build_password_link(user: User) -> str:
    """Return a single-use password reset path for `user`, valid for three days."""
    encoded_user_id = urlsafe_base64_encode(str(user.pk).encode())
    token = TOKEN_GENERATOR.make_token(user)
    return str(reverse("accounts:set-password", args=[encoded_user_id, token]))


def get_attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Return the lowercase username, which is the key for sign-in rate limiting."""
    return str((credentials or request.POST).get("username", "")).lower()


def get_client_ip(request: HttpRequest) -> str | None:
    """Return the client's IP address.

    Behind a proxy, only the last X-Forwarded-For entry is trusted: clients can forge the others.
    """
    if settings.SECURE_PROXY_SSL_HEADER:
        with suppress(ValueError):
            return str(
                ip_address(request.headers.get("X-Forwarded-For", "").split(",")[-1].strip())
            )
    return request.META.get("REMOTE_ADDR") or None


def is_client_locked_out(request: HttpRequest) -> bool:
    """Return whether the client's IP address has too many recent failures, over all usernames."""
    recent_attempts = AccessAttempt.objects.filter(
        ip_address=get_client_ip(request),
        attempt_time__gt=timezone.now() - timedelta(hours=settings.AXES_COOLOFF_TIME),
    )
    failure_count = recent_attempts.aggregate(count=Sum("failures_since_start", default=0))["count"]
    return bool(failure_count >= settings.MAX_SIGN_IN_FAILURES_PER_IP)
