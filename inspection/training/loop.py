"""The one training loop: AdamW on a cosine schedule, with weight averaging and checkpoints."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torch.utils.data import DataLoader, Dataset
from tqdm import tqdm

from inspection.errors import InputError
from inspection.modeling.runtime import has_cuda
from inspection.modeling.weight_keys import dump_state, load_partial_state
from inspection.serialization import Key, format_repr, serializable

CHECKPOINT_INTERVAL_S = 60
CHECKPOINT_PATH = Path("in-progress/checkpoint.pt")
"""Relative to the output directory. It is deleted when the model is complete."""
MAX_FAILED_STEPS = 20


@dataclass(frozen=True)
class TrainingTask:
    """A network with its parameter groups, sampler and loss function."""

    network: nn.Module
    parameter_groups: list[dict[str, Any]]
    """AdamW parameter groups, each with its peak learning rate."""
    draw_sample: Callable[[np.random.Generator], Any]
    """Must be picklable, since DataLoader workers receive a copy."""
    compute_loss: Callable[[list[Any], torch.device], Tensor]
    """Maps a batch of samples to the loss, with its forward pass in `enable_mixed_precision`."""
    auxiliary_network: nn.Module = field(default_factory=nn.Module)
    """Layers that only the loss uses. They are in checkpoints, but not in the model."""


@serializable
@dataclass(frozen=True)
class Schedule:
    steps: Annotated[int, Key("steps")]
    batch_size: Annotated[int, Key("batch_size")] = 16
    seed: Annotated[int, Key("seed")] = 0

    def compute_learning_rate_factor(self, step: int) -> float:
        warm_up = min(1.0, (step + 1) / min(100, 1 + self.steps // 10))
        return warm_up * (0.02 + 0.98 * (1 + math.cos(math.pi * step / self.steps)) / 2)

    def __repr__(self) -> str:
        """Return the text that checkpoints store and resuming compares. It must not change."""
        return format_repr("Schedule", self)


class _BatchDataset(Dataset[list[Any]]):
    """Batches seeded by step index, so that a resumed run equals an uninterrupted one."""

    def __init__(
        self, draw_sample: Callable[[np.random.Generator], Any], schedule: Schedule
    ) -> None:
        self.draw_sample = draw_sample
        self.schedule = schedule

    def __getitem__(self, step: int) -> list[Any]:
        rng = np.random.default_rng([self.schedule.seed, step])
        return [self.draw_sample(rng) for _ in range(self.schedule.batch_size)]


def enable_mixed_precision(device: torch.device) -> torch.autocast:
    """Return a bfloat16 autocast, enabled only with native support: emulation is slower."""
    if device.type == "cuda":
        is_native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        is_native = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=is_native)


def to_image_tensor(images: list[np.ndarray], device: torch.device) -> Tensor:
    """Convert uint8 RGB images to a channels-last (n, 3, height, width) tensor in 0..1."""
    return torch.from_numpy(np.stack(images)).to(device).permute(0, 3, 1, 2) / 255


def get_loader_worker_count(device: torch.device) -> int:
    """Return the DataLoader worker count: 0 on a CPU, where the network uses every core."""
    return min(12, torch.get_num_threads() - 1) if device.type == "cuda" else 0


def fit_network(
    task: TrainingTask, schedule: Schedule, output_directory: Path, config_signature: str
) -> nn.Module:
    """Train the network and return the exponential moving average of its weights.

    Training resumes from the checkpoint in `output_directory`, whose `config_signature` must match.
    """
    device = torch.device("cuda" if has_cuda() else "cpu")
    network = task.network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    task.auxiliary_network.to(device)
    optimizer = torch.optim.AdamW(task.parameter_groups, weight_decay=0.05, fused=True)
    scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, schedule.compute_learning_rate_factor)
    decay = 1 - 1 / max(1, schedule.steps / 12)
    ema_model = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(decay), use_buffers=True)
    checkpoint_path = output_directory / CHECKPOINT_PATH
    checkpoint_path.parent.mkdir(parents=True, exist_ok=True)
    if checkpoint_path.exists():
        checkpoint = torch.load(checkpoint_path, device, weights_only=True)
        if checkpoint["recipe"] != config_signature:
            raise InputError(
                f"{checkpoint_path.parent} contains an unfinished run of {checkpoint['recipe']}: "
                "repeat its options to resume it, or choose another directory."
            )
        load_partial_state(network, checkpoint["network"])
        load_partial_state(ema_model, checkpoint["mean"])
        task.auxiliary_network.load_state_dict(checkpoint.get("auxiliary", {}))
        stored_sizes = [len(group["params"]) for group in checkpoint["optimiser"]["param_groups"]]
        if stored_sizes == [len(group["params"]) for group in optimizer.param_groups]:
            optimizer.load_state_dict(checkpoint["optimiser"])
            scheduler.load_state_dict(checkpoint["rates"])
        else:  # Version 0.1.0 froze more layers, so only its weights and step index apply.
            scheduler.last_epoch = checkpoint["rates"]["last_epoch"]

    batches = DataLoader(
        _BatchDataset(task.draw_sample, schedule),
        batch_size=None,
        sampler=range(scheduler.last_epoch, schedule.steps),
        collate_fn=list,
        num_workers=get_loader_worker_count(device),
    )
    progress = tqdm(
        batches, "Training", schedule.steps, initial=scheduler.last_epoch, mininterval=5
    )
    saved_at = time.monotonic()
    smoothed_loss = None
    failed_step_count = 0
    for batch in progress:
        torch.manual_seed(schedule.seed * schedule.steps + scheduler.last_epoch)
        loss = task.compute_loss(batch, device)
        optimizer.zero_grad()
        loss.backward()
        if nn.utils.clip_grad_norm_(network.parameters(), 5.0).isfinite():
            optimizer.step()
            smoothed_loss = 0.98 * (smoothed_loss or loss.item()) + loss.item() / 50
            progress.set_postfix(loss=f"{smoothed_loss:.3f}", refresh=False)
            failed_step_count = 0
        elif (failed_step_count := failed_step_count + 1) >= min(MAX_FAILED_STEPS, schedule.steps):
            raise InputError(
                f"Training diverged: the gradient norm was not finite for {failed_step_count} "
                "consecutive steps. Use a lower --rate and a new --out directory."
            )
        scheduler.step()
        ema_model.update_parameters(network)
        if time.monotonic() - saved_at > CHECKPOINT_INTERVAL_S:
            state = {
                "recipe": config_signature,
                "network": dump_state(network),
                "auxiliary": task.auxiliary_network.state_dict(),
                "optimiser": optimizer.state_dict(),
                "rates": scheduler.state_dict(),
                "mean": dump_state(ema_model),
            }
            torch.save(state, checkpoint_path.with_suffix(".partial"))
            checkpoint_path.with_suffix(".partial").replace(checkpoint_path)
            saved_at = time.monotonic()
    return ema_model.module.cpu().eval()
