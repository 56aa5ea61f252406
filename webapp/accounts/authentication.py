"""Bearer token authentication for the API, and typed access to the authenticated user."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils import timezone
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from webapp.accounts.models import ApiToken, User


class BearerAuthentication(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, ApiToken]:
        matching_tokens = ApiToken.objects.filter(
            digest=ApiToken.compute_digest(key), user__is_active=True
        )
        token = matching_tokens.select_related("user").first()
        if token is None:
            raise AuthenticationFailed("This token is unknown or has been revoked.")
        if token.last_used_on != timezone.localdate():
            matching_tokens.update(last_used_on=timezone.localdate())
        return token.user, token


def get_authenticated_user(request: HttpRequest) -> User:
    """Return `request.user` as a `User`; raise PermissionDenied if the request is anonymous."""
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user
