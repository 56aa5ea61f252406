"""A Mask R-CNN server for Detectron2's own interpreter. It must not import Roadmend.

Each request on stdin is a pickled (method name, keyword arguments) for `Detectron2Server`. Each
response on stdout is a pickled (error message or None, result). The process exits when stdin is
closed.
"""

import os
import pickle
import signal
import sys
from pathlib import Path
from typing import Any

import numpy as np
import torch
import yaml
from detectron2.checkpoint import DetectionCheckpointer
from detectron2.config import CfgNode, get_cfg
from detectron2.modeling import build_model
from detectron2.structures import BitMasks, Boxes, Instances
from detectron2.utils.events import EventStorage
from safetensors.torch import load_file, save
from torch import Tensor
from torch.nn.functional import interpolate

UPSCALE_FACTOR = 2
"""Detectron2's anchors and backbones expect larger images than Roadmend's crops."""
PICKLE_PROTOCOL = 4
"""With protocol 5, the encoding of arrays depends on the NumPy version."""

ArraysByName = dict[str, np.ndarray]


def select_device() -> str:
    """Return "cuda" if a test kernel runs on it, otherwise "cpu"."""
    try:
        ones = torch.ones(1, 8, 4, 4, dtype=torch.float16, device="cuda")
        torch.conv2d(ones, ones).item()
    except Exception:
        return "cpu"
    return "cuda"


def build_network(definition: dict[str, Any]) -> Any:
    config = get_cfg()
    config.merge_from_other_cfg(CfgNode(definition))
    config.MODEL.DEVICE = "cpu"
    config.MODEL.RPN.POST_NMS_TOPK_TEST = 50
    config.MODEL.ROI_HEADS.SCORE_THRESH_TEST = 0.001
    return build_model(config)


def build_instances(boxes: np.ndarray, masks: np.ndarray, class_index: int) -> Instances:
    masks = masks.repeat(UPSCALE_FACTOR, 1).repeat(UPSCALE_FACTOR, 2)
    return Instances(
        masks.shape[1:],
        gt_boxes=Boxes(torch.from_numpy(boxes * UPSCALE_FACTOR)),
        gt_masks=BitMasks(torch.from_numpy(masks)),
        gt_classes=torch.full((len(boxes),), class_index),
    )


class Detectron2Server:
    def read_config(self, path: str) -> dict[str, Any]:
        """Return the MODEL and INPUT sections, with defaults and `_BASE_` files merged in."""
        config = get_cfg()
        config.merge_from_file(path)
        sections = yaml.safe_load(config.dump())
        return {name: sections[name] for name in ("MODEL", "INPUT")}

    def convert_checkpoint(self, definition: dict[str, Any], path: str) -> bytes:
        """Return the weights of the checkpoint at `path` as fp16 safetensors."""
        network = build_network(definition)
        initial_parameters = {name: value.clone() for name, value in network.named_parameters()}
        DetectionCheckpointer(network).load(path)
        # Detectron2 only logs a mismatch, and would continue with random layers.
        for name, value in network.named_parameters():
            if value.ndim > 1 and value.equal(initial_parameters[name]):
                raise ValueError(f"the checkpoint has no weights for parameter {name}")
        return save(
            {
                name: (value.half() if value.is_floating_point() else value).contiguous()
                for name, value in network.state_dict().items()
            }
        )

    def load_model(self, definition: dict[str, Any], weights_path: str, class_index: int) -> None:
        self.device = select_device()
        self.class_index = class_index
        self.network = build_network(definition).to(self.device)
        self.network.load_state_dict(load_file(Path(weights_path)))

    def _build_inputs(self, crops: np.ndarray) -> list[dict[str, Any]]:
        images = torch.from_numpy(crops).to(self.device).permute(0, 3, 1, 2).float()
        images = interpolate(images, scale_factor=UPSCALE_FACTOR, mode="bilinear")
        if self.network.input_format == "BGR":
            images = images.flip(1)
        return [{"image": image} for image in images]

    def detect(self, crops: np.ndarray) -> list[tuple[np.ndarray, ...]]:
        """Return scores, boxes and box-relative masks for each (height, width, 3) RGB crop."""
        with torch.no_grad(), torch.autocast("cuda", torch.float16, enabled=self.device == "cuda"):
            results = self.network.eval().inference(self._build_inputs(crops), do_postprocess=False)
        outputs = []
        for instances in results:
            potholes = instances[instances.pred_classes == self.class_index]
            tensors = (
                potholes.scores,
                potholes.pred_boxes.tensor / UPSCALE_FACTOR,
                potholes.pred_masks[:, 0],
            )
            outputs.append(tuple(tensor.float().cpu().numpy() for tensor in tensors))
        return outputs

    def _get_trainable_parameters(self) -> dict[str, Tensor]:
        return {
            name: tensor for name, tensor in self.network.named_parameters() if tensor.requires_grad
        }

    def list_trainable_parameters(self) -> list[str]:
        return list(self._get_trainable_parameters())

    def compute_gradients(
        self,
        state: ArraysByName,
        crops: np.ndarray,
        targets: list[tuple[np.ndarray, np.ndarray]],
        seed: int,
    ) -> tuple[float, ArraysByName, ArraysByName]:
        """Return the loss, its gradients and the updated buffers for the weights in `state`."""
        torch.manual_seed(seed)
        self.network.load_state_dict(
            {name: torch.from_numpy(tensor) for name, tensor in state.items()}
        )
        inputs = [
            image | {"instances": build_instances(boxes, masks, self.class_index)}
            for image, (boxes, masks) in zip(self._build_inputs(crops), targets, strict=True)
        ]
        with EventStorage():  # The heads log their statistics there, and fail without it.
            loss = torch.stack(list(self.network.train()(inputs).values())).sum()
        self.network.zero_grad()
        loss.backward()
        gradients = {
            name: parameter.grad.cpu().numpy()
            for name, parameter in self._get_trainable_parameters().items()
            if parameter.grad is not None
        }
        buffers = {
            name: buffer.cpu().numpy()
            for name, buffer in self.network.named_buffers()
            if name in state
        }
        return loss.item(), gradients, buffers


def serve_requests() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent handles Ctrl-C, and closes stdin.
    responses = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A print must not corrupt a response.
    server = Detectron2Server()
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        method, arguments = pickle.load(sys.stdin.buffer)
        try:
            response = None, getattr(server, method)(**arguments)
        except Exception as error:
            response = str(error) or repr(error), None  # type: ignore[assignment]
        pickle.dump(response, responses, PICKLE_PROTOCOL)
        responses.flush()


if __name__ == "__main__":
    serve_requests()
