"""The user and API token models."""

import hashlib
import secrets
from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models, transaction
from django.db.models.functions import Lower

from webapp.core import permissions
from webapp.core.permissions import Role


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> User:
        """Look up `username` case-insensitively, because phone keyboards capitalize input."""
        return self.get(username__iexact=username)


class User(AbstractBaseUser):
    """A user account. It is deactivated instead of deleted, so the audit log keeps its name."""

    username = models.CharField(
        "user name", max_length=150, unique=True, validators=[UnicodeUsernameValidator()]
    )
    full_name = models.CharField(max_length=150, blank=True)
    role = models.CharField(max_length=10, choices=Role, default=Role.VIEWER)
    is_active = models.BooleanField("may sign in", default=True)
    has_initial_password = models.BooleanField(
        default=False, help_text="The password may be the one that `serve` printed to the log."
    )
    initial_password_claim = models.CharField(
        max_length=64, blank=True, help_text="Identifies the browser that used that password."
    )
    session_version = models.PositiveIntegerField(
        default=0, help_text="Incremented to invalidate the user's sessions and password links."
    )
    password_link_version = models.PositiveIntegerField(
        default=0, help_text="Incremented to invalidate the user's earlier password links."
    )

    _password: str | None

    USERNAME_FIELD = "username"
    objects = UserManager()

    class Meta:
        ordering = ["username"]
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="one_user_a_name",
                violation_error_message="Someone already has that user name.",
            )
        ]

    def __str__(self) -> str:
        return self.full_name or self.username

    @transaction.atomic
    def save(self, **options: Any) -> None:
        if self._password is not None:  # Set by a password change, but not by a hash upgrade.
            self.has_initial_password = False
            self.initial_password_claim = ""
        was_toggled = User.objects.filter(pk=self.pk, is_active=not self.is_active).exists()
        if was_toggled and options.get("update_fields") is None:
            # Reactivation counts too, since release 0.1.0 revoked nothing on deactivation.
            self.session_version += 1
            self.tokens.all().delete()
        super().save(**options)

    def get_session_auth_hash(self) -> str:
        """Invalidate sessions of an older `session_version`, or opened with the logged password.

        Version 0 adds no suffix, so that the sessions of release 0.1.0 stay valid.
        """
        suffix = ":initial" if self.has_initial_password else ""
        suffix += f":{self.session_version}" if self.session_version else ""
        return f"{super().get_session_auth_hash()}{suffix}"

    @property
    def is_admin(self) -> bool:
        return self.role in permissions.ADMINS

    @property
    def can_review(self) -> bool:
        return self.role in permissions.REVIEWERS

    @property
    def can_survey(self) -> bool:
        return self.role in permissions.SURVEYORS


class ApiToken(models.Model):
    """An API token. Only its digest is stored, so a database leak exposes no secret."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField("what it is for", max_length=100)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_on = models.DateField(null=True)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.name

    @staticmethod
    def compute_digest(secret: str) -> str:
        return hashlib.sha256(secret.encode()).hexdigest()

    @classmethod
    def issue_token(cls, user: User, name: str) -> str:
        """Create a token for `user` and return its secret, which is not stored."""
        secret = f"rm_{secrets.token_urlsafe(32)}"
        cls.objects.create(user=user, name=name, digest=cls.compute_digest(secret))
        return secret
