"""Browser tests of the outbox, offline orders and the office's decisions."""

from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from tests.support.camera_files import build_photo
from webapp.crews.models import Crew, CrewEntry, Plan, Task, WorkOrder
from webapp.potholes.models import Pothole, Repair
from webapp.ranking.models import Policy

PASSWORD = "correct horse battery"
INSECURE_CONTEXT_SCRIPT = """
delete Navigator.prototype.serviceWorker;
delete Navigator.prototype.storage;
delete Navigator.prototype.locks;
delete Crypto.prototype.randomUUID;
delete window.caches;"""
STORE_LEGACY_DRAFTS_SCRIPT = """([drafts, jpeg]) => new Promise((resolve) => {
  const request = indexedDB.open("roadmend-crew");
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("drafts");
    const photo = new Blob([new Uint8Array(jpeg)], { type: "image/jpeg" });
    for (const [task, draft] of drafts)
      store.put({ ...draft, photo }, `${location.origin}/api/v1/tasks/${task}/outcome/`);
  };
  request.onsuccess = () => resolve(request.result.close());
})"""


def open_order(page, task):
    page.goto(task.order.get_absolute_url())
    page.wait_for_selector("main[data-ready]")


def get_card(page, task):
    return page.locator(f"#task-{task.pk}")


def add_photo(card, content=None):
    photo = {"name": "p.jpg", "mimeType": "image/jpeg", "buffer": content or build_photo()}
    card.locator("[name=photo]").set_input_files(photo)


def send_outcome(page, task, outcome_label):
    get_card(page, task).get_by_label(outcome_label).check()
    get_card(page, task).get_by_role("button", name="Send").dblclick()


def sign_out(page):
    page.locator(".menus summary").last.click()
    page.get_by_role("button", name="Sign out").click()
    page.wait_for_url("**/sign-in/")


def sign_in(page, user):
    user.set_password(PASSWORD)
    user.save()
    page.locator("[name=username]").fill(user.username)
    page.locator("[name=password]").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url("**/orders/")


def list_entries(task):
    return [
        (entry.author and entry.author.username, entry.outcome, entry.note, bool(entry.photo))
        for entry in task.entries.all()
    ]


def test_outbox_delivers_entries_from_order_that_opens_offline(make_page, tasks):
    page = make_page("crew", phone=True)
    outbox, card = page.locator("#outbox"), get_card(page, tasks[0])
    page.goto("/orders/")
    expect(page.locator("#offline-state")).to_contain_text("Saved on this phone")

    # The order has never been opened, and the connection is gone.
    page.context.set_offline(True)
    page.goto("/")
    page.get_by_role("link", name="North").click()
    page.wait_for_selector("main[data-ready]")
    expect(page.locator("#saved-copy")).to_be_visible()
    assert card.locator("> img").evaluate("image => image.decode().then(() => image.naturalWidth)")
    card.get_by_label("Repaired").check()
    card.get_by_label("Tape depth").fill("62,5")
    card.get_by_role("button", name="Send").dblclick()
    expect(card.locator(".result")).to_have_text("Repaired, not sent")
    add_photo(card)
    expect(outbox).to_contain_text("2 not sent yet. No connection.")

    # An unfinished draft survives a reload and Back, and a discarded entry is never sent.
    get_card(page, tasks[1]).get_by_label("Made safe").check()
    get_card(page, tasks[1]).get_by_label("Note").fill("Gas main below")
    expect(outbox).to_contain_text("Made safe, note.")
    send_outcome(page, tasks[2], "Not found")
    expect(get_card(page, tasks[2]).locator(".result")).to_have_text("Not found, not sent")
    page.reload()
    outbox.locator("summary").click()
    discard_button = outbox.locator("li", has_text="Not found").get_by_role("button")
    page.once("dialog", lambda dialog: dialog.dismiss())
    discard_button.click()
    expect(outbox).to_contain_text("4 not sent yet")
    page.once("dialog", lambda dialog: dialog.accept())
    discard_button.click()
    expect(get_card(page, tasks[2]).get_by_label("Not found")).not_to_be_checked()
    page.get_by_role("link", name="Work orders").click()
    expect(outbox).to_contain_text("3 not sent yet")
    page.go_back()
    expect(get_card(page, tasks[1]).get_by_label("Note")).to_have_value("Gas main below")
    get_card(page, tasks[1]).get_by_role("button", name="Send").click()

    page.get_by_text("Record an extra pothole").click()
    extra_card = page.locator(".extra")
    extra_card.get_by_label("Repaired").check()
    extra_card.get_by_label("Where").select_option(index=1)
    extra_card.get_by_label("Length").fill("0,5")
    extra_card.get_by_label("Width").fill("0.4")
    extra_card.get_by_role("button", name="Send").dblclick()
    expect(extra_card).to_contain_text("Kept on this phone")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert not CrewEntry.objects.exists()

    # Another page sends the entries, and updates the order's offline copy.
    page.get_by_role("link", name="Work orders").click()
    expect(outbox).to_contain_text("4 not sent yet")
    with page.expect_response(lambda response: response.url.endswith(f"/{tasks[0].order_id}/")):
        page.context.set_offline(False)
    expect(outbox).to_be_hidden()
    assert [list_entries(task) for task in tasks[:3]] == [
        [("crew", "repaired", "", False), ("crew", "repaired", "", True)],
        [("crew", "made_safe", "Gas main below", False)],
        [],
    ]
    repairs = Repair.objects.order_by("pk")
    assert (len(repairs), repairs[0].depth_mm, repairs[1].length_m) == (2, 62.5, 0.5)
    page.context.set_offline(True)
    open_order(page, tasks[0])
    expect(card.locator(".result")).to_have_text("Repaired")

    page.context.set_offline(False)
    sign_out(page)
    assert page.evaluate("caches.match('/orders/').then(Boolean)") is False


