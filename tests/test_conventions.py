"""What users of transformers, peft and accelerate expect of any model."""

import copy
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import datasets
import pandas as pd
import pytest
import torch
from peft import LoraConfig, PeftModel, get_peft_model
from tiny import QUESTIONS, lively_model, save_encoder, small_processor
from torch.utils._python_dispatch import TorchDispatchMode
from transformers import AutoModel, Trainer, TrainingArguments, pipeline

import whyqa
from whyqa.data.retrieval.sentences import SentenceEncoder
from whyqa.inference.answering import Answerer
from whyqa.modeling.models import MODELS
from whyqa.training.settings import resolve_settings

ALL_TERMS = {"informed_score": True, "fact_score": True}


@pytest.fixture(scope="module")
def batch(encoder):
    return small_processor(encoder).collate(QUESTIONS)


@pytest.fixture(scope="module")
def qa(trained):
    return pipeline("multiple-choice", model=str(trained()))


def gradients(model, batch):
    model.zero_grad()
    output = model(**batch)
    output.loss.backward()
    return output.logits, {name: p.grad.clone() for name, p in model.named_parameters() if p.grad is not None}


class Waits(TorchDispatchMode):
    """Counts the operations for which a host must wait for its device."""

    count = 0

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        name = function.__name__.partition(".")[0]
        is_masked = name.startswith("index") and isinstance(args[1], list | tuple)
        is_masked = is_masked and any(index is not None and index.dtype == torch.bool for index in args[1])
        self.count += is_masked or name in ("nonzero", "_local_scalar_dense", "unique_dim", "masked_select")
        return function(*args, **kwargs or {})


@pytest.mark.parametrize(
    ("model_type", "settings"),
    [("gticqa", {}), ("aks", {"source_selection": "join"}), ("aks", {}), ("termsum", {"path_pooling": "max"})],
)
def test_an_accelerators_pass_gives_the_same_result_without_waiting(model_type, settings, encoder, batch, monkeypatch):
    model = lively_model(model_type, encoder, **settings, **ALL_TERMS)
    expected, calls = gradients(model, batch), []
    for module in ("masking", "base"):
        monkeypatch.setattr(f"whyqa.modeling.{module}.skips_padding", lambda values: False)
    torch.testing.assert_close(gradients(model, batch), expected, atol=2e-4, rtol=1e-3)
    model.encoder.register_forward_hook(lambda *args: calls.append(1))
    with Waits() as waits:
        model(**batch)
    assert waits.count <= len(calls) <= 3  # transformers looks at each call's mask once


def test_keyberts_encoder_stays_on_the_cpu(encoder, monkeypatch):
    monkeypatch.setattr("sentence_transformers.SentenceTransformer", lambda name, device="cuda": device)
    assert SentenceEncoder(encoder).model == "cpu"


SHARDED = """
import sys, torch, torch.distributed as distributed
from torch.distributed.checkpoint.state_dict import StateDictOptions, get_model_state_dict
from torch.distributed.fsdp import fully_shard
from tiny import QUESTIONS, lively_model, small_processor

encoder, folder = sys.argv[1:]
distributed.init_process_group("gloo", init_method=f"file://{folder}/store", rank=0, world_size=1)
mesh = distributed.init_device_mesh("cpu", (1,))
for name in ("gticqa", "aks"):
    model = lively_model(name, encoder)
    layers = [module for module in model.modules() if type(module).__name__ in model._no_split_modules]
    assert set(model.encoder_layers) <= set(layers)
    for module in (*layers, model):
        fully_shard(module, mesh=mesh)
    model(**small_processor(encoder).collate(QUESTIONS)).loss.backward()
    whole = get_model_state_dict(model, options=StateDictOptions(full_state_dict=True))
    model.save_pretrained(f"{folder}/{name}", state_dict=whole)
"""


