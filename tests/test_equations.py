"""How the layers are put together, against a few lines of plain tensor code on one question."""

import pytest
import torch
from tiny import QUESTIONS, lively_model, small_processor
from torch.nn.functional import gelu, layer_norm
from torch.testing import assert_close

from whyqa.data.features.columns import add_knowledge
from whyqa.modeling.cat_conv import CATBlock
from whyqa.modeling.graph_input import build_graph
from whyqa.modeling.path_score import BestPathScore, SummedPathScore, name_match

CLOSE = {"atol": 1e-4, "rtol": 1e-4}
NO_TERMS = {"path_score": False, "similarity_score": False}
# A step is 2 · relation + (1 if backwards). The third path is padding.
PATHS = torch.tensor([[[1, -1], [2, 5], [-1, -1]]])
FEATURES = torch.tensor([[[1, 2, 1, 3, 1, 0, 1, 2, 3], [0.5, 2, 4, 2, 0, 1, 0, 0, 1], [0] * 9]])
SCALED = FEATURES[0] * torch.tensor([1, 0.25, 0.25, 0.25, 1, 1, 1, 0.5, 0.5])
DISCOUNTS = torch.tensor([1.0, 0.5 / (1 + 14 / 2) ** 0.5])  # the second path's middle has log2(2 + 14) = 4


def lively(layer):
    torch.manual_seed(0)
    for parameter in layer.parameters():
        torch.nn.init.normal_(parameter, std=0.5)
    return layer


def read_steps(layer, relations):
    """(W_1 r_1 + W_2 r_2) / 2 for the two real paths."""
    w = layer.steps(relations).view(3, 2, 2, -1)  # relation, direction, place in the path
    return torch.stack([w[0, 1, 0], w[1, 0, 0] + w[2, 1, 1]]) / 2


def test_the_best_path_score_is_a_smooth_maximum():
    layer, relations = lively(BestPathScore(4, 5)), torch.randn(1, 3, 4)
    z = read_steps(layer, relations[0] / 2) + layer.features(SCALED[:2])
    expected = torch.log(1 + DISCOUNTS @ (3 * layer.output(gelu(z))[:, 0]).exp())
    assert_close(layer(relations, PATHS, FEATURES)[0], expected, **CLOSE)
    assert layer(relations, PATHS[:, 2:], FEATURES[:, 2:]).item() == 0


def test_the_summed_path_score_reads_the_question_and_its_matches():
    layer, relations, question = lively(SummedPathScore(4, 6, 5)), torch.randn(1, 3, 4), torch.randn(1, 6)
    matches_and_directions = torch.tensor([[0.9, 0, 1, 0], [0.2, 0.4, 0, 1]])
    z = read_steps(layer, relations[0]) + layer.features(torch.cat([SCALED[:2], matches_and_directions], 1))
    f = layer.output(gelu(z + layer.question(layer_norm(question, [6])) / 2))[:, 0] + torch.tensor([4 * 0.4, 0])
    score = layer(relations, PATHS, FEATURES, torch.tensor([[0.9, 0.2, 0.4]]), question)[0]
    assert_close(score, DISCOUNTS @ f / DISCOUNTS.sum().sqrt(), **CLOSE)


def test_a_names_match_is_the_mean_of_its_tokens_best_cosines():
    names, words = torch.tensor([[[[2.0, 0], [0, 3], [9, 9]]]]), torch.tensor([[[5.0, 0], [4, 3], [0, 1]]])
    all_but_last = torch.tensor([[True, True, False]])
    assert name_match(names, all_but_last[None], words, all_but_last).item() == pytest.approx((1 + 0.6) / 2)


def first_choice(encoder):
    """The inputs of one choice, without padding."""
    processor = small_processor(encoder)
    [row] = add_knowledge(processor.retriever, [{**QUESTIONS[0], "choices": ["bank"]}])
    batch = processor.collate([row])
    return batch, {name: value[0] for name, value in batch.items()}


def name_vectors(model, token_ids):
    means = torch.stack([model.word_embeddings(ids[ids >= 0].long()).mean(0) for ids in token_ids[0]])
    return layer_norm(means, means.shape[1:])[None]


