"""Each layer against a few lines of plain tensor code for its equation."""

import pytest
import torch
from torch.nn.functional import leaky_relu
from torch.testing import assert_close
from torch_geometric.nn import GATConv

from whyqa.modeling.attention import AttentionPool, FocusAttention
from whyqa.modeling.cat_conv import CATConv
from whyqa.modeling.fusion import FineGrainedFusion, MeanExchange
from whyqa.modeling.graph_input import build_graph
from whyqa.modeling.parts import Dropout
from whyqa.modeling.selection import SourceSelector, attend_to_sources

# Four nodes; 0 and 1 share two facts, and 3 has none.
EDGES = torch.tensor([[[0, 0, 1], [1, 1, 2], [1, 1, 0], [-1, -1, -1]]])
TYPES = torch.tensor([[0, 2, 1, 2]])


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def test_cat_follows_its_equation():
    conv, nodes, types, vectors = CATConv(6), torch.randn(1, 4, 6), torch.randn(1, 7, 6), torch.randn(1, 4, 2)
    conv.self_weight.data.fill_(0.7)
    h, r, c = conv.node(nodes[0]), conv.relation(types[0]), vectors[0] @ vectors[0].T
    a = torch.cat([*conv.attend_nodes.weight, conv.attend_relation.weight[0]])
    incoming = {0: [(0, 0), (1, 4), (1, 5)], 1: [(1, 0), (0, 3), (2, 6), (0, 6)], 2: [(2, 0), (1, 5)], 3: [(3, 0)]}
    expected = []
    for i, edges in incoming.items():
        alpha = torch.stack([leaky_relu(a @ torch.cat([h[i], h[j], r[t]]), 0.2) + c[i, j] for j, t in edges]).softmax(0)
        expected.append(
            alpha @ torch.stack([h[j] + r[t] for j, t in edges]) + conv.self_weight.sigmoid() / len(edges) * h[i]
        )
    assert_close(conv(nodes, build_graph(EDGES, TYPES, vectors, types, mean_node=False))[0], torch.stack(expected))


def test_cat_with_a_constant_structure_term_is_gat():
    conv, gat, nodes = CATConv(6), GATConv(6, 6, add_self_loops=False, bias=False), torch.randn(1, 4, 6)
    conv.self_weight.data.fill_(-50)
    gat.lin.weight.data = conv.node.weight.data
    gat.att_dst.data, gat.att_src.data = conv.attend_nodes.weight.data.view(2, 1, 1, 6)
    graph = build_graph(EDGES, TYPES, torch.ones(1, 4, 2), torch.zeros(1, 7, 6), mean_node=False)
    assert_close(conv(nodes, graph)[0], gat(nodes[0], graph.edge_index))


def test_the_mean_node_is_linked_to_the_key_entities():
    source, target = build_graph(EDGES, TYPES, None, torch.zeros(1, 7, 6), mean_node=True).edge_index
    assert sorted(source[target == 4].tolist()) == sorted(target[source == 4].tolist()) == [0, 2, 4]


@pytest.mark.parametrize("k", [1, 2, 4, 9])
def test_focus_attention_keeps_the_top_k_real_nodes(k):
    layer, nodes = FocusAttention(6, num_heads=2, k=k, dropout=0), torch.randn(1, 5, 6)
    heads = []
    for query, key, value in layer.project(nodes[0, :4]).view(4, 3, 2, 3).permute(2, 1, 0, 3):
        best = (query @ key.T / 3**0.5).topk(min(k, 4))
        heads.append((best.values.softmax(-1).unsqueeze(-1) * value[best.indices]).sum(1))
    expected = layer.norm(nodes[0, :4] + layer.output(torch.cat(heads, -1)))
    assert_close(layer(nodes, torch.arange(5)[None] < 4)[0, :4], expected)


@pytest.mark.parametrize("size", [3, 9])
def test_fdid_follows_its_equation(size):
    layer, tokens, nodes = FineGrainedFusion(8, 4, dropout=0), torch.randn(1, 4, 8), torch.randn(1, size, 4)
    s, e = layer.text_in(layer.text_norm(tokens[0, :3])), layer.node_norm(nodes[0, :2])
    f = layer.joint(torch.cat([s, e])).tanh()
    c = (f.sigmoid()[:3] * s) @ (f.sigmoid()[3:] * e).T / 2
    p, q = c.softmax(1), c.softmax(0).T
    new_tokens, new_nodes = layer(tokens, torch.arange(4)[None] < 3, nodes, torch.arange(size)[None] < 2)
    assert_close(new_tokens[0, :3], tokens[0, :3] + layer.text_out(torch.cat([p @ f[3:], s, p @ e], 1)))
    assert_close(new_nodes[0, :2], nodes[0, :2] + layer.node_out(torch.cat([q @ f[:3], e, q @ s], 1)))


