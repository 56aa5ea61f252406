"""Forms for users and API tokens."""

from typing import Any

from django import forms

from webapp.accounts.models import ApiToken, User
from webapp.core.permissions import Role

ROLE_DESCRIPTIONS = {
    Role.ADMIN: "Admin: everything, with people, weights and settings",
    Role.REVIEWER: "Reviewer: reviews potholes, uploads, and sees original footage",
    Role.SURVEYOR: "Surveyor: uploads surveys and sets up cameras",
    Role.CREW: "Crew: sees work orders and records repairs",
    Role.VIEWER: "Viewer: reads and exports, and changes nothing",
}


class UserForm(forms.ModelForm):
    role = forms.ChoiceField(choices=ROLE_DESCRIPTIONS, widget=forms.RadioSelect)

    class Meta:
        model = User
        fields = ["username", "full_name", "role", "is_active"]

    def clean(self) -> dict[str, Any]:
        cleaned_data = super().clean() or {}
        is_active_admin = cleaned_data.get("role") == Role.ADMIN and cleaned_data.get("is_active")
        # The row locks prevent two admins from demoting each other concurrently.
        admins = list(User.objects.select_for_update().filter(role=Role.ADMIN, is_active=True))
        has_other_admin = any(
            admin != self.instance and admin.has_usable_password() for admin in admins
        )
        if self.instance in admins and not is_active_admin and not has_other_admin:
            raise forms.ValidationError(
                "This is the only admin who can sign in. "
                "Another admin must choose a password first."
            )
        return cleaned_data


class TokenForm(forms.ModelForm):
    class Meta:
        model = ApiToken
        fields = ["name"]