def test_gticqa_runs_cat_kfa_fdid_and_then_mif_in_the_top_layers(encoder):
    model, (batch, x) = lively_model("gticqa", encoder, **NO_TERMS), first_choice(encoder)
    edge_types = model.edge_embedding(name_vectors(model, x["relation_token_ids"]))
    graph, with_mean = (build_graph(x["edges"], x["node_types"], x["structure"], edge_types, m) for m in (False, True))

    def whole(states):
        return torch.ones(states.shape[:2], dtype=torch.bool)

    nodes = model.node_embedding.name(name_vectors(model, x["node_token_ids"]))
    nodes = nodes + model.node_embedding.node_type(x["node_types"])
    for layer in model.cat_layers:
        nodes = layer(nodes, graph)
    nodes = model.focus(nodes, whole(nodes))
    ids, types = (torch.cat([x[name][:, :1], x[name]], 1) for name in ("input_ids", "token_type_ids"))
    bottom, *top = model.encoder_layers
    tokens = bottom(model.encoder.embeddings(ids, types))
    for layer in model.fdid_layers:
        tokens, nodes = layer(tokens, whole(tokens), nodes, whole(nodes))
    tokens[:, 1], nodes = tokens.mean(1), torch.cat([nodes, nodes.mean(1, keepdim=True)], 1)
    for exchange, cat, layer in zip(model.mif_exchanges, model.mif_cat_layers, top, strict=True):
        tokens[:, 1], nodes[:, -1] = exchange(tokens[:, 1], nodes[:, -1])
        tokens, nodes = layer(tokens), cat(nodes, with_mean)
    pooled = model.pool(tokens.mean(1), nodes, whole(nodes))
    assert_close(model(**batch).logits, model.head(torch.cat([tokens.mean(1), pooled], 1)), **CLOSE)


def test_a_cat_block_is_residual_and_normalised():
    block, nodes = lively(CATBlock(4, dropout=0)), torch.randn(1, 2, 4)
    graph = build_graph(torch.tensor([[[0, 0, 1]]]), torch.tensor([[0, 1]]), None, torch.randn(1, 5, 4), False)
    assert_close(block(nodes, graph), block.norm(nodes + gelu(block.conv(nodes, graph))))


@pytest.mark.parametrize("selection", ["soft", "hard", "join"])
def test_aks_adds_the_selected_knowledge_to_each_token_and_scores_their_mean(selection, encoder):
    model = lively_model("aks", encoder, source_selection=selection, knowledge_scale=0.5, null_source=False, **NO_TERMS)
    model.knowledge_gain.change.data.fill_(0.25)
    batch, x = first_choice(encoder)
    texts = [
        ids[mask.bool()] for ids, mask in zip(x["source_input_ids"][0], x["source_attention_mask"][0], strict=True)
    ]
    if selection == "join":
        texts = [torch.cat([texts[0], texts[1][1:]])]
    h = model.encoder(x["input_ids"], token_type_ids=x["token_type_ids"])[0][0]
    sources = [model.encoder(ids[None])[0][0] for ids in texts]
    v = torch.stack([(h @ k.T / 32**0.5).softmax(-1) @ k for k in sources])
    if selection == "soft":
        weights = model.selector.soft_score(v.mean(1))[:, 0].softmax(0)
    else:
        weights = torch.eye(len(sources))[torch.stack([h.mean(0) @ k.mean(0) for k in sources]).argmax()]
    informed = h + 0.75 * torch.einsum("s,snd->nd", weights, v)
    assert_close(model(**batch).logits[0], model.head(informed.mean(0)), **CLOSE)


def test_the_terms_add_to_a_papers_logit(paper_model, encoder):
    batch, model = small_processor(encoder).collate(QUESTIONS[:1]), lively_model(paper_model, encoder)
    terms, layers = lively_model("termsum", encoder), lively_model(paper_model, encoder, **NO_TERMS)
    for part in (terms, layers):
        assert not part.load_state_dict(model.state_dict(), strict=False).missing_keys
    assert_close(model(**batch).logits, terms(**batch).logits + layers(**batch).logits, **CLOSE)