def test_outbox_keeps_entries_by_user_without_service_worker(make_page, make_user, tasks):
    mate = make_user("crew", "mate")
    Crew.objects.get(name="North").members.add(mate)
    page = make_page("crew", phone=True)
    page.add_init_script(INSECURE_CONTEXT_SCRIPT)
    outbox, card = page.locator("#outbox"), get_card(page, tasks[0])
    open_order(page, tasks[0])
    expect(page.locator("#offline-state")).to_contain_text("needs a connection to open")

    # The first response is lost, and then the server cannot be reached.
    page.route("**/crew-entries/", lambda route: route.fetch() and route.abort())
    card.get_by_label("Repaired").check()
    card.get_by_label("Note").fill("First")
    card.get_by_role("button", name="Send").click()
    expect(outbox).to_contain_text("1 not sent yet. No connection.")
    page.route("**/crew-entries/", lambda route: route.abort())
    send_outcome(page, tasks[1], "Made safe")
    expect(get_card(page, tasks[1]).locator(".result")).to_have_text("Made safe, not sent")
    sign_out(page)
    page.unroute("**/crew-entries/")
    expect(outbox).to_contain_text("2 waiting for crew to sign in")

    # A second member adds to the recorded outcome. An unreadable photo does not lose the note.
    sign_in(page, mate)
    open_order(page, tasks[0])
    card.locator("summary").click()
    card.get_by_label("Note").fill("Second")
    add_photo(card)
    expect(card.locator(".entry", has_text="Second").get_by_role("img")).to_be_visible()
    card.get_by_label("Note").fill("Third")
    add_photo(card, b"not a photo")
    expect(outbox).to_contain_text("1 refused")
    outbox.locator("summary").click()
    outbox.get_by_role("button", name="Send without the photo").click()
    expect(card.locator(".entry")).to_have_count(3)
    expect(outbox).to_contain_text("2 waiting for crew to sign in")
    assert list_entries(tasks[1]) == []

    sign_out(page)
    sign_in(page, make_user("crew"))
    page.wait_for_selector("#outbox[data-ready]", state="hidden")
    open_order(page, tasks[0])
    expect(page.locator("#done")).to_have_text("2")
    expect(outbox).to_be_hidden()
    assert list_entries(tasks[0]) == [
        ("crew", "repaired", "First", False),
        ("mate", "repaired", "Second", True),
        ("mate", "repaired", "Third", False),
    ]
    assert list_entries(tasks[1]) == [("crew", "made_safe", "", False)]


