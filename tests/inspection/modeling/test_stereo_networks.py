from pathlib import Path

import pytest

pytest.importorskip("torch", reason="Run scripts/setup --train.")

import torch
from torch import nn

from inspection.errors import InputError
from inspection.modeling import fafmnet
from inspection.modeling.build import StereoNetwork
from inspection.modeling.gal_deeplab import GraphAttentionLayer
from inspection.modeling.model_spec import (
    Architecture,
    ModelKind,
    ModelSpec,
    build_stereo_definition,
)


@pytest.fixture(autouse=True)
def _seed_and_disable_gradients():
    torch.manual_seed(0)
    with torch.no_grad():
        yield


def build_segmenter(name, **options):
    definition = build_stereo_definition(name, **options)
    model = ModelSpec(Path(), ModelKind.STEREO, name, Architecture(name), definition)
    return StereoNetwork(model).segmenter


def iter_senders(row, column, height, width):
    """Yield the four sender vertices of one vertex, by the paper's rules."""
    is_corner = row in (0, height - 1) and column in (0, width - 1)
    for row_offset, column_offset in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        neighbor = row + row_offset, column + column_offset
        if 0 <= neighbor[0] < height and 0 <= neighbor[1] < width:
            yield neighbor
        else:
            yield (neighbor[0] % height, neighbor[1] % width) if is_corner else (row, column)


@pytest.mark.parametrize(("height", "width"), [(4, 5), (2, 2), (3, 2), (1, 4)])
def test_gal_matches_per_vertex_reference(height, width):
    layer, features = GraphAttentionLayer(6), torch.randn(2, 6, height, width)
    layer(torch.randn(2, 6, 3, 3) + 1)  # Updates the batch norm's running statistics.
    layer.eval()
    expected = torch.empty(2, 3, height, width)
    for row in range(height):
        for column in range(width):
            receiver = features[:, :, row, column]
            senders = [features[:, :, r, c] for r, c in iter_senders(row, column, height, width)]
            edges = [
                layer.edge_mlp(torch.cat([receiver * sender, receiver, sender], 1))
                for sender in senders
            ]
            vertex = layer.vertex_mlp(torch.cat([sum(edges) / 4, receiver], 1))
            weighted_sum = sum(
                w * e for w, e in zip(layer.edge_weighting.weight[0], edges, strict=True)
            )
            expected[:, :, row, column] = (
                vertex * (weighted_sum + layer.edge_weighting.bias).sigmoid()
            )
    assert expected.abs().sum() > 0
    torch.testing.assert_close(layer(features), expected)


def test_gal_propagates_gradients_in_generic_cnn():
    network = nn.Sequential(nn.Conv2d(3, 10, 3), GraphAttentionLayer(10), nn.Conv2d(5, 1, 1))
    with torch.enable_grad():
        network(torch.randn(2, 3, 9, 7)).square().sum().backward()
    assert all(parameter.grad.abs().sum() > 0 for parameter in network.parameters())


def test_gal_deeplab_concatenates_backbone_and_gal_channels_at_full_size():
    with torch.device("meta"):
        network = build_segmenter("gal-deeplab", full_size=True)
        aspp_input_shapes = []
        network.decoder.aspp.register_forward_pre_hook(
            lambda _, inputs: aspp_input_shapes.append(inputs[0].shape)
        )
        assert network(torch.empty(2, 3, 800, 1312)).shape == (2, 2, 800, 1312)
    assert aspp_input_shapes == [(2, 2048 + 1024, 50, 82)]


