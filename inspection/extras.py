"""The optional dependency groups of pyproject.toml, by the modules that they install."""

from importlib.util import find_spec

from inspection.errors import InputError

NETWORK_MODULES = (
    "torch",
    "torchvision",
    "timm",
    "ultralytics",
    "segmentation_models_pytorch",
    "safetensors",
)
EXTRA_MODULES = {"cuda": NETWORK_MODULES, "train": (*NETWORK_MODULES, "nncf")}


def require_extra(extra: str) -> None:
    """Raise InputError, with the install command, unless all modules of `extra` are installed."""
    if not all(map(find_spec, EXTRA_MODULES[extra])):
        raise InputError(
            f"The `{extra}` extra is not installed: in Roadmend's checkout, run "
            f"`scripts/setup --{extra}` or `pip install '.[{extra}]'`."
        )
