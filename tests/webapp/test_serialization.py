from dataclasses import dataclass
from typing import Annotated

import pytest
from pydantic import TypeAdapter

from inspection.capture.frame_types import DepthSource, FrameInfo, Pose, StereoCalibration
from inspection.detection.ensemble import EnsembleConfig, EnsembleScores
from inspection.geometry.calibration import CalibrationLines, GridLine, LaneLayout
from inspection.geometry.camera import Camera
from inspection.measurement.depth_calibration import DepthCorrection
from inspection.measurement.severity import SeverityTable
from inspection.measurement.types import DepthEstimate, Shape
from inspection.modeling.model_spec import ModelSpec
from inspection.pipeline.segments import Segment
from inspection.planning.quantities import Patch, RepairRates
from inspection.planning.types import Repair, Route, Stop
from inspection.roads.features import FeatureTable
from inspection.roads.map_matching import MatchedTrace, SurveyedSection
from inspection.roads.network import RoadNetwork
from inspection.roads.routing import Leg
from inspection.serialization import Key, from_dict, get_keys, replace_values, serializable, to_dict
from inspection.sightings import FrameResult
from inspection.simulation.drive import GroundTruthPothole
from inspection.training.evaluation.metrics import ConfusionCounts
from webapp.operations.backups import Backup
from webapp.surveys.progress import SurveyProgress

RELEASED_KEYS = {
    Pose: "latitude longitude heading_deg odometer_m",
    StereoCalibration: (
        "focal_px baseline_m centre_px size_px matrices disparity_scale depth_unit_m"
    ),
    DepthSource: "partner partner_is rig",
    FrameInfo: "file video_s drive_s taken_at pose hfov_deg stereo",
    EnsembleScores: (
        "yolo_confidence mask_rcnn_confidence iou yolo_shadow_ratio mask_rcnn_shadow_ratio "
        "stereo_confidence"
    ),
    EnsembleConfig: "alpha pairing_iou weighting",
    ModelSpec: ("path kind name architecture definition pothole_class slope intercept"),
    LaneLayout: "width_m driving_side count position",
    CalibrationLines: "width height left_edge right_edge horizon bonnet_y",
    GridLine: "across metres pixels",
    Camera: (
        "height_m pitch_deg hfov_deg roll_deg yaw_deg barrel bonnet_line road_centre_m "
        "left_edge_m right_edge_m calibrated"
    ),
    Shape: ("area_m2 length_m width_m circularity centre_offset_m right_m rough"),
    DepthEstimate: "low_mm estimate_mm high_mm method volume_litres",
    SeverityTable: "diameters_mm depths_mm classes",
    DepthCorrection: "factor widening count",
    Patch: "length_m width_m depth_mm asphalt_kg minutes",
    RepairRates: (
        "margin_m cut_depth_mm density_kg_m3 waste_percent price_per_tonne crew_cost_per_hour "
        "set_up_minutes minutes_per_pothole minutes_per_m2 one_stop_within_m"
    ),
    Repair: "pothole place heading_deg priority patch urgent overdue",
    Stop: "repairs",
    Route: "stops legs",
    FeatureTable: "shapes name",
    RoadNetwork: "shapes name road_class ref traffic one_way",
    SurveyedSection: "condition points",
    MatchedTrace: "spans loose",
    Leg: "seconds metres estimated path",
    Segment: "camera band_m thorough hand_held shots owned_from owned_to",
    FrameResult: "shot condition road_m",
    GroundTruthPothole: "latitude longitude area_m2 depth_mm",
    ConfusionCounts: ("hits false_alarms misses clean_pictures clean_pictures_flagged"),
    Backup: "folder files migrations tables_digest missing",
    SurveyProgress: "done total seconds_left no_worker outage",
}


@serializable
@dataclass(frozen=True)
class Inner:
    radius_m: Annotated[float, Key("reach")] = 1.0


@serializable
@dataclass(frozen=True)
class Outer:
    children: Annotated[tuple[Inner | None, ...], Key("parts")]


@pytest.mark.parametrize("cls", RELEASED_KEYS, ids=lambda cls: cls.__name__)
def test_dataclass_keeps_released_keys(cls):
    assert set(RELEASED_KEYS[cls].split()) <= set(get_keys(cls))


def test_dict_conversion_uses_keys_instead_of_field_names():
    assert to_dict(Inner(2)) == {"reach": 2}
    assert from_dict(Inner, {"reach": 2}) == replace_values(Inner(), {"reach": 2}) == Inner(2)


def test_pydantic_uses_keys_in_nested_dataclasses():
    adapter, stored = TypeAdapter(dict[int, Outer]), {"7": {"parts": [{"reach": 2}, None]}}
    loaded = adapter.validate_python(stored)
    assert loaded == {7: Outer((Inner(2), None))}
    assert adapter.dump_python(loaded, mode="json") == stored


def test_loading_rejects_unknown_key_instead_of_using_default():
    with pytest.raises(ValueError, match="radius_m"):
        from_dict(Inner, {"radius_m": 2})
    with pytest.raises(ValueError, match="radius_m"):
        TypeAdapter(Outer).validate_python({"parts": [{"radius_m": 2}]})


def test_serializable_rejects_field_without_key():
    with pytest.raises(TypeError, match="radius_m needs one Key"):

        @serializable
        @dataclass
        class Unkeyed:
            radius_m: float
