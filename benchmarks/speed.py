"""Times whyqa beside its baselines, in one run, and prints the tables of docs/speed.md.

Needs the benchmarks and graphs (see WHYQA_DATA), 3 GB of disk, 12 GB of memory and a quiet machine.
"""

import argparse
import os
import tempfile
from pathlib import Path

from timing import Cost, command_cost, print_table, workload_cost

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
LARGE = {"hidden_size": 1024, "num_hidden_layers": 24, "num_attention_heads": 16, "intermediate_size": 4096}
TINY = {"hidden_size": 32, "num_hidden_layers": 4, "num_attention_heads": 2, "intermediate_size": 64}
MODELS = ("gticqa", "aks")
BATCHES = (3, 16)
# The questions, their knowledge, the recipe for them, and how many make a batch.
INPUTS = {
    "OpenBookQA": ("obqa", ["conceptnet", "openbook"], "obqa", 8),
    "Stories": ("storycloze", ["wordnet", "conceptnet"], "storycloze", 8),
    "MedQA": ("medqa", ["ddb"], "medqa", 4),
    "Hub words": ("hubs", ["conceptnet"], "csqa", 8),
}
SIZES = {"50 facts, 10 questions": (50, 10), "1M; 1,000": (10**6, 1_000), "10M; 10,000": (10**7, 10_000)}


def _row(work, cost, baseline, name):
    return work, cost, name, baseline, f"{cost.seconds / baseline.seconds:.3g}"


def indexing(folder):
    index, dump = str(folder / "conceptnet"), str(folder / "dump.csv.gz")
    yield "Index the partial ConceptNet", workload_cost("index_conceptnet", index), "", "", ""
    workload_cost("open_index", index)  # compiles the walks, if this is a new install
    yield "Open it and retrieve once (added memory)", Cost(*workload_cost("open_index", index).seconds), "", "", ""
    workload_cost("write_dump", dump)
    indexed = command_cost("index", dump, "-o", folder / "dump")
    yield _row("`whyqa index`, 34 million rows", indexed, workload_cost("decompress", dump), "Decompressing")


def baselines(folder):
    yield from indexing(folder)
    step = workload_cost("stock_step", MINILM, "csqa", *BATCHES)
    for work, *workload in (
        ("Link, and extract subgraphs of 200 nodes", "extract", False),
        ("The same, with the plain reference walks", "extract", True),
        ("All knowledge columns, `csqa-paper`", "columns", "csqa-paper", {}, "csqa", 96),
        ("All knowledge columns, `csqa`", "columns", "csqa", {}, "csqa", 96),
        ("Training step, paper size", "step", "csqa-paper", {}, "csqa", *BATCHES),
        ("The same, with torch's own dropout", "step_with_stock_dropout", "csqa-paper", {}, "csqa", *BATCHES),
        ("Training step, `csqa`", "step", "csqa", {}, "csqa", *BATCHES),
    ):
        yield _row(work, workload_cost(*workload), step, "A step")

    large = str(folder / "large")
    workload_cost("save_random_encoder", large, "FacebookAI/roberta-base", LARGE)
    ours = workload_cost("step", "csqa-paper", {"encoder": large}, "csqa", 1, 8)
    alone = workload_cost("stock_step", large, "csqa", 1, 8)
    yield _row("Training step, paper size, RoBERTa-large's shape", ours, alone, "Stock")
    aks = ("storycloze-paper", {}, "storycloze", 1, 8)
    yield _row("Training step, AKS", workload_cost("step", *aks), workload_cost("encoder_step", *aks), "Its encoder")
    for work, *sizes in (("Bulk prediction, `csqa`, no evidence", 128, 32), ("One call, with evidence", 24, 1)):
        ours = workload_cost("predict", "csqa", {}, "csqa", *sizes)
        yield _row(work, ours, workload_cost("stock_predict", "csqa", *sizes), "Stock")


def inputs(folder):
    for title, (name, knowledge, recipe, size) in INPUTS.items():
        jobs = [("step", 1, size), ("predict", size, size), ("predict", 4, 1)]
        stock = [workload_cost(f"stock_{job}", *[MINILM] * (job == "step"), name, *sizes) for job, *sizes in jobs]
        setups = {model: ("own-files", {"model": model, "knowledge": knowledge}) for model in MODELS}
        for model, setup in (setups | {f"`{recipe}`": (recipe, {})}).items():
            given = *setup, name
            costs = [workload_cost(job, *given, *sizes).seconds for job, *sizes in jobs]
            cells = [
                f"{ours * 1000:,.0f} ms, {ours / base.seconds:.2f}×" for ours, base in zip(costs, stock, strict=True)
            ]
            yield title, model, f"{workload_cost('columns', *given, 48).seconds * 1000:.1f} ms", *cells


def _command_costs(folder, encoder, num_facts, num_questions):
    folder.mkdir()
    workload_cost("write_facts_and_quiz", folder, num_facts, num_questions)
    quiz, index = folder / "quiz.csv", folder / "index"
    yield "`index`", command_cost("index", folder / "facts.csv", "-o", index)
    yield "`check`", command_cost("check", quiz, "--knowledge", index)
    yield "`prepare`", command_cost("prepare", quiz, "--knowledge", index, "-o", folder / "prepared")
    for model in MODELS:
        run, data = folder / model, ["--dataset", quiz, "--knowledge", index]
        settings = ["--model", model, "--encoder", encoder, "--num_train_epochs", 1, "--output_dir", run]
        yield f"`train`, {model}", command_cost("train", *data, *settings)
        yield f"`evaluate`, {model}", command_cost("evaluate", run, quiz)
        yield f"`predict`, {model}", command_cost("predict", run, quiz, "-o", folder / f"{model}.csv")
        yield f"`ask`, {model}", command_cost("ask", run, "Bebababa owns what?", "--choices", "bibababa", "bubababa")


def commands(folder):
    encoder = str(folder / "tiny")
    workload_cost("save_random_encoder", encoder, MINILM, TINY)
    by_size = [_command_costs(folder / str(size[0]), encoder, *size) for size in SIZES.values()]
    for costs in zip(*by_size, strict=True):
        yield costs[0][0], *(cost for _, cost in costs)


TABLES = {
    "baselines": (("Work", "whyqa", "Baseline", "Its cost", "Ratio"), baselines),
    "inputs": (("Questions", "Model", "Knowledge columns", "Training step", "Bulk", "One call"), inputs),
    "commands": (("Command", *SIZES), commands),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"OMP_NUM_THREADS": str(args.threads), "TRANSFORMERS_VERBOSITY": "error"}
        os.environ["TQDM_DISABLE"] = "1"
        os.environ["WHYQA_CACHE"] = f"{scratch}/cache"
        for table in args.tables:
            header, rows = TABLES[table]
            print_table(header, rows(Path(scratch)))
