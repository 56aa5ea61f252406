import re

import pytest
from django.test import Client

from webapp.accounts.models import ApiToken, User

PASSWORD = "cold asphalt 42"


@pytest.fixture(autouse=True)
def _use_fast_hasher(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def surveyor(make_user):
    user = make_user("surveyor")
    user.set_password(PASSWORD)
    user.save()
    return user


def sign_in(name, password=PASSWORD):
    return Client().post("/sign-in/", {"username": name, "password": password}).status_code


def set_password_via_link(page, password=PASSWORD):
    link = re.search(r'id="link">([^<]+)', page.text)[1]
    client = Client()
    passwords = {"new_password1": password, "new_password2": password}
    client.post(client.get(link).url, passwords)
    return link


def test_sign_in_lockout_is_per_username_and_case_insensitive(surveyor, make_user):
    for name in ("surveyor", "Surveyor", "SURVEYOR", "sUrveyor", "suRveyor"):
        sign_in(name, "a guess")
    assert sign_in("surveyor") == 429
    other_user = make_user("viewer")
    other_user.set_password(PASSWORD)
    other_user.save()
    assert sign_in("viewer") == 302


def test_password_link_sets_new_user_password_once(make_client):
    form_data = {"username": "depot", "role": "crew", "is_active": "on"}
    link = set_password_via_link(make_client("admin").post("/people/new/", form_data))
    assert User.objects.get(username="depot").role == "crew"
    assert "has been used" in Client().get(link, follow=True).text
    assert sign_in("depot") == 302


def test_password_link_resets_lockout(surveyor, make_client):
    for _ in range(5):
        sign_in("surveyor", "a guess")
    set_password_via_link(
        make_client("admin").post(f"/people/{surveyor.pk}/password/"), "fresh tarmac 7"
    )
    assert sign_in("surveyor", "fresh tarmac 7") == 302


def test_change_password_requires_old_password(surveyor, make_client):
    client = make_client("surveyor")
    new_passwords = {"new_password1": "fresh tarmac 7", "new_password2": "fresh tarmac 7"}
    client.post("/account/password/", {"old_password": "a guess", **new_passwords})
    assert sign_in("surveyor") == 302
    client.post("/account/password/", {"old_password": PASSWORD, **new_passwords})
    assert (sign_in("surveyor"), sign_in("surveyor", "fresh tarmac 7")) == (200, 302)


def test_user_form_rejects_username_differing_only_in_case(make_client):
    page = make_client("admin").post("/people/new/", {"username": "ADMIN", "role": "viewer"})
    assert "already has that user name" in page.text


@pytest.mark.parametrize("change", [{"role": "viewer", "is_active": "on"}, {"role": "admin"}])
def test_user_form_rejects_demoting_or_deactivating_last_admin(make_client, make_user, change):
    admin = make_user("admin")
    page = make_client("admin").post(f"/people/{admin.pk}/", {"username": "admin", **change})
    assert "only admin" in page.text
    assert User.objects.filter(role="admin", is_active=True).exists()


def test_api_token_is_stored_hashed_and_valid_until_revoked(make_client):
    owner = make_client("viewer")
    secret = re.search(r'id="secret">([^<]+)', owner.post("/account/", {"name": "GIS"}).text)[1]
    api_client = Client(headers={"Authorization": f"Bearer {secret}"})
    assert secret not in str(ApiToken.objects.values().get()) + owner.get("/account/").text
    assert api_client.get("/api/v1/surveys/").status_code == 200
    assert api_client.post("/api/v1/surveys/").status_code == 403

    revoke_url = f"/account/tokens/{ApiToken.objects.get().pk}/revoke/"
    assert make_client("reviewer").post(revoke_url).status_code == 404
    owner.post(revoke_url)
    assert api_client.get("/api/v1/surveys/").status_code == 401


def test_user_deactivation_invalidates_session_and_tokens(make_client, make_api_client):
    browser, api_client = make_client("viewer"), make_api_client("viewer")
    User.objects.update(is_active=False)
    assert browser.get("/surveys/").status_code == 302
    assert api_client.get("/api/v1/surveys/").status_code == 401


def create_password_link(admin_client, user):
    page = admin_client.post(f"/people/{user.pk}/password/")
    return re.search(r'id="link">([^<]+)', page.text)[1]


def test_user_reactivation_restores_no_session_token_or_link(
    surveyor, make_client, make_api_client
):
    admin, browser = make_client("admin"), make_client("surveyor")
    api_client, link = make_api_client("surveyor"), create_password_link(admin, surveyor)
    url, form_data = f"/people/{surveyor.pk}/", {"username": "surveyor", "role": "surveyor"}
    admin.post(url, form_data | {"is_active": "on", "full_name": "Renamed"})
    assert browser.get("/surveys/").status_code == 200
    admin.post(url, form_data)
    admin.post(url, form_data | {"is_active": "on"})
    assert browser.get("/surveys/").status_code == 302
    assert api_client.get("/api/v1/surveys/").status_code == 401
    assert "has been used" in Client().get(link, follow=True).text
    assert sign_in("surveyor") == 302


def test_new_password_link_invalidates_only_earlier_link(surveyor, make_client):
    browser = make_client("surveyor")
    old_link, new_link = (create_password_link(make_client("admin"), surveyor) for _ in range(2))
    assert "has been used" in Client().get(old_link, follow=True).text
    assert "new_password1" in Client().get(new_link, follow=True).text
    assert browser.get("/surveys/").status_code == 200


def test_user_form_allows_self_demotion_only_when_other_admin_has_password(make_client, make_user):
    client, url = make_client("admin"), f"/people/{make_user('admin').pk}/"
    page = client.post("/people/new/", {"username": "deputy", "role": "admin", "is_active": "on"})
    demotion = {"username": "admin", "role": "viewer", "is_active": "on"}
    assert "only admin who can sign in" in client.post(url, demotion).text
    set_password_via_link(page)
    assert client.post(url, demotion, follow=True).status_code == 200
    assert User.objects.get(username="admin").role == "viewer"


def test_sign_in_is_limited_per_ip_address_over_all_usernames(surveyor, settings):
    settings.MAX_SIGN_IN_FAILURES_PER_IP = 3
    assert [sign_in(f"name{index}") for index in range(4)] == [200, 200, 200, 429]
    credentials = {"username": "surveyor", "password": PASSWORD}
    assert Client(REMOTE_ADDR="127.0.0.2").post("/sign-in/", credentials).status_code == 302
