"""Properties that every model holds."""

import numpy as np
import pytest
import torch
from tiny import QUESTIONS, lively_model, save_encoder, small_processor
from torch.testing import assert_close
from transformers import AutoConfig, AutoModel, AutoModelForMultipleChoice, GPT2Config

import whyqa
from whyqa.data.features.columns import add_knowledge
from whyqa.modeling.models import MODELS

ENCODERS = ["bert", "roberta", "modernbert", "deberta-v2", "distilbert", "electra", "xlm-roberta", "mpnet"]
VARIANTS = [
    ("gticqa", {}),
    ("gticqa", {"focus_k": 0}),
    ("gticqa", {"fusion": False}),
    ("gticqa", {"num_fdid_layers": 0}),
    ("gticqa", {"num_mif_layers": 0}),
    ("gticqa", {"num_cat_layers": 0, "structure_term": False, "path_score": False, "similarity_score": False}),
    ("gticqa", {"num_cat_layers": 0, "num_mif_layers": 0}),
    ("termsum", {}),
    ("termsum", {"informed_score": True, "fact_score": True, "path_pooling": "max"}),
    ("aks", {}),
    ("aks", {"source_selection": "hard"}),
    ("aks", {"source_selection": "hard", "null_source": False, "path_score": False}),
    ("aks", {"source_selection": "join"}),
    ("aks", {"printed_sigmoid": True, "null_source": False}),
]
every_variant = pytest.mark.parametrize(("name", "settings"), VARIANTS, ids=str)
CLOSE = {"atol": 2e-4, "rtol": 1e-4}


@pytest.fixture(scope="module")
def processor(encoder):
    return small_processor(encoder, path_context=True)


def assert_rows_are_independent(model, processor):
    together = model(**processor.collate(QUESTIONS * 4)).logits
    for row, question in zip(together, QUESTIONS, strict=False):
        count = len(question["choices"])
        assert_close(row[:count], model(**processor.collate([question])).logits[0], **CLOSE)
        assert not row.softmax(0)[count:].any()


@every_variant
def test_logits_ignore_padding_and_other_rows(name, settings, encoder, processor):
    assert_rows_are_independent(lively_model(name, encoder, **settings), processor)


@every_variant
def test_every_parameter_gets_a_gradient(name, settings, encoder, processor):
    model = lively_model(name, encoder, **settings).train()
    model(**processor.collate(QUESTIONS)).loss.backward()
    # A key's bias shifts all of a softmax's scores alike, so its gradient is zero in any transformer.
    learning = {name: p.grad is not None and bool(p.grad.any()) for name, p in model.named_parameters()}
    assert [name for name, learns in learning.items() if not learns and "key.bias" not in name] == []


@every_variant
def test_empty_knowledge_gives_finite_output_and_gradients(name, settings, encoder, processor):
    model = lively_model(name, encoder, **settings).train()
    output = model(**processor.with_knowledge(None).collate(QUESTIONS))
    output.loss.backward()
    assert output.logits.isfinite().all()
    assert [name for name, p in model.named_parameters() if p.grad is None or not p.grad.isfinite().all()] == []


@pytest.mark.parametrize("encoder_type", ENCODERS)
def test_each_kind_of_encoder_works_and_reloads(model_type, encoder_type, processor, tmp_path):
    model = lively_model(model_type, save_encoder(tmp_path / "encoder", encoder_type))
    assert_rows_are_independent(model, processor)
    model.save_pretrained(tmp_path / "model")
    batch = processor.collate(QUESTIONS)
    for auto in (AutoModel, AutoModelForMultipleChoice):
        reloaded = auto.from_pretrained(tmp_path / "model")
        assert type(reloaded) is MODELS[model_type]
        assert_close(reloaded(**batch).logits, model(**batch).logits)


@pytest.mark.parametrize("encoder_type", ENCODERS)
def test_the_graph_reaches_the_encoders_top_layers(encoder_type, processor, tmp_path):
    model, seen = (
        lively_model("gticqa", save_encoder(tmp_path, encoder_type), similarity_score=False, path_score=False),
        [],
    )
    for layer in model.encoder_layers[:2]:
        layer.register_forward_hook(lambda _, args, output: seen.append(args[0]))
    batch = processor.collate(QUESTIONS[:1])
    model(**batch)
    model(**{**batch, "edges": torch.full_like(batch["edges"], -1)})
    assert torch.equal(seen[0], seen[2])
    assert not torch.allclose(seen[1], seen[3])


