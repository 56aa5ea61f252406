from pathlib import Path

import pytest

pytest.importorskip("torch", reason="Run scripts/setup --train.")

import torch
from safetensors.torch import load_file
from torch import nn
from torch.optim.swa_utils import AveragedModel

import inspection
from inspection.modeling.build import load_network
from inspection.modeling.model_spec import read_model_spec
from inspection.modeling.weight_keys import StoredModule, dump_state, load_state

BUNDLED_MODELS = [path.parent for path in Path(inspection.__file__).parent.rglob("model.json")]


class RenamedNetwork(StoredModule):
    def __init__(self):
        super().__init__()
        self.backbone = nn.Sequential(nn.Linear(2, 2, bias=False))
        self.weights = nn.Parameter(torch.rand(2))

    def get_stored_members(self):
        return {"trunk": self.backbone, "shares": self.weights}


def test_state_round_trips_under_stored_keys_after_attribute_rename():
    source, target = AveragedModel(RenamedNetwork()), AveragedModel(RenamedNetwork())
    state = dump_state(source)
    assert set(state) == {"n_averaged", "module.trunk.0.weight", "module.shares"}
    load_state(target, state)
    torch.testing.assert_close(target.state_dict(), source.state_dict())


def test_dump_state_rejects_member_without_stored_name():
    network = RenamedNetwork()
    network.head = nn.Linear(2, 2)
    with pytest.raises(TypeError, match="omits head"):
        dump_state(network)


@pytest.mark.parametrize("directory", sorted(BUNDLED_MODELS), ids=lambda path: path.name)
def test_dump_state_reproduces_keys_of_bundled_weights(directory):
    model = read_model_spec(directory)
    assert dump_state(load_network(model)).keys() == load_file(model.weights_path).keys()
