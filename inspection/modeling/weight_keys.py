"""Translation between `nn.Module` attribute paths and the keys in stored weights."""

from collections.abc import Mapping
from typing import Any

from torch import Tensor, nn


class StoredModule(nn.Module):
    """A module whose stored keys do not depend on the names of its attributes."""

    def get_stored_members(self) -> Mapping[str, nn.Module | Tensor | None]:
        """Return each child module and parameter by its stored name, which must never change."""
        raise NotImplementedError


def get_stored_key(network: nn.Module, attribute_path: str) -> str:
    """Return the stored key of the member of `network` at the dotted `attribute_path`."""
    parent: Any = network
    stored_names = []
    for name in attribute_path.split("."):
        member = getattr(parent, name, None)
        if isinstance(parent, StoredModule):
            matches = [key for key, value in parent.get_stored_members().items() if value is member]
            if not matches:
                raise TypeError(f"{type(parent).__name__}.get_stored_members omits {name}.")
            name = matches[0]
        stored_names.append(name)
        parent = member
    return ".".join(stored_names)


def dump_state(network: nn.Module) -> dict[str, Tensor]:
    """Return the state dict of `network` under its stored keys."""
    return {get_stored_key(network, path): value for path, value in network.state_dict().items()}


def load_state(network: nn.Module, state: Mapping[str, Tensor]) -> None:
    """Load `state`, which has stored keys; raise RuntimeError for a missing or unknown key."""
    paths = {get_stored_key(network, path): path for path in network.state_dict()}
    network.load_state_dict({paths.get(key, key): value for key, value in state.items()})


def load_partial_state(network: nn.Module, state: Mapping[str, Tensor]) -> None:
    """Load the part of `state` that fits `network`, which may have other classes or blocks."""
    for key, target in dump_state(network).items():
        if (source := state.get(key)) is not None:
            rows = slice(min(len(source), len(target))) if target.ndim else ...
            target[rows] = source[rows]
