"""A seeded stateful property test: no decision, measurement, repair or pass is lost or misplaced.

Random actions run through the real services and jobs, with exact detections in place of the models.
An *observation* is one survey's view of one true pothole, whichever rows represent it.
`STATE_MACHINE_SEEDS=100` runs more seeds.
"""

import os
import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

import pytest
from django.db.models import Count

from inspection.errors import InputError
from inspection.pipeline import segments
from tests.support import synthetic_drives as drives
from tests.support.camera_files import START
from webapp.potholes.aggregation import refresh_potholes
from webapp.potholes.ingest.service import delete_survey
from webapp.potholes.models import EvidenceEntry, Pothole, Repair, Sighting
from webapp.potholes.review import audit, corrections, decisions, regrouping
from webapp.ranking.selectors import get_active_ensemble_config
from webapp.roads.models import Trace
from webapp.surveys import lifecycle
from webapp.surveys.models import CameraProfile, Survey

SEEDS = range(int(os.environ.get("STATE_MACHINE_SEEDS", "2")))
STEP_COUNT = 36
MAX_SURVEY_COUNT = 4
# A clock that is 2 s off puts each pothole on its neighbor.
STREET = [
    drives.TruePothole(30, -0.6, 0.4),
    drives.TruePothole(50, -0.3, 0.45),
    drives.TruePothole(70, 0.6, 0.6),
    drives.TruePothole(90, 0.5, 0.55),
]
WRONG_CAMERA = replace(drives.TRUE_CAMERA, height_m=2.4, calibrated=False)
DECISIONS = [("confirmed",), ("confirmed",), ("rejected", "cover"), ("rejected", "shadow")]
FACT_FIELDS = ("status", "reason", "area_m2", "tape_depth_mm", "note", "repaired_at", "passes")


def get_observation(sighting):
    """Return the survey's day and the true pothole's position, from the sighting's frame."""
    north_m = drives.SPEED_M_PER_S * sighting.video_s
    pothole = min(STREET, key=lambda pothole: abs(pothole.north_m - north_m))
    return round((sighting.seen_at - START) / timedelta(1)), pothole.north_m


def list_potholes():
    return list(Pothole.objects.exclude(status="hidden").order_by("pk"))


def map_observations_to_potholes():
    sightings = Sighting.objects.filter(state="current").select_related("pothole")
    pairs = [(get_observation(sighting), sighting.pothole) for sighting in sightings]
    assert len(dict(pairs)) == len(pairs), "An observation is counted twice."
    assert all(pothole and pothole.status != "hidden" for _, pothole in pairs)
    return dict(pairs)


def read_facts():
    return {
        observation: [pothole.pk, *(getattr(pothole, name) for name in FACT_FIELDS)]
        for observation, pothole in map_observations_to_potholes().items()
    }