def test_outbox_sends_drafts_of_release_0_1_0(make_page, tasks):
    Policy.objects.create(imperial=True)
    done_at = timezone.now() - timedelta(hours=3)
    Plan.objects.update(issued_at=done_at - timedelta(hours=1))
    sent_fields = {"outcome": "repaired", "done_at": done_at.isoformat()}
    drafts = [
        (tasks[0].pk, sent_fields | {"waiting": True, "tape_depth_mm": "2,5", "note": "Old"}),
        # Adding a photo after Send cleared `waiting`.
        (tasks[1].pk, sent_fields | {"waiting": False, "tape_depth_mm": "0"}),
        (tasks[2].pk, {"outcome": "made_safe", "waiting": False}),
    ]
    page = make_page("crew", phone=True)
    page.goto("/health/live/")
    page.evaluate(STORE_LEGACY_DRAFTS_SCRIPT, [drafts, list(build_photo())])
    page.goto("/account/")
    expect(page.locator("#outbox summary")).to_contain_text("1 not sent yet")
    open_order(page, tasks[0])
    expect(get_card(page, tasks[2]).get_by_label("Made safe")).to_be_checked()
    get_card(page, tasks[2]).get_by_role("button", name="Send").click()
    expect(page.locator("#done")).to_have_text("3")
    expect(page.locator("#outbox")).to_be_hidden()
    assert [list_entries(task) for task in tasks[:3]] == [
        [(None, "repaired", "Old", True)],
        [(None, "repaired", "(Tape depth: 0)", True)],
        [("crew", "made_safe", "", True)],
    ]
    task = Task.objects.get(pk=tasks[0].pk)
    assert (task.done_at, round(task.tape_depth_mm, 1)) == (done_at, 63.5)


def test_office_confirms_second_order_and_decides_late_entries(
    make_page, tasks, make_plan, crew_ids
):
    Plan.objects.update(issued_at=timezone.now() - timedelta(4))
    done_on = timezone.localdate() - timedelta(2)
    phone_page, page = make_page("crew", phone=True), make_page("reviewer")
    open_order(phone_page, tasks[0])
    phone_page.context.set_offline(True)
    for task in tasks[:2]:
        send_outcome(phone_page, task, "Repaired")
    expect(phone_page.locator("#outbox")).to_contain_text("2 not sent yet")

    # The office types in a paper sheet, closes the order, and plans the same day again.
    open_order(page, tasks[0])
    card = get_card(page, tasks[3])
    card.get_by_label("Repaired").check()
    card.get_by_label("Date done").fill(str(done_on))
    card.get_by_role("button", name="Send").click()
    expect(page.locator("#done")).to_have_text("1")
    assert timezone.localdate(Repair.objects.get().at) == done_on
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Close the order").click()
    expect(page.locator("#totals")).to_contain_text("The order is closed")
    page.route("**/plan.js", lambda route: route.abort())  # The map is costly, and not under test.
    page.goto(make_plan(crews=crew_ids[:1]).removeprefix("/api/v1"))
    questions = []
    page.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    page.get_by_role("button", name="Issue work orders").click()
    assert questions == ["North already has a work order for that day. Issue another?"]
    assert WorkOrder.objects.count() == 1
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Issue work orders").dblclick()
    expect(page.locator("#state")).to_have_text("Issued")
    assert WorkOrder.objects.count() == 2

    phone_page.context.set_offline(False)
    expect(phone_page.get_by_text("With the office", exact=True)).to_have_count(2)
    page.goto("/dashboard/")
    page.get_by_role("link", name="2 crew entries need a decision").click()
    admin_page = make_page("admin")
    admin_page.goto(page.url)
    expect(page.locator(".decision").first).to_contain_text("and takes it off work order")
    page.get_by_role("button", name="Accept").first.dblclick()
    expect(page.locator(".decision")).to_have_count(1)
    admin_page.get_by_role("button", name="Dismiss").first.click()
    expect(admin_page.locator(".toast")).to_contain_text("reviewer has accepted this entry")
    page.get_by_role("button", name="Dismiss").click()
    expect(page.get_by_text("Nothing to decide")).to_be_visible()
    statuses = Pothole.objects.order_by("pk").values_list("status", flat=True)
    assert list(statuses) == ["repaired", "ordered", "ordered", "repaired"]