@every_variant
def test_only_the_declared_inputs_are_built_and_each_is_needed(name, settings, encoder, processor):
    model, whole = lively_model(name, encoder, **settings), processor.collate(QUESTIONS)
    batch = processor.with_inputs(model.config.inputs).collate(QUESTIONS)
    assert set(batch) == {*model.config.inputs, "labels"}
    assert_close(model(**batch).logits, model(**whole).logits, **CLOSE)
    for absent in model.config.inputs:
        with pytest.raises(ValueError, match=f"lacks {absent}"):
            model(**{key: value for key, value in batch.items() if key != absent})


def test_retrieval_does_no_work_for_inputs_that_a_model_does_not_read(encoder, processor, monkeypatch):
    for walk in ("edges_among", "add_neighbours", "facts_about"):
        monkeypatch.setattr(f"whyqa.data.retrieval.graph_hits.{walk}", lambda *args: pytest.fail("walked in vain"))
    own = processor.with_inputs(whyqa.TermSumConfig().inputs)
    assert own.collate(QUESTIONS)["paths"].max() >= 0
    added = set(whyqa.load_questions(QUESTIONS, own, split="train").column_names) - {"id", "context", *QUESTIONS[0]}
    assert added == {"num_sources", "relations", "paths", "path_features"}


def test_reordering_choices_only_reorders_logits(model_type, encoder, processor):
    model, question = lively_model(model_type, encoder), QUESTIONS[0]
    logits = model(**processor(question["question"], question["choices"])).logits
    assert_close(model(**processor(question["question"], question["choices"][::-1])).logits.flip(1), logits, **CLOSE)


def test_logits_ignore_node_order(encoder, processor):
    model, [row] = lively_model("gticqa", encoder), add_knowledge(processor.retriever, QUESTIONS[:1])
    logits = model(**processor.collate([row])).logits
    for choice, names in enumerate(row["nodes"]):
        order = np.random.default_rng(choice).permutation(len(row["node_types"][choice]))
        row["nodes"][choice] = "\n".join(np.array(names.split("\n"))[order])
        row["node_types"][choice] = row["node_types"][choice][order]
        row["structure"][choice] = row["structure"][choice].reshape(len(order), -1)[order].ravel()
        edges = row["edges"][choice].reshape(-1, 3)
        edges[:, ::2] = order.argsort()[edges[:, ::2]]
    assert_close(model(**processor.collate([row])).logits, logits, **CLOSE)


def test_aks_ignores_the_order_of_sources_and_reports_their_weights(encoder, processor):
    model, swapped = lively_model("aks", encoder, null_source=False), processor.retriever.sources[::-1]
    batch = processor.collate(QUESTIONS[:1])
    first = model(**batch)
    other = processor.with_knowledge(swapped).collate(QUESTIONS[:1])
    second = model(**{**batch, **{name: value for name, value in other.items() if name.startswith("source_")}})
    assert_close(first.logits, second.logits, **CLOSE)
    assert_close(first.source_weights, second.source_weights.flip(-1), **CLOSE)
    assert_close(first.source_weights.sum(-1), torch.ones(1, 3))


def test_activation_checkpointing_keeps_the_gradients(model_type, encoder, processor):
    gradients = []
    for checkpointing in (False, True):
        model = lively_model(model_type, encoder).train()
        if checkpointing:
            model.activation_checkpointing_enable()
            assert model.encoder_layers[0].gradient_checkpointing
        model(**processor.collate(QUESTIONS * 4)).loss.backward()
        gradients.append([parameter.grad for parameter in model.parameters()])
    assert_close(*gradients, **CLOSE)


@pytest.mark.parametrize("autocast", [True, False])
def test_bfloat16_is_close_to_float32(model_type, autocast, encoder, processor):
    model, batch = lively_model(model_type, encoder), processor.collate(QUESTIONS)
    expected = model(**batch).logits.softmax(-1)
    with torch.autocast("cpu", torch.bfloat16, enabled=autocast):
        output = (model if autocast else model.bfloat16())(**batch)
    output.loss.backward()
    assert_close(output.logits.softmax(-1), expected, atol=0.1, rtol=0)


