import numpy as np
import pytest
import torch

from optscape.core.examples import Costs, Examples
from optscape.core.probe import Batch
from optscape.models.cnn import Cnn
from optscape.models.modules.shufflenet import Unit
from optscape.models.shufflenet import ShuffleNet
from optscape.models.transformer import Transformer
from optscape.problems.bbob import Bbob
from optscape.representations.cloud import Cloud
from optscape.representations.contour import Contour
from optscape.representations.maps import FitnessMap
from optscape.training.attention import AttentionBlock

PROBLEMS = Bbob(functions=[1, 2], dimensions=2).problems()
COSTS = np.array([[1.0, 5.0], [5.0, 1.0]])
LATTICE = np.stack(np.meshgrid(*[np.linspace(0, 1, 8)] * 2), axis=2).reshape(64, 2)


def examples(representation, seed, count=64):
    """Bowls and domes in 2-D, which the dimension cannot tell apart."""
    rng, problem = np.random.default_rng(seed), np.arange(count) % 2
    x = np.tile(LATTICE, (count, 1, 1))
    y = ((x - rng.uniform(0.3, 0.7, (count, 1, 2))) ** 2).sum(axis=2, keepdims=True) * (1 - 2 * problem)[
        :, None, None
    ]
    inputs = representation.render(representation.transform(Batch(x, y, np.tile([0.0, 1.0], (2, 1)), None)))
    if representation.merges_instances:
        inputs = np.stack([inputs, inputs[np.roll(np.arange(count), 2)]], axis=1)
    return Examples(inputs, np.full(count, 2), Costs(PROBLEMS, COSTS, problem, 50))


def cost(representation, model):
    state, test = (
        model.fit(examples(representation, 0), examples(representation, 1), 0),
        examples(representation, 2),
    )
    return test.costs.mean(model.predict(state, test).options[:, 0])


QUICK = {"batch_size": 16, "epochs": 10, "lr": 0.003}
# Fifty layers of batch normalisation need more steps before their running means are of use.
DEEP = {"batch_size": 16, "epochs": 25, "lr": 0.001, "lr_schedule": "one_cycle"}


@pytest.mark.parametrize(
    ("representation", "model"),
    [
        (FitnessMap(pixels=16), ShuffleNet(size="0.5x", **DEEP)),
        (
            FitnessMap(pixels=16, projection="mc", variables=3),
            ShuffleNet(size="0.5x", reduce_channels=True, **DEEP),
        ),
        (
            FitnessMap(pixels=8, projection="distance", colours=["linear", "rank"]),
            Cnn(joining="ordered", **QUICK),
        ),
        (Cloud(), Transformer(width=16, scaled_loss=True, entropy=0.01, **QUICK)),
        (Contour(pixels=8), Cnn(loss="regression", **QUICK)),
        (Contour(pixels=8), Cnn(joining="separate", loss="log_regression", **QUICK)),
        (Contour(pixels=8), Cnn(cells=4, loss="gamma", keep="last", **QUICK)),
        (Contour(pixels=30), Cnn(cells=4, joining="separate", loss="log_regression", **QUICK)),
        (Contour(pixels=8), Cnn(joining="averaged", loss="recognition", **QUICK)),
    ],
)
def test_each_network_fits_a_task_that_the_dimension_cannot_solve(representation, model):
    assert cost(representation, model) < 1.5


@pytest.mark.parametrize("size", [(64, 64), (300, 300), (5, 37)])
def test_the_plain_cnn_reads_every_pixel_of_an_image_of_any_size(size):
    patches = Cnn(cells=16).build((2, *size), 3).encoder[0]
    maps = patches(images := torch.rand(1, 2, *size, requires_grad=True))
    maps.square().sum().backward()
    assert max(maps.shape[2:]) <= 16
    assert images.grad.ne(0).all()


def test_fed_blank_images_it_cannot():
    assert cost(Contour(pixels=8), Cnn(blind=True, **QUICK)) == 3


def test_the_inner_search_keeps_the_settings_that_validate_best():
    model = Cnn(batch_size=16, epochs=10, search={"lr": [1e-12, 0.003, 1e-11], "width": [4]})
    assert cost(Contour(pixels=8), model) < 1.5


@pytest.mark.parametrize("heads", [1, 2])
def test_the_cloud_model_ignores_point_order_padding_and_the_rest_of_its_batch(heads):
    torch.manual_seed(0)
    network, tokens = Transformer(width=16, heads=heads).build((30, 5), 3).eval(), torch.randn(3, 30, 5)
    tokens[..., 0] = 1
    tokens[0, 20:], tokens[2, 10:] = 0, 0
    dimensions = torch.tensor([2.0, 3, 5])
    together = network(tokens, dimensions)
    torch.testing.assert_close(network(tokens[:, torch.randperm(30)], dimensions), together)
    torch.testing.assert_close(network(tokens[:1, :20], dimensions[:1]), together[:1])


def test_the_compiled_cloud_model_is_one_graph_whatever_the_sizes_of_the_clouds():
    torch.manual_seed(0)
    network, graphs = Transformer(width=8, layers=1, pooling="max_and_mean").build((30, 5), 3).eval(), []
    compiled = torch.compile(network, backend=lambda graph, _: graphs.append(graph) or graph, fullgraph=True)
    for _ in range(3):
        tokens, dimensions = torch.randn(4, 30, 5), torch.tensor([2.0, 3, 5, 10])
        tokens[..., 0] = torch.arange(30) < torch.randint(1, 31, (4, 1))
        torch.testing.assert_close(compiled(tokens, dimensions), network(tokens, dimensions))
    assert len(graphs) == 1


@pytest.mark.parametrize(("bfloat16", "tolerance"), [(False, 1e-5), (True, 0.03)])
def test_a_block_attends_as_torch_does(bfloat16, tolerance):
    torch.manual_seed(0)
    block, tokens = AttentionBlock(16, heads=2), torch.randn(7, 300, 16)
    attended = tokens + block.attention(*[block.norm(tokens)] * 3)[0]
    with torch.autocast("cpu", enabled=bfloat16):
        ours = block(tokens)
    torch.testing.assert_close(ours, attended + block.feed_forward(attended), atol=tolerance, rtol=0)


@pytest.mark.parametrize(("inputs", "outputs", "side"), [(8, 8, 1), (8, 8, 3), (8, 16, 1), (8, 16, 5)])
def test_a_shufflenet_unit_interleaves_its_branches_and_computes_the_same_in_bfloat16(inputs, outputs, side):
    torch.manual_seed(0)
    unit, images = Unit(inputs, outputs).eval(), torch.rand(4, inputs, side, side)
    exact = unit(images)
    torch.testing.assert_close(exact[:, ::2], unit.side(images) if unit.side else images[:, :4])
    with torch.autocast("cpu"):
        torch.testing.assert_close(unit(images).float(), exact, atol=0.01, rtol=0.03)


def test_shufflenet_has_the_published_size():
    # torchvision's shufflenet_v2_x1_5 has 3,503,624 weights, of which its classifier holds 1,025,000.
    assert sum(part.numel() for part in ShuffleNet().build((3, 224, 224), 12).body.parameters()) == 2_478_624