def test_a_model_trains_under_fsdp_and_saves_its_own_code(encoder, batch, tmp_path):
    environment = {**os.environ, "GLOO_SOCKET_IFNAME": "lo" if sys.platform == "linux" else "lo0"}
    command = [sys.executable, "-c", SHARDED, encoder, str(tmp_path)]
    done = subprocess.run(
        command,
        cwd=Path(__file__).parent,
        env=environment | {"PYTHONPATH": "../benchmarks"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-3000:]
    for name in ("gticqa", "aks"):
        saved = AutoModel.from_pretrained(tmp_path / name)
        assert saved.config.auto_map["AutoModel"] == f"{name}.{type(saved).__name__}"
        assert (tmp_path / name / f"{name}.py").is_file()
        torch.testing.assert_close(saved(**batch).logits, lively_model(name, encoder)(**batch).logits)


def test_several_gpus_in_one_process_do_not_multiply_the_batch(encoder, tmp_path):
    args = TrainingArguments(tmp_path, per_device_train_batch_size=2, use_cpu=True)
    args._n_gpu = 4
    trainer = whyqa.KnowledgeTrainer(lively_model("aks", encoder), args, processing_class=small_processor(encoder))
    assert (trainer.args.train_batch_size, trainer.args.n_gpu) == (2, 1)


def test_the_pipeline_takes_the_hubs_rows_and_dataframes(qa):
    expected = qa(QUESTIONS)
    as_on_the_hub = [
        {
            "question": q["question"],
            "choices": {"label": list("ABCD")[: len(q["choices"])], "text": q["choices"]},
            "answerKey": "ABCD"[q["label"]],
        }
        for q in QUESTIONS
    ]
    dataset = datasets.Dataset.from_list(as_on_the_hub)
    for inputs in (as_on_the_hub, dataset, dataset.to_pandas(), pd.DataFrame(QUESTIONS)):
        assert qa(inputs) == expected
    columns = [{"question": q["question"], **dict(zip("ABCD", q["choices"], strict=False))} for q in QUESTIONS]
    assert [answer["scores"] for answer in qa(pd.DataFrame(columns))] == [answer["scores"] for answer in expected]
    assert list(whyqa.load_questions(dataset.to_pandas(), split="train")["label"]) == [0, 0, 3]


def test_top_k_and_num_workers(qa, trained, world, monkeypatch):
    questions = world.questions(6)
    best = qa(questions)
    for ranked, first in zip(qa(questions, top_k=2), best, strict=True):
        assert [answer["score"] for answer in ranked] == pytest.approx(sorted(first["scores"])[:-3:-1], abs=1e-5)
        assert ranked[0]["answer"] == first["answer"] != ranked[1]["answer"]
    assert len(pipeline("multiple-choice", model=str(trained()), top_k=None)(questions[0])) == 4
    assert [answer["index"] for answer in qa(questions, num_workers=2)] == [answer["index"] for answer in best]
    monkeypatch.setattr(Answerer, "ranked", lambda self, rows, *args: ([os.getpid()] for _ in rows))
    assert len(set(qa(questions, num_workers=2)) - {os.getpid()}) == 2


@pytest.mark.parametrize("option", ["output_hidden_states", "output_attentions"])
def test_outputs_that_are_not_offered_are_refused(option, encoder, batch):
    model = lively_model("aks", encoder)
    assert model(**batch, **{option: False}).loss > 0
    with pytest.raises(ValueError, match=f"{option} is not offered"):
        model(**batch, **{option: True})


@pytest.mark.parametrize("trainer", [Trainer, whyqa.KnowledgeTrainer])
def test_saving_leaves_a_true_card_and_keeps_an_edited_one(trainer, encoder, tmp_path):
    def save(model_type):
        args, processor = TrainingArguments(tmp_path, use_cpu=True), small_processor(encoder)
        trainer(lively_model(model_type, encoder), args, processing_class=processor).save_model()
        return (tmp_path / "README.md").read_text()

    assert "- aks" in save("aks")
    card = save("termsum")
    assert ("- termsum" in card, "- aks" in card) == (True, False)
    (tmp_path / "README.md").write_text(card + "Mine.")
    assert save("aks") == card + "Mine."


def test_added_tokens_are_used_saved_and_reloaded(model_type, encoder, tmp_path):
    model, processor = lively_model(model_type, encoder), small_processor(encoder)
    processor("Why?", ["a", "b"])
    processor.tokenizer.add_tokens(["zzyzx"])
    model.resize_token_embeddings(len(processor.tokenizer))
    batch = processor("Where is zzyzx?", ["bank", "mall"])
    assert len(processor.tokenizer) - 1 in batch["input_ids"]
    model.save_pretrained(tmp_path)
    torch.testing.assert_close(AutoModel.from_pretrained(tmp_path)(**batch).logits, model(**batch).logits)


def test_dynamic_int8(model_type, encoder):
    model = lively_model(model_type, encoder, similarity_score=False)
    quantised = torch.ao.quantization.quantize_dynamic(copy.deepcopy(model), {torch.nn.Linear}, torch.qint8)
    # FDID takes another route where there are more nodes than tokens.
    for question in (QUESTIONS[0], {"question": "door money", "choices": ["a", "b"]}):
        batch = small_processor(encoder).collate([question])
        torch.testing.assert_close(quantised(**batch).logits, model(**batch).logits, atol=0.3, rtol=0.1)


@pytest.mark.parametrize("targets", [["query", "value"], "all-linear"])
def test_a_lora_adapter_keeps_the_new_layers(model_type, targets, encoder, batch, tmp_path):
    model, processor = (
        get_peft_model(lively_model(model_type, encoder), LoraConfig(target_modules=targets)),
        small_processor(encoder),
    )
    before = model(**batch).logits
    args = TrainingArguments(tmp_path, use_cpu=True, max_steps=2, learning_rate=0.01, disable_tqdm=True)
    questions = whyqa.load_questions(QUESTIONS, processor, split="train")
    trainer = whyqa.KnowledgeTrainer(model, args, train_dataset=questions, processing_class=processor)
    trainer.train()
    trainer.save_model()
    after = model.eval()(**batch).logits
    assert not torch.allclose(before, after)
    reloaded = PeftModel.from_pretrained(
        MODELS[model_type](copy.deepcopy(model.config), AutoModel.from_pretrained(encoder)), tmp_path
    )
    torch.testing.assert_close(reloaded.eval()(**batch).logits, after)
    torch.testing.assert_close(reloaded.merge_and_unload()(**batch).logits, after, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("family", ["mpnet", "bert"])
def test_checkpointing_recomputes_any_encoders_layers(family, model_type, batch, tmp_path):
    model, runs = lively_model(model_type, save_encoder(tmp_path, family)).train(), []
    next(model.encoder_layers[-1].children()).register_forward_pre_hook(lambda *args: runs.append(1))
    expected, plain_runs = gradients(model, batch), len(runs)
    model.activation_checkpointing_enable()
    torch.testing.assert_close(gradients(model, batch), expected)
    assert len(runs) == 3 * plain_runs


@pytest.mark.parametrize("stated", [{"pooling_mode_cls_token": True}, {"pooling_mode": "cls"}])
def test_an_encoders_own_pooling_is_used(stated, model_type, encoder, batch, tmp_path):
    folder = shutil.copytree(encoder, tmp_path / "encoder")
    (folder / "1_Pooling").mkdir()
    (folder / "1_Pooling/config.json").write_text(json.dumps(stated))
    terms = {"similarity_score": model_type == "termsum"}
    model = lively_model(model_type, str(folder), **terms)
    ids, mask = batch["question_input_ids"], batch["question_attention_mask"]
    first_tokens = model.encoder(input_ids=ids, attention_mask=mask).last_hidden_state[:, 0]
    torch.testing.assert_close(model.encode(ids, mask, pooled=True), first_tokens)
    assert not torch.allclose(model(**batch).logits, lively_model(model_type, encoder, **terms)(**batch).logits)
    assert resolve_settings("medqa-paper", {}).config["pooling"] == "cls"


def test_a_repository_is_named_after_a_windows_folder(encoder, tmp_path, monkeypatch):
    model, names = lively_model("termsum", encoder), []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(type(model), "push_to_hub", lambda self, name: names.append(name))
    model.save_pretrained("runs\\mine", push_to_hub=True)
    assert names == ["mine"]