@pytest.mark.parametrize(("width", "depth"), [(64, 1), (200, 1), (200, 5)])
def test_early_training_does_not_let_fdid_drown_the_text(width, depth):
    torch.manual_seed(0)
    layers = torch.nn.ModuleList(FineGrainedFusion(32, width, 0, depth) for _ in range(depth))
    for layer in layers:
        layer.text_out.weight.data.zero_()
        layer.text_out.bias.data.zero_()
    tokens, nodes, mask = torch.randn(1, 1, 32), torch.randn(1, 1, width), torch.ones(1, 1, dtype=torch.bool)

    def change():
        state = tokens, nodes
        for layer in layers:
            state = layer(state[0], mask, state[1], mask)
        return (state[0] - tokens).mean()

    change().backward()
    torch.optim.Adam(layers.parameters(), lr=1e-3).step()
    assert 0.08 < -change() < 0.2


@pytest.mark.parametrize("rate", [0.1, 0.5, 0.9])
def test_dropout_drops_its_share_of_every_position_and_keeps_the_mean(rate):
    layer, ones = Dropout(rate), torch.ones(20_001, 4)
    dropped = layer(ones)
    assert dropped.unique().tolist() == pytest.approx([0, 1 / (1 - rate)])
    assert (dropped == 0).float().mean(0).tolist() == pytest.approx([rate] * 4, abs=0.015)
    assert layer.eval()(ones).equal(ones)


def test_the_mean_exchange_is_a_residual_mlp():
    layer, joint = MeanExchange(8, 4, dropout=0), torch.randn(2, 12)
    assert_close(torch.cat(layer(joint[:, :8], joint[:, 8:]), 1), joint + layer.mlp(joint))


def test_pooling_is_queried_by_the_text_and_zero_on_an_empty_graph():
    layer, text, nodes = AttentionPool(8, 4), torch.randn(2, 8), torch.randn(2, 3, 4)
    pooled = layer(text, nodes, torch.tensor([[True, True, False], [False] * 3]))
    assert_close(pooled[0], (nodes[0, :2] @ layer.query(text[0]) / 2).softmax(0) @ nodes[0, :2])
    assert not pooled[1].any()


def test_source_attention_is_scaled_and_masked():
    tokens, sources = torch.randn(1, 3, 4), torch.randn(1, 2, 5, 4)
    attended = attend_to_sources(tokens, sources, torch.arange(5) < torch.tensor([[[2], [0]]]))
    assert_close(attended[0, 0], (tokens[0] @ sources[0, 0, :2].T / 2).softmax(-1) @ sources[0, 0, :2])
    assert not attended[0, 1].any()


@pytest.mark.parametrize(("printed_sigmoid", "weight"), [(False, 1.0), (True, 0.731)])
def test_only_the_printed_sigmoid_confines_soft_weights(printed_sigmoid, weight):
    selector = SourceSelector(4, is_hard=False, null_source=False, printed_sigmoid=printed_sigmoid)
    attended = 100 * torch.stack([selector.soft_score.weight, -selector.soft_score.weight], 1)
    weights = selector(torch.zeros(1, 4), attended, attended, torch.ones(1, 2, dtype=torch.bool))
    assert weights[0].tolist() == pytest.approx([weight, 1 - weight], abs=1e-3)


def test_hard_selection_is_one_hot_with_the_softmax_gradient():
    selector = SourceSelector(4, is_hard=True, null_source=False, printed_sigmoid=False)
    context, summaries = torch.randn(1, 4, requires_grad=True), torch.randn(1, 3, 4)
    weights = selector(context, summaries, summaries, torch.tensor([[True, True, False]]))[0]
    soft = (summaries[0, :2] @ context[0] / 2).softmax(0)
    assert weights.tolist() == [float(place == soft.argmax()) for place in range(3)]
    assert_close(torch.autograd.grad(weights[0], context), torch.autograd.grad(soft[0], context))


@pytest.mark.parametrize("selection", ["soft", "hard"])
def test_the_null_source_can_refuse_all_knowledge(selection):
    selector = SourceSelector(4, is_hard=selection == "hard", null_source=True, printed_sigmoid=False)
    states = torch.randn(1, 2, 4)
    selector.null_score.bias.data.fill_(50)
    assert selector(torch.randn(1, 4), states, states, torch.ones(1, 2, dtype=torch.bool)).sum() < 1e-6


def test_an_empty_source_gets_no_weight_beside_the_null_source():
    selector = SourceSelector(4, is_hard=False, null_source=True, printed_sigmoid=False)
    states = torch.randn(1, 2, 4)
    [[first, empty]] = selector(torch.randn(1, 4), states, states, torch.tensor([[True, False]])).tolist()
    assert (0 < first < 1, empty) == (True, 0)