def test_the_similarity_terms_are_cosines_of_the_texts_that_they_name(encoder):
    facts = [("book", "is found at", "library"), ("library", "keeps", "book")]
    processor = whyqa.KnowledgeProcessor(encoder, whyqa.KnowledgeGraph.from_triples(facts))
    batch, plain = processor("Where is a book?", ["library", "mall"]), AutoModel.from_pretrained(encoder)

    def cosine(*texts):
        first, second = (plain(**processor.tokenizer(t, return_tensors="pt"))[0][0].mean(0) for t in texts)
        return 20 * torch.cosine_similarity(first, second, dim=0)

    def logits(term):
        off = {"path_score": False, "similarity_score": False}
        return lively_model("termsum", encoder, **off | {term: True})(**batch).logits[0]

    told = ["book is found at library.", "library keeps book."]
    mall = cosine("Where is a book?", "mall")
    assert_close(logits("similarity_score"), torch.stack([cosine("Where is a book?", "library"), mall]), **CLOSE)
    informed = cosine("Where is a book?", " ".join(["library.", *told]))
    assert_close(logits("informed_score"), torch.stack([informed, mall]), **CLOSE)
    nearest = sum((cosine("Where is a book? library", fact) - 6).exp() for fact in told).log1p()
    assert_close(logits("fact_score"), torch.stack([nearest, torch.tensor(0.0)]), **CLOSE)


def test_a_new_model_keeps_the_pretrained_weights(model_type, encoder):
    model, pretrained = MODELS[model_type].from_encoder_pretrained(encoder), AutoModel.from_pretrained(encoder)
    assert model.encoder.training
    assert all(torch.equal(value, pretrained.state_dict()[name]) for name, value in model.encoder.state_dict().items())


def test_unusable_encoders_and_settings_are_refused(encoder, tmp_path):
    GPT2Config().save_pretrained(tmp_path)
    with pytest.raises(ValueError, match="Cannot use an encoder of type 'gpt2'"):
        whyqa.GticqaForMultipleChoice.from_encoder_pretrained(tmp_path)
    with pytest.raises(ValueError, match="encoder has 3 layers"):
        whyqa.GticqaForMultipleChoice.from_encoder_pretrained(encoder, num_mif_layers=4)
    with pytest.raises(ValueError, match="no setting num_mif_layer"):
        whyqa.GticqaForMultipleChoice.from_encoder_pretrained(encoder, num_mif_layer=1)
    with pytest.raises(ValueError, match="TermSum needs a term"):
        whyqa.TermSumConfig(path_score=False, similarity_score=False)
    with pytest.raises(ValueError, match="is a TermSum model"):
        whyqa.GticqaConfig(pair_score=False)
    with pytest.raises(ValueError, match="source_selection must be"):
        whyqa.AksConfig(source_selection="best")


def test_the_loss_is_the_mean_cross_entropy_over_real_choices(model_type, encoder, processor):
    output = lively_model(model_type, encoder)(**processor.collate(QUESTIONS))
    right = [row[: len(q["choices"])].softmax(0)[q["label"]] for row, q in zip(output.logits, QUESTIONS, strict=True)]
    assert_close(output.loss, -torch.stack(right).log().mean())


@pytest.mark.parametrize("encoder_dropout", [True, False])
def test_the_encoders_dropout_can_be_turned_off(encoder_dropout, encoder, processor):
    config = AutoConfig.from_pretrained(encoder, hidden_dropout_prob=0.5)
    model = whyqa.TermSumForMultipleChoice(whyqa.TermSumConfig(encoder_config=config, encoder_dropout=encoder_dropout))
    batch = processor.collate(QUESTIONS)
    assert model.train()(**batch).logits.equal(model(**batch).logits) != encoder_dropout


def test_a_relations_stop_words_do_not_weaken_its_match(encoder):
    model = lively_model("termsum", encoder, similarity_score=False)
    for parameter in model.added_scores.path_score.output.parameters():
        parameter.data.zero_()
    processor = whyqa.KnowledgeProcessor(encoder, whyqa.KnowledgeGraph.from_triples([("book", "is found at", "mall")]))
    assert model(**processor("Book found?", ["mall", "bank"])).logits[0].tolist() == pytest.approx(
        [4 * (1 - 0.5), 0], abs=1e-4
    )
