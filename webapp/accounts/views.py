"""Views for authentication, the user's own account and user administration."""

from typing import Any

from axes.utils import reset as reset_lockout
from django.contrib import messages
from django.contrib.auth import views as auth
from django.contrib.messages.views import SuccessMessageMixin
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse_lazy
from django.views.decorators.cache import never_cache

from webapp.accounts.authentication import get_authenticated_user
from webapp.accounts.forms import TokenForm, UserForm
from webapp.accounts.models import ApiToken, User
from webapp.accounts.passwords import (
    INITIAL_PASSWORD_PATTERN,
    TOKEN_GENERATOR,
    build_password_link,
    claim_initial_password,
    is_client_locked_out,
    revoke_password_links,
)
from webapp.core.middleware import build_error_response
from webapp.core.permissions import ADMINS, EVERYONE, PUBLIC, allow_roles


@allow_roles(GET=PUBLIC, POST=PUBLIC)
class SignInView(auth.LoginView):
    template_name = "registration/sign_in.html"

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if is_client_locked_out(request):  # Checked before the costly password hash.
            detail = "Too many sign-ins from this address have failed. Wait 15 minutes."
            return build_error_response(request, 429, "Too many tries", detail)
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        """Redirect a one-time password to the set-password form, without authenticating."""
        user = form.get_user()
        if user.has_initial_password:
            if INITIAL_PASSWORD_PATTERN.fullmatch(form.cleaned_data["password"]):
                if claim_initial_password(user, self.request):
                    return redirect(build_password_link(user))
                context = self.get_context_data(form=form, initial_password_used=True)
                return self.render_to_response(context)
            user.has_initial_password = False  # It was changed under an earlier release.
            user.save(update_fields=["has_initial_password"])
        return super().form_valid(form)


@allow_roles(POST=EVERYONE)
class SignOutView(auth.LogoutView):
    pass


@allow_roles(GET=EVERYONE, POST=EVERYONE)
class ChangePasswordView(SuccessMessageMixin, auth.PasswordChangeView):
    template_name = "registration/password.html"
    success_url = reverse_lazy("accounts:account")
    success_message = "Your password is changed."


@allow_roles(GET=PUBLIC, POST=PUBLIC)
class SetPasswordView(SuccessMessageMixin, auth.PasswordResetConfirmView):
    template_name = "registration/password.html"
    success_url = reverse_lazy("accounts:sign-in")
    success_message = "Your password is set. Sign in with it."
    token_generator = TOKEN_GENERATOR
    post_reset_login_backend = "django.contrib.auth.backends.ModelBackend"

    def form_valid(self, form: Any) -> HttpResponse:
        reset_lockout(username=form.user.username.lower())
        if form.user.initial_password_claim:  # This form completes a sign-in.
            self.post_reset_login = True
            self.success_url = reverse_lazy("home")
            self.success_message = "Your password is set."
        return super().form_valid(form)


@allow_roles(GET=EVERYONE, POST=EVERYONE)
@never_cache
def show_account(request: HttpRequest) -> HttpResponse:
    user = get_authenticated_user(request)
    form = TokenForm(request.POST or None)
    secret = None
    if form.is_valid():
        secret = ApiToken.issue_token(user, form.cleaned_data["name"])
        form = TokenForm()
    context = {"form": form, "secret": secret, "tokens": user.tokens.all()}
    return render(request, "accounts/account.html", context)


@allow_roles(POST=EVERYONE)
def revoke_token(request: HttpRequest, pk: int) -> HttpResponse:
    user = get_authenticated_user(request)
    tokens = ApiToken.objects if user.is_admin else user.tokens
    token = get_object_or_404(tokens, pk=pk)
    token.delete()
    messages.success(request, f"The token “{token}” is revoked.")
    if token.user == user:
        return redirect("accounts:account")
    return redirect("accounts:person", token.user_id)


@allow_roles(GET=ADMINS)
def list_users(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/people.html", {"people": User.objects.all()})


@allow_roles(GET=ADMINS, POST=ADMINS)
@transaction.atomic
def edit_user(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    user = get_object_or_404(User, pk=pk) if pk is not None else None
    form = UserForm(request.POST or None, instance=user)
    if not form.is_valid():
        return render(request, "accounts/person.html", {"form": form, "person": user})
    if user is None:
        form.instance.set_unusable_password()
        return _show_password_link(request, form.save())
    messages.success(request, f"{form.save()} is saved.")
    has_lost_access = user == request.user and not user.is_admin
    return redirect("home" if has_lost_access else "accounts:people")


@allow_roles(POST=ADMINS)
def reset_password(request: HttpRequest, pk: int) -> HttpResponse:
    return _show_password_link(request, get_object_or_404(User, pk=pk))


@never_cache
def _show_password_link(request: HttpRequest, user: User) -> HttpResponse:
    revoke_password_links(user)
    link = request.build_absolute_uri(build_password_link(user))
    return render(request, "accounts/link.html", {"person": user, "link": link})
