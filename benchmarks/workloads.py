"""The jobs that `speed.py` times. Each returns seconds: for one question, unless it says otherwise."""

import time
from dataclasses import asdict

import numpy as np
import psutil
import pyarrow as pa
import torch
from generated import write_dump, write_facts_and_quiz  # noqa: F401  (run in a worker, for their memory)
from reference import ReferenceGraph
from timing import seconds_each
from transformers import AutoConfig, AutoModel, AutoModelForMultipleChoice, AutoTokenizer, pipeline

import whyqa
from whyqa.data.features.columns import add_knowledge
from whyqa.data.knowledge.sources import build_index
from whyqa.data.questions.record import full_text
from whyqa.data.retrieval.retriever import Retriever
from whyqa.data.retrieval.settings import RetrievalSettings
from whyqa.modeling.parts import Dropout
from whyqa.training.beginning import first_model
from whyqa.training.schedule import Schedule
from whyqa.training.settings import RunSettings, resolve_settings

MINILM = RunSettings.encoder


def _questions(name, count):
    """Dev questions, spread evenly over their lengths."""
    if name == "hubs":
        graph, rng = whyqa.KnowledgeGraph.load("conceptnet"), np.random.default_rng(0)
        drawn = [graph.node_names(graph.num_nodes - 1 - rng.permutation(200)[:25]) for _ in range(count)]
        return [{"question": " ".join(words[5:]) + "?", "choices": words[:5], "label": 0} for words in drawn]
    return [batch[0] for batch in _batches(name, count, size=1)]


