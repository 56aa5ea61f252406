"""Build a model directory's PyTorch network, and the inference module that runtimes run."""

from typing import Any

from safetensors.torch import load_file, save
from torch import Tensor, nn
from ultralytics.nn.tasks import SegmentationModel

from inspection.modeling.classifier import ClassifierNetwork
from inspection.modeling.fafmnet import Fafmnet
from inspection.modeling.gal_deeplab import DeepLab
from inspection.modeling.mask_rcnn import (
    DEFAULT_BLOCK_COUNT,
    build_compact_mask_rcnn,
    run_static_shape_inference,
)
from inspection.modeling.model_spec import Architecture, ModelKind, ModelSpec
from inspection.modeling.weight_keys import StoredModule, dump_state, load_state
from inspection.modeling.yolo import CompactYolo

# Pixel statistics of ImageNet, on which the backbones were pretrained.
IMAGENET_MEAN = 0.45
IMAGENET_STD = 0.225


def build_compact_network(model: ModelSpec, pretrained_backbone: bool = False) -> nn.Module:
    if model.kind == ModelKind.YOLO:
        return CompactYolo(pretrained_backbone, len(model.class_names))
    if model.kind == ModelKind.MASK_RCNN:
        block_count = model.definition.get("blocks", DEFAULT_BLOCK_COUNT)
        return build_compact_mask_rcnn(pretrained_backbone, block_count)
    return ClassifierNetwork(pretrained_backbone)


def load_network(model: ModelSpec) -> nn.Module:
    network: nn.Module
    if model.architecture == Architecture.ULTRALYTICS:
        network = SegmentationModel(dict(model.definition), verbose=False)
    elif model.kind == ModelKind.STEREO:
        network = StereoNetwork(model)
    else:
        network = build_compact_network(model)
    load_state(network, load_file(model.weights_path))
    return network.eval()


def save_weights(network: nn.Module, model: ModelSpec) -> None:
    weights = {
        name: (value.half() if value.is_floating_point() else value).contiguous()
        for name, value in dump_state(network).items()
    }
    # `save_file` creates the file with mode 0600, which a worker's account cannot read.
    model.weights_path.write_bytes(save(weights))


class InferenceModule(nn.Module):
    """Maps (n, height, width, 3) uint8 RGB images to tensors with batch dimension n."""

    def __init__(self, model: ModelSpec) -> None:
        super().__init__()
        network: Any = load_network(model)
        self.network = network
        self.kind = model.kind
        self.pothole_class = model.pothole_class
        self.cover_class = model.cover_class
        self.eval()
        if self.kind == ModelKind.YOLO:
            # In training mode the head skips decoding; only anchors above the threshold need it.
            network.model[-1].training = True

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        images = images.permute(0, 3, 1, 2).float() / 255
        if self.kind in (ModelKind.CLASSIFIER, ModelKind.STEREO):
            return (self.network(images),)
        if self.kind == ModelKind.MASK_RCNN:
            return run_static_shape_inference(self.network, images)
        head_outputs = self.network(images)
        scores = head_outputs["scores"]
        return (
            scores[:, self.pothole_class],
            head_outputs["boxes"],
            head_outputs["mask_coefficient"],
            head_outputs["proto"],
            *([] if self.cover_class is None else [scores[:, self.cover_class]]),
        )


class StereoNetwork(StoredModule):
    """Maps (n, 6, height, width) color and disparity in 0..1 to per-pixel pothole logits."""

    def __init__(self, model: ModelSpec, pretrained: bool = False) -> None:
        super().__init__()
        hyperparameters = model.definition["layers"]
        self.has_color_input = model.definition["input"] == "rgb"
        self.segmenter: Fafmnet | DeepLab
        if model.architecture == Architecture.FAFMNET:
            self.segmenter = Fafmnet(
                backbone_name=hyperparameters["trunk"],
                width=hyperparameters["width"],
                block_count=hyperparameters["layers"],
                placement=hyperparameters["placement"],
                pretrained=pretrained,
            )
        else:
            self.segmenter = DeepLab(
                backbone_name=hyperparameters["trunk"],
                stage_count=hyperparameters["stages"],
                width=hyperparameters["width"],
                atrous_rates=hyperparameters["rates"],
                use_gal=model.architecture == Architecture.GAL_DEEPLAB,
                pretrained=pretrained,
            )

    def forward(self, images: Tensor) -> Tensor:
        color, disparity = (
            (modality - IMAGENET_MEAN) / IMAGENET_STD for modality in images.chunk(2, 1)
        )
        if isinstance(self.segmenter, Fafmnet):
            logits: Tensor = self.segmenter(color, disparity)
        else:
            logits = self.segmenter(color if self.has_color_input else disparity)
        return logits[:, 1] - logits[:, 0]

    def get_stored_members(self) -> dict[str, nn.Module]:
        return {"body": self.segmenter}
