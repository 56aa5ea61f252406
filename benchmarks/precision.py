"""Accuracy loss from int8 and bf16: validation box AP50 of the bundled and float32 networks.

python -m benchmarks.precision
"""

import numpy as np

from benchmarks.labeled_images import MIN_WIDTHS_PX, load_labeled_images, run_detector
from inspection.detection.detections import Detection
from inspection.detection.detector import Detector, load_detector
from inspection.detection.ensemble import EnsembleConfig
from inspection.detection.mask_rcnn import MaskRcnn
from inspection.detection.yolo import Yolo
from inspection.modeling.model_spec import resolve_model_spec
from inspection.modeling.runtime import TorchRuntime
from inspection.training.evaluation.metrics import score_detections


def load_float32_detector() -> Detector:
    """Load the detector in PyTorch, since OpenVINO uses bf16 if the processor supports it."""
    yolo, mask_rcnn = (resolve_model_spec(None, kind) for kind in ("yolo", "mask-rcnn"))
    return Detector(
        Yolo(yolo, TorchRuntime(yolo, "cpu")), MaskRcnn(mask_rcnn, TorchRuntime(mask_rcnn, "cpu"))
    )


def compute_ap50(detector: Detector, name: str) -> float:
    def detect(image: np.ndarray) -> list[Detection]:
        return detector.detect_potholes(image, "ensemble", EnsembleConfig(alpha=0.01))

    return score_detections(
        *run_detector(load_labeled_images(name, "val"), detect), MIN_WIDTHS_PX[name]
    ).ap50


if __name__ == "__main__":
    for label, detector in {
        "Bundled": load_detector(),
        "Float32": load_float32_detector(),
    }.items():
        print(
            label,
            {name: round(compute_ap50(detector, name), 3) for name in MIN_WIDTHS_PX},
            flush=True,
        )
