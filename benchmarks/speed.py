"""Times whyqa beside the stock model and the plain reference retrieval, in one run, and prints a table.

python benchmarks/speed.py [--threads N]

Needs ConceptNet and CommonsenseQA (see WHYQA_DATA), and a quiet machine.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time

import torch
from reference import ReferenceGraph
from threadpoolctl import threadpool_limits
from transformers import AutoModelForMultipleChoice, AutoTokenizer, pipeline

import whyqa
from whyqa.data.retriever import Retriever
from whyqa.data.settings import RetrievalSettings
from whyqa.data.sources import build_index
from whyqa.recipe import TextSettings, pick
from whyqa.registry import MODELS
from whyqa.run_settings import model_types, resolve_settings
from whyqa.trainer import Schedule

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
BATCH = 16
# Its own process, so that the memory is the index's alone.
OPEN_INDEX = """
import json, sys, time, psutil
from whyqa.data.retriever import Retriever
before, started = psutil.Process().memory_info().rss, time.perf_counter()
Retriever(sys.argv[1]).add_knowledge([{"question": "Where do fish live?", "choices": ["water", "sky"]}])
print(json.dumps([time.perf_counter() - started, (psutil.Process().memory_info().rss - before) / 1e6]))
"""


def seconds_each(work, count, repeats=3):
    """The median time for each of `count` items, after one run to warm up."""
    times = []
    for _ in range(repeats + 1):
        started = time.perf_counter()
        work()
        times.append((time.perf_counter() - started) / count)
    return statistics.median(times[1:])


def typical_batch(questions):
    """Questions of middling length, as training groups them."""
    ordered = sorted(questions, key=lambda question: len(question["question"]))
    return ordered[len(ordered) // 2 :][:BATCH]


def training_step(model, collate, rows):
    optimizer = torch.optim.RAdam([p for p in model.train().parameters() if p.requires_grad], lr=1e-6, foreach=True)

    def step():
        model(**collate(rows)).loss.backward()
        optimizer.step()
        optimizer.zero_grad()

    return seconds_each(step, len(rows), repeats=2)


class Stock:
    def __init__(self):
        self.tokenizer = AutoTokenizer.from_pretrained(ENCODER)
        self.model = AutoModelForMultipleChoice.from_pretrained(ENCODER)
        self.model.get_input_embeddings().requires_grad_(False)

    def collate(self, rows):
        pairs = [(row["question"], choice) for row in rows for choice in row["choices"]]
        tokens = self.tokenizer(pairs, padding=True, return_tensors="pt")
        batch = {name: ids.view(len(rows), -1, ids.shape[-1]) for name, ids in tokens.items()}
        return {**batch, "labels": torch.tensor([row["label"] for row in rows])}

    @torch.inference_mode()
    def predict(self, questions, size):
        ordered = sorted(questions, key=lambda question: len(question["question"]))
        for start in range(0, len(ordered), size):
            self.model.eval()(**self.collate(ordered[start : start + size]))


def from_recipe(recipe):
    """A recipe's untrained model and its processor, on MiniLM, frozen as in training."""
    settings = resolve_settings(recipe, {})
    config = {key: value for key, value in settings.items() if key in model_types(settings["model"])}
    model = MODELS[settings["model"]].from_encoder_pretrained(ENCODER, **config)
    retrieval = RetrievalSettings(**pick(settings, RetrievalSettings)).for_model(settings["model"])
    processor = whyqa.KnowledgeProcessor(
        ENCODER, Retriever(settings["knowledge"], retrieval), **pick(settings, TextSettings)
    )
    Schedule(frozen_layers=settings.get("frozen_layers", 0)).freeze(model)
    return model, processor


def recipe_step(model, processor, rows):
    return training_step(model, processor.collate, processor.retriever.add_knowledge(rows))


def measure():
    """(work, milliseconds or a note, ratio) for each row of the table."""
    questions = list(whyqa.load_questions("csqa", split="dev"))
    batch, sample, stock = typical_batch(questions), questions[:96], Stock()
    step = training_step(stock.model, stock.collate, batch)

    def row(work, seconds, baseline=step, unit="steps"):
        return work, f"{seconds * 1000:,.1f} ms", f"{seconds / baseline:.3g} {unit}"

    yield row("Stock training step", step)
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        facts = len(build_index("conceptnet", f"{folder}/index"))
        yield f"Index ConceptNet ({facts:,} facts)", f"{time.perf_counter() - started:.1f} s", ""
        opened = subprocess.run([sys.executable, "-c", OPEN_INDEX, f"{folder}/index"], capture_output=True, check=True)
        yield "Open it and retrieve once", "{:.2f} s, {:.0f} MB".format(*json.loads(opened.stdout)), ""

    paper_model, paper = from_recipe("csqa-paper")
    linker = Retriever(paper.retriever.sources, RetrievalSettings(max_nodes=200, neighbours=True))

    def hits():
        return [found for by_choice in linker.search(sample) for [found] in by_choice]

    yield row("Link and extract subgraphs of 200 nodes", seconds_each(lambda: [h.edges for h in hits()], len(sample)))
    graph = linker.sources[0]
    reference = ReferenceGraph(graph.triples.tolist(), graph.adjacency.weights.tolist())

    def extract_plainly():
        for found in hits():
            question, choice = found.question.tolist(), found.choice.tolist()
            paths = reference.paths(question, choice, found.shares.tolist())
            reference.facts_among(reference.nodes(question, choice, paths, 200, neighbours=True))

    yield row("The same, with the plain reference walks", seconds_each(extract_plainly, len(sample), repeats=1))
    yield row(
        "All knowledge columns, `csqa-paper`", seconds_each(lambda: paper.retriever.add_knowledge(sample), len(sample))
    )
    yield row("Training step, paper size", recipe_step(paper_model, paper, batch))
    model, processor = from_recipe("csqa")
    yield row(
        "All knowledge columns, `csqa`", seconds_each(lambda: processor.retriever.add_knowledge(sample), len(sample))
    )
    yield row("Training step, `csqa`", recipe_step(model, processor, batch))

    qa, few = pipeline("multiple-choice", model=model, processor=processor, device="cpu"), sample[:16]
    bulk = seconds_each(lambda: stock.predict(sample, 32), len(sample), repeats=1)
    yield row(
        "Bulk prediction, `csqa`, no evidence",
        seconds_each(lambda: qa(sample, evidence=False), len(sample), 1),
        bulk,
        "times stock",
    )
    single = seconds_each(lambda: stock.predict(few, 1), len(few))
    yield row(
        "One pipeline call, `csqa`, with evidence",
        seconds_each(lambda: list(map(qa, few)), len(few), 1),
        single,
        "times stock",
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=1)
    threads = parser.parse_args().threads
    torch.set_num_threads(threads)
    print("| Work | Time | Ratio |\n|---|---|---|")
    with threadpool_limits(threads):
        for cells in measure():
            print(f"| {' | '.join(cells)} |", flush=True)