def test_fafmnet_shapes_match_table_1_at_full_size():
    network = build_segmenter("fafmnet", full_size=True).eval()
    shapes = {}
    for layer in (*network.color_encoder, *network.disparity_encoder, *network.decoder):
        layer.register_forward_hook(
            lambda module, inputs, output: shapes.update(
                {module: (*inputs[0].shape[1:3], *output.shape[1:3])}
            )
        )
    network(torch.zeros(1, 3, 512, 512), torch.zeros(1, 3, 512, 512))
    # Input channels and size, then output channels and size.
    encoder = [(3, 512, 64, 256), (64, 256, 64, 128), (64, 128, 128, 64), (128, 64, 256, 32)]
    encoder.append((256, 32, 512, 16))
    decoder = [(512, 16, 256, 32), (256, 32, 128, 64), (128, 64, 64, 128), (64, 128, 32, 256)]
    decoder.append((32, 256, 2, 512))
    assert [shapes[layer] for layer in network.color_encoder] == encoder
    assert [shapes[layer] for layer in network.disparity_encoder] == encoder
    assert [shapes[layer] for layer in network.decoder] == decoder
    names = {module_class: name for name, module_class in fafmnet.ATTENTION_MODULES.items()}
    assert [names[type(module)] for module in network.attentions] == [
        "sdaf",
        "sdaf",
        "cif",
        "mcf",
        "mcf",
    ]
    assert (
        round(sum(parameter.numel() for parameter in network.parameters()) / 1e6, 2) == 61.25
    )  # Millions of parameters, as docs/stereo.md states.


def test_fafmnet_builds_attention_modules_from_placement():
    first, second, third, *_ = build_segmenter(
        "fafmnet", placement="CIF, sdaf, mcf,mcf,mcf"
    ).attentions
    assert isinstance(first, fafmnet.ChannelInterdependenceAttention)
    assert isinstance(second, fafmnet.SpatialDirectionalAttention)
    assert isinstance(third, fafmnet.MultidimensionalCorrelationAttention)
    with pytest.raises(InputError, match="each of 5 stages"):
        build_stereo_definition("fafmnet", placement="sdaf,cif")


def test_nested_fusion_follows_equations_1_to_3():
    fusion, (r, d) = fafmnet.NestedFusion(8).eval(), torch.randn(2, 1, 8, 3, 4)

    def apply_average_pooling(x):
        return x.mean((2, 3), keepdim=True)

    def apply_gate(module, x):
        return (module.global_branch(apply_average_pooling(x)) + module.local_branch(x)).sigmoid()

    w_r, w_d = fusion.modality_weights(
        torch.cat([apply_average_pooling(r), apply_average_pooling(d)], 1)
    ).flatten()
    f = w_r * r * apply_gate(fusion.color_gate, r) + w_d * d * apply_gate(fusion.disparity_gate, d)
    assert w_r + w_d == pytest.approx(1)
    fused_weights = apply_gate(fusion.fused_gate, f)
    torch.testing.assert_close(fusion(r, d), r * fused_weights + d * (1 - fused_weights))


def test_sdaf_weights_rows_and_columns_and_cif_weights_channels():
    fused = torch.rand(1, 8, 3, 4) + 0.5
    sdaf, cif = (
        fafmnet.SpatialDirectionalAttention(8).eval(),
        fafmnet.ChannelInterdependenceAttention(8),
    )
    a_h, a_w = (
        sdaf.row_attention(fused.mean(3, keepdim=True)),
        sdaf.column_attention(fused.mean(2, keepdim=True)),
    )
    torch.testing.assert_close(sdaf(fused), fused * a_h * a_w)
    w_c = cif.channel_conv(fused.mean((2, 3))[None]).sigmoid().reshape(8, 1, 1)
    torch.testing.assert_close(cif(fused), fused * w_c)


def test_mcf_follows_equations_10_to_12():
    module, fused = fafmnet.MultidimensionalCorrelationAttention(3), torch.randn(1, 3, 2, 2)
    module.residual_scales.copy_(torch.tensor([0.5, 2.0]))
    (values, f_s2, f_s3), flattened = (
        module.projection(fused)[0].flatten(1).chunk(3),
        fused[0].flatten(1),
    )
    expected = 2 * flattened
    for j in range(4):
        a_s = torch.stack([f_s2[:, i] @ f_s3[:, j] for i in range(4)]).exp()
        expected[:, j] += 0.5 * sum(a_s[i] / a_s.sum() * values[:, i] for i in range(4))
    for j in range(3):
        a_c = torch.stack([flattened[i] @ flattened[j] for i in range(3)]).exp()
        expected[j] += 2 * sum(a_c[i] / a_c.sum() * flattened[i] for i in range(3))
    torch.testing.assert_close(module(fused)[0].flatten(1), expected)