def _batches(name, count, size):
    """Batches of like length, as training groups them, spread evenly over the lengths."""
    if name == "hubs":
        return [_questions(name, size)] * count
    ordered = sorted(whyqa.load_questions(name, split="dev"), key=lambda question: len(full_text(question)))
    starts = [(2 * place + 1) * (len(ordered) - size) // (2 * count) for place in range(count)]
    return [ordered[start : start + size] for start in starts]


def _step_seconds(model, loss_of, batches):
    optimizer = torch.optim.RAdam([p for p in model.train().parameters() if p.requires_grad], lr=1e-6, foreach=True)

    def step(batch):
        loss_of(batch).backward()
        optimizer.step()
        optimizer.zero_grad()

    return seconds_each(lambda: list(map(step, batches)), sum(map(len, batches)), 2, lambda: step(batches[-1]))


def _stock(encoder, max_length=256):
    tokenizer = AutoTokenizer.from_pretrained(encoder, truncation_side="left")
    model = AutoModelForMultipleChoice.from_pretrained(encoder)
    model.get_input_embeddings().requires_grad_(False)

    def run(rows):
        pairs = [(full_text(row), choice) for row in rows for choice in row["choices"]]
        tokens = tokenizer(pairs, padding=True, truncation="only_first", max_length=max_length, return_tensors="pt")
        batch = {name: ids.view(len(rows), -1, ids.shape[-1]) for name, ids in tokens.items()}
        return model(**batch, labels=torch.tensor([row["label"] for row in rows]))

    return model, run


def _from_recipe(recipe, overrides):
    """A recipe's untrained model and its processor, frozen as in training."""
    run = resolve_settings(recipe, {"encoder": MINILM, **overrides})
    model, retriever = first_model(run), Retriever(run.knowledge, RetrievalSettings(**run.retrieval))
    Schedule(frozen_layers=run.schedule.frozen_layers).freeze(model)
    return model, whyqa.KnowledgeProcessor(run.encoder, retriever, inputs=model.config.inputs, **asdict(run.text))


def save_random_encoder(folder, like, sizes):
    AutoTokenizer.from_pretrained(like).save_pretrained(folder)
    AutoModel.from_config(AutoConfig.from_pretrained(like, **sizes)).save_pretrained(folder)


def decompress(path):
    """Seconds in all."""
    started = time.perf_counter()
    with pa.input_stream(path) as stream:
        while stream.read_buffer(1 << 22):
            pass
    return time.perf_counter() - started


def index_conceptnet(folder):
    """Seconds in all."""
    started = time.perf_counter()
    build_index("conceptnet", folder)
    return time.perf_counter() - started


def open_index(folder):
    """Seconds in all, to the end of a first retrieval, and the megabytes that it added."""
    before, started = psutil.Process().memory_info().rss, time.perf_counter()
    add_knowledge(Retriever(folder), [{"question": "Where do fish live?", "choices": ["water", "sky"]}])
    return time.perf_counter() - started, (psutil.Process().memory_info().rss - before) / 1e6


def extract(plainly):
    """Link, and extract subgraphs of 200 nodes with the compiled walks or the reference."""
    retriever = Retriever("conceptnet", RetrievalSettings(max_nodes=200, neighbours=True))
    questions, graph = _questions("csqa", 24 if plainly else 240), retriever.sources[0]
    reference = ReferenceGraph(graph.triples.tolist(), graph.adjacency.weights.tolist()) if plainly else None

    def edges(hits):
        if reference is None:
            return hits.edges
        question, choice = hits.question.tolist(), hits.choice.tolist()
        paths = reference.paths(question, choice, hits.shares.tolist())
        return reference.facts_among(reference.nodes(question, choice, paths, 200, neighbours=True))

    return seconds_each(
        lambda: [edges(found.by_source[0]) for row in retriever.search(questions) for found in row], len(questions)
    )


def columns(recipe, overrides, name, count):
    processor, questions = _from_recipe(recipe, overrides)[1], _questions(name, count)
    return seconds_each(lambda: add_knowledge(processor.retriever, questions, processor.columns), count)


def stock_step(encoder, name, count, size):
    model, run = _stock(encoder)
    return _step_seconds(model, lambda rows: run(rows).loss, _batches(name, count, size))


def step(recipe, overrides, name, count, size):
    model, processor = _from_recipe(recipe, overrides)
    batches = [add_knowledge(processor.retriever, rows, processor.columns) for rows in _batches(name, count, size)]
    return _step_seconds(model, lambda rows: model(**processor.collate(rows)).loss, batches)


def step_with_stock_dropout(*arguments):
    Dropout.forward = torch.nn.Dropout.forward
    return step(*arguments)


def encoder_step(recipe, overrides, name, count, size):
    """AKS's encoder alone, on as many tokens as the distinct texts have, with no padding at all."""
    model, processor = _from_recipe(recipe, overrides)
    batches, shapes = _batches(name, count, size), {}
    for rows in batches:
        batch = processor.collate(rows)
        lengths = [
            batch[f"{kind}attention_mask"].flatten(0, -2).sum(-1)[_first_rows(batch[f"{kind}input_ids"].flatten(0, -2))]
            for kind in ("", "source_")
        ]
        shapes[id(rows)] = [(round(int(n.sum()) / int(n[n > 0].median())), int(n[n > 0].median())) for n in lengths]

    def loss_of(rows):
        return sum(model.encoder(torch.randint(1000, 9000, shape))[0].mean() for shape in shapes[id(rows)])

    return _step_seconds(model.encoder, loss_of, batches)


def _first_rows(rows):
    return np.unique(rows.numpy(), axis=0, return_index=True)[1]


def stock_predict(name, count, size):
    model, run = _stock(MINILM)
    model.eval()
    questions = _questions(name, count)
    with torch.inference_mode():
        starts = range(0, count, size)
        return seconds_each(
            lambda: [run(questions[s : s + size]) for s in starts], count, 2, lambda: run(questions[:2])
        )


def predict(recipe, overrides, name, count, size):
    """From raw text. One at a time is with evidence, and in bulk is without."""
    model, processor = _from_recipe(recipe, overrides)
    qa = pipeline("multiple-choice", model=model, processor=processor, device="cpu", batch_size=max(size, 32))
    questions = _questions(name, count)
    work = (lambda: list(map(qa, questions))) if size == 1 else (lambda: qa(questions, evidence=False))
    return seconds_each(work, count, 2, lambda: qa(questions[:2]))
