"""Scores the starter beside the reader baseline, on the same questions and one thread, and prints JSON lines.

python benchmarks/starter.py SET... [--split S] [--limit N] [--baseline-limit N]

A SET is a benchmark, or a folder of workplaces, each with a quiz.csv that has a `kind` column.
"""

import argparse
import csv
import json
import time
from collections import defaultdict
from pathlib import Path

import torch
from reader_baseline import READER, answer_from_passages, file_passages, triple_passages

from whyqa import load_questions
from whyqa.data.knowledge.sources import open_source
from whyqa.data.questions.pathquestion import path_graph
from whyqa.data.questions.simple_benchmark import simple_graph
from whyqa.hub.saved_folder import load_answerer


def _book():
    book = open_source("openbook")
    return [book.sentence(fact) for fact in range(len(book))]


# Each one's knowledge, and the same as the baseline's passages.
BENCHMARKS = {
    "simplequestions": ("simplequestions", lambda: triple_passages(simple_graph())),
    "simplequestions-missing": ("simplequestions", list),
    "pathquestion": ("pathquestion", lambda: triple_passages(path_graph())),
    "mctest": (None, list),
    "obqa": ("openbook", _book),
}


def _share(marks):
    marks = list(marks)
    return round(100 * sum(marks) / len(marks), 1) if marks else None


def answer(rows, knowledge, passages, args):
    """Each row gains both answers. Times leave out loading and indexing, on both sides."""
    answerer = load_answerer(args.model, knowledge, reader=args.reader)
    if knowledge is None or answerer.processor.retriever.library.sources:
        list(answerer([{"context": "It is warm.", "question": "Is it warm?", "choices": ["yes", "no"]}]))
    started = time.process_time()
    answers = list(answerer(rows, evidence=not args.no_evidence))
    seconds = (time.process_time() - started) / len(rows)
    for row, own in zip(rows, answers, strict=True):
        row |= {"ours": own, "seconds": seconds}
    if any(row["label"] is not None for row in rows) and (asked := rows[: args.baseline_limit]):
        indexes, seconds = answer_from_passages(asked, passages, args.reader)
        for row, index in zip(asked, indexes, strict=True):
            row |= {"baseline": index, "baseline_seconds": seconds / len(asked)}
    return rows


def scores(rows):
    known = [row for row in rows if row["label"] is not None]
    supported = [row for row in known if row["ours"]["supported"]]
    both = [row for row in known if "baseline" in row]
    timed = [row["baseline_seconds"] for row in rows if "baseline" in row]
    found = {
        "n": len(known),
        "right": _share(row["ours"]["index"] == row["label"] for row in known),
        "supported": _share(bool(row["ours"]["supported"]) for row in known),
        "right_when_supported": _share(row["ours"]["index"] == row["label"] for row in supported),
        "unanswerable": len(rows) - len(known),
        "left_unsupported": _share(not row["ours"]["supported"] for row in rows if row["label"] is None),
        "baseline_n": len(both),
        "baseline_right": _share(row["baseline"] == row["label"] for row in both),
        "right_on_those": _share(row["ours"]["index"] == row["label"] for row in both),
        "ms": round(1000 * sum(row["seconds"] for row in rows) / len(rows), 1),
        "baseline_ms": round(1000 * sum(timed) / len(timed)) if timed else None,
    }
    return {name: value for name, value in found.items() if value is not None}


def workplace_rows(folder, suffixes, args):
    files = [path for path in sorted(folder.iterdir()) if path.suffix in suffixes and path.name != "quiz.csv"]
    with (folder / "quiz.csv").open(encoding="utf-8-sig", newline="") as file:
        kinds = [row["kind"] for row in csv.DictReader(file)]
    rows = [
        row | {"kind": kind, "label": None if kind == "document" and ".md" not in suffixes else row["label"]}
        for row, kind in zip(load_questions(str(folder / "quiz.csv"), split="train"), kinds, strict=True)
    ]
    return answer(rows, files, [text for path in files for text in file_passages(path)], args) if files else []


def report(name, args):
    if name in BENCHMARKS:
        knowledge, passages = BENCHMARKS[name]
        rows = list(load_questions(name, split=args.split))[: args.limit]
        yield {"set": name, **scores(answer(rows, knowledge, passages(), args))}
        return
    folders = sorted(quiz.parent for quiz in Path(name).glob("*/quiz.csv"))
    for files, suffixes in (("tables", [".csv"]), ("all", [".csv", ".md"])):
        by_kind = defaultdict(list)
        for row in (rows := [row for folder in folders for row in workplace_rows(folder, suffixes, args)]):
            by_kind[row["kind"]].append(row)
        for kind, own in ({"all": rows} | by_kind).items() if rows else ():
            yield {"set": Path(name).name, "files": files, "kind": kind, **scores(own)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+")
    parser.add_argument("--split", default="test")
    parser.add_argument("--limit", type=int, help="only a benchmark's first N questions")
    parser.add_argument("--baseline-limit", type=int, help="the baseline answers only the first N")
    parser.add_argument("--model", help="in place of the starter")
    parser.add_argument("--reader", default=READER)
    parser.add_argument("--no-evidence", action="store_true")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    for given in arguments.sets:
        for line in report(given, arguments):
            print(json.dumps(line), flush=True)