class OfficeStateMachine:
    """Each `run_*` method is one action. The other attributes model what must stay true."""

    def __init__(self, seed, user):
        self.random = random.Random(seed)
        self.user = user
        self.unused_days = self.random.sample(range(0, 20, 2), MAX_SURVEY_COUNT)
        self.log_errors_s = {}
        self.subjects = {}
        """The observations that each valid entry or repair was recorded about."""
        self.decided_observations = {}
        self.facts = {}
        self.undo_stack = []
        self.trace_counts = Counter()

    def choose_survey(self):
        return self.random.choice(Survey.objects.order_by("pk"))

    def process_survey(self, survey, is_interrupted=False):
        detected = [pothole for pothole in STREET if self.random.random() < 0.8]
        lifecycle.start_survey(survey)
        if not is_interrupted:
            drives.finish_jobs(detected)
            return
        for _ in range(self.random.randint(0, 3)):
            drives.run_next_job(detected)
        lifecycle.cancel_survey(survey)

    def run_upload(self):
        log_error_s = self.random.choice([0, 0, 2, -2, 4])
        camera = self.random.choice([drives.TRUE_CAMERA, WRONG_CAMERA])
        survey = drives.create_drive(self.unused_days.pop(), log_error_s, camera)
        self.log_errors_s[survey.pk] = log_error_s
        self.process_survey(survey)

    def run_process(self):
        self.process_survey(self.choose_survey())

    def run_cancel(self):
        self.process_survey(survey := self.choose_survey(), is_interrupted=True)
        assert survey.state == "done" or read_facts() == self.facts

    def run_calibrate(self):
        survey = self.choose_survey()
        CameraProfile.objects.filter(pk=survey.camera_profile_id).update(
            height_m=drives.TRUE_CAMERA.height_m, calibrated=True
        )
        self.process_survey(survey)

    def run_correct_clock(self):
        survey = self.choose_survey()
        Survey.objects.filter(pk=survey.pk).update(clock_offset_s=self.log_errors_s[survey.pk])
        self.process_survey(survey)

    def run_delete(self):
        delete_survey(self.choose_survey())

    def run_review(self, pothole):
        decision = self.random.choice(DECISIONS)
        return decisions.apply_decision(self.user, {pothole.pk: pothole.version}, *decision)

    def run_repair(self, pothole):
        repaired_on = pothole.last_seen + timedelta(1)
        versions = {pothole.pk: pothole.version}
        return decisions.apply_decision(self.user, versions, "repaired", repaired_on=repaired_on)

    def run_measure(self, pothole):
        depth_mm = self.random.randint(10, 150)
        return corrections.correct_pothole(
            self.user, pothole.pk, pothole.version, tape_depth_mm=depth_mm, note=f"{depth_mm} deep"
        )

    def run_merge(self, pothole):
        other = self.random.choice(list_potholes())
        versions = {pothole.pk: pothole.version, other.pk: other.version}
        return regrouping.merge_potholes(self.user, versions)

    def run_split(self, pothole):
        sighting_ids = [sighting.pk for sighting in pothole.sightings.filter(state="current")]
        selected_ids = self.random.sample(sighting_ids, self.random.randint(1, len(sighting_ids)))
        return regrouping.split_pothole(self.user, pothole.pk, pothole.version, selected_ids)

    def run_undo(self):
        batch, added_subjects, removed_subjects, facts_before, facts_after = self.undo_stack.pop()
        is_latest_change = self.facts == facts_after
        audit.undo_batch(batch, self.user)
        self.subjects |= removed_subjects
        for record in added_subjects:
            self.subjects.pop(record, None)
        assert not is_latest_change or read_facts() == facts_before

    def apply_edit(self, action):
        """Apply a reviewer's `action` to a random pothole, and update the model."""
        pothole = self.random.choice(list_potholes())
        facts = self.facts
        observations = {key for key, (pk, *_) in facts.items() if pk == pothole.pk}
        batch = action(pothole).batch
        entries = EvidenceEntry.objects.filter(batch=batch, kind__in=("tape", "note"))
        added = dict.fromkeys([*entries, *Repair.objects.filter(batch=batch)], observations)
        assert len(added) == {self.run_measure: 2, self.run_repair: 1}.get(action, 0)
        removed = {}
        if action == self.run_review and pothole.status == "repaired":  # This withdraws the repair.
            withdrawn = pothole.repairs.exclude(withdrawn_at=None)
            removed = {item: self.subjects.pop(item) for item in withdrawn if item in self.subjects}
            assert max(repair.at for repair in removed) == pothole.repaired_at
        if action == self.run_review:
            self.decided_observations[pothole.pk, batch] = observations
        elif action == self.run_split:
            self.check_split(pothole)
        self.subjects |= added
        self.undo_stack.append((batch, added, removed, facts, read_facts()))

    def apply_survey_action(self, action):
        """Apply `action`, and check that it overrides no decision and loses no observation."""
        before = map_observations_to_potholes()
        judged = {
            get_observation(pothole.judged): pothole
            for pothole in list_potholes()
            if pothole.judged and pothole.status != "candidate"
        }
        action()
        after = map_observations_to_potholes()
        for observation, pothole in before.items():
            assert observation in after or (action == self.run_delete and not pothole.reviewed)
        for observation, pothole in judged.items():
            self.check_decision(pothole, after[observation], after)

    def check_decision(self, old, new, pothole_by_observation):
        if (new.status, new.reason) == (old.status, old.reason):
            return
        days = [day for (day, _), pothole in pothole_by_observation.items() if pothole == new]
        if old.status == "confirmed":  # The sighting that had reopened it was of another pothole.
            assert (bool(old.found_again), new.found_again) == (True, None), (old, new.status)
        else:
            assert old.status == "repaired" or old.reason == "cover", (old, new.status)
            assert new.status in ("candidate", "confirmed")
            assert max(days) > get_observation(old.judged)[0], "No later footage reopened it."

    def check_split(self, pothole):
        """Check that `pothole` keeps an observation of its last decision, if it had one."""
        decision = pothole.changes.filter(
            action_code__in=("confirm", "reject"), undone=False
        ).first()
        decided = self.decided_observations.get((pothole.pk, decision and decision.batch), set())
        had_any, has_any = (
            any(facts[key][0] == pothole.pk for key in decided if key in facts)
            for facts in (self.facts, read_facts())
        )
        assert has_any or not had_any

    def check_records(self, facts):
        valid_records = [
            *EvidenceEntry.objects.filter(withdrawn_at=None, kind__in=("tape", "note")),
            *Repair.objects.filter(withdrawn_at=None),
        ]
        assert set(valid_records) == set(self.subjects)
        self.subjects = {record: self.subjects[record] for record in valid_records}
        for record, observations in self.subjects.items():
            pothole_ids = {facts[key][0] for key in observations if key in facts}
            assert record.pothole_id in pothole_ids, f"{record} describes {observations}."

    def check_facts(self):
        for pothole in list_potholes():
            records = [record for record in self.subjects if record.pothole_id == pothole.pk]
            repair_times = [record.at for record in records if isinstance(record, Repair)]
            assert pothole.repaired_at == max(repair_times, default=None)
            assert repair_times or pothole.status != "repaired"
            tapes = [record for record in records if getattr(record, "kind", "") == "tape"]
            depths_mm = [tape.values["tape_depth_mm"] for tape in tapes]
            assert pothole.tape_depth_mm in (None, *depths_mm)
            if depths_mm and not pothole.found_again:
                assert pothole.tape_depth_mm >= depths_mm[-1]
                assert f"{depths_mm[-1]} deep" in pothole.note

    def check_cached_facts(self):
        rows = list(Pothole.objects.order_by("pk").values())
        refresh_potholes([row["id"] for row in rows], get_active_ensemble_config().alpha)
        assert list(Pothole.objects.order_by("pk").values()) == rows, "A fact was out of date."

    def check_passes(self):
        traces = Trace.objects.filter_valid().values_list("drive__survey_number")
        counts = Counter(dict(traces.annotate(Count("pk")).order_by()))
        assert counts.keys() == self.log_errors_s.keys()
        for survey in Survey.objects.all():
            self.trace_counts[survey.pk] = survey.segments.count()
        assert counts == self.trace_counts

    def choose_action(self):
        has_surveys, has_potholes = Survey.objects.exists(), bool(self.facts)
        survey_weights = {
            self.run_upload: 3 * bool(self.unused_days),
            self.run_process: has_surveys,
            self.run_cancel: has_surveys,
            self.run_calibrate: has_surveys,
            self.run_correct_clock: 2 * has_surveys,
            self.run_delete: 0.5 * has_surveys,
        }
        edits = (self.run_review, self.run_repair, self.run_measure, self.run_merge, self.run_split)
        weights = survey_weights | dict.fromkeys(edits, 3 * has_potholes)
        weights[self.run_undo] = 3 * bool(self.undo_stack) + 1e-9
        [action] = self.random.choices(list(weights), list(weights.values()))
        return action, action in survey_weights

    def run_step(self):
        action, is_survey_action = self.choose_action()
        print(action.__name__, self.facts)
        if is_survey_action:
            self.apply_survey_action(action)
            self.check_cached_facts()
            self.check_passes()
        else:
            with suppress(InputError):  # The checks below also hold after a refusal.
                if action != self.run_undo:
                    self.apply_edit(action)
                elif self.undo_stack:
                    action()
        self.facts = read_facts()
        self.check_records(self.facts)
        self.check_facts()


@pytest.mark.django_db
@pytest.mark.parametrize("seed", SEEDS)
def test_random_actions_lose_and_misplace_nothing(monkeypatch, make_user, seed):
    monkeypatch.setattr(segments, "MAX_OWNED_FRAMES", 70)
    machine = OfficeStateMachine(seed, make_user("reviewer"))
    for _ in range(STEP_COUNT):
        machine.run_step()
    machine.check_cached_facts()
