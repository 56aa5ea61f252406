from django.urls import path

from webapp.accounts import views
from webapp.core.navigation import NavigationLink

app_name = "accounts"
navigation = [NavigationLink("People", "accounts:people", 80, in_settings_menu=True)]
urlpatterns = [
    path("sign-in/", views.SignInView.as_view(), name="sign-in"),
    path("sign-out/", views.SignOutView.as_view(), name="sign-out"),
    path("password/<uidb64>/<token>/", views.SetPasswordView.as_view(), name="set-password"),
    path("account/", views.show_account, name="account"),
    path("account/password/", views.ChangePasswordView.as_view(), name="change-password"),
    path("account/tokens/<int:pk>/revoke/", views.revoke_token, name="revoke-token"),
    path("people/", views.list_users, name="people"),
    path("people/new/", views.edit_user, name="new-person"),
    path("people/<int:pk>/", views.edit_user, name="person"),
    path("people/<int:pk>/password/", views.reset_password, name="reset-password"),
]
