"""What a user would build instead: BM25 over rows and sections, and an instruction-tuned reader.

python benchmarks/reader_baseline.py QUESTIONS --knowledge FILE... [--split S] [--limit N]
"""

import argparse
import csv
import json
import re
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import bm25s
import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from whyqa import load_questions
from whyqa.data.io.cells import Row
from whyqa.data.questions.splits import choose_split

READER = "google/flan-t5-base"
_SHORT_PASSAGE = 120  # characters, on average
_SHORT_DEPTH, _LONG_DEPTH = 6, 2  # passages for each question, besides one for each choice


class Readings(NamedTuple):
    indexes: list[int]  # of the chosen choices
    cpu_seconds: float  # for retrieval and reading, without loading the model or indexing


def triple_passages(triples: Iterable[Sequence[str]]) -> list[str]:
    return [f"{head}, {relation}: {tail}.".replace("_", " ") for head, relation, tail in triples]


def file_passages(path: Path) -> list[str]:
    """A CSV file's rows, a Markdown file's sections or a text file's lines."""
    if path.suffix in (".md", ".txt"):
        parts = re.split(r"\n#+ " if path.suffix == ".md" else r"\n", path.read_text(encoding="utf-8"))
        return [" ".join(part.split()) for part in parts if part.strip()]
    if path.suffix != ".csv":
        raise ValueError(f"The baseline reads .csv, .md and .txt files, found {path}.")
    with path.open(encoding="utf-8-sig", newline="") as file:
        header, *rows = filter(None, csv.reader(file))
    if len(header) == 3:
        return triple_passages(rows)
    return [", ".join(f"{column}: {cell}" for column, cell in zip(header, row, strict=False)) + "." for row in rows]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower().replace("_", " "))


class _Search:
    def __init__(self, passages: Sequence[str]) -> None:
        self.passages, self.index = passages, bm25s.BM25()
        self.index.index([_words(passage) for passage in passages], show_progress=False)
        self.depth = _SHORT_DEPTH if sum(map(len, passages)) / len(passages) < _SHORT_PASSAGE else _LONG_DEPTH

    def _top(self, text: str, count: int) -> list[int]:
        return self.index.retrieve([_words(text)], k=min(count, len(self.passages)), show_progress=False)[0][0].tolist()

    def __call__(self, question: Row) -> str:
        found = self._top(question["question"], self.depth)
        found += [self._top(f"{question['question']} {choice}", 1)[0] for choice in question["choices"]]
        return " ".join(self.passages[place] for place in dict.fromkeys(found))


class _Reader:
    def __init__(self, name: str) -> None:
        dtype = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.model = AutoModelForSeq2SeqLM.from_pretrained(name, dtype=dtype).eval()

    @torch.inference_mode()
    def __call__(self, question: Row, found: str) -> int:
        """The choice whose tokens are likeliest on average."""
        prompt = f"{question.get('context', '')} {found}\nQuestion: {question['question']}\nAnswer:"
        states = self.model.encoder(**self.tokenizer(prompt, return_tensors="pt")).last_hidden_state
        target = self.tokenizer(question["choices"], padding=True, return_tensors="pt")
        ids, mask = target.input_ids, target.attention_mask
        logits = self.model(encoder_outputs=(states.expand(len(ids), -1, -1),), labels=ids).logits
        logs = logits.float().log_softmax(-1).gather(-1, ids[..., None])[..., 0] * mask
        return int((logs.sum(1) / mask.sum(1)).argmax())


def answer_from_passages(questions: Iterable[Row], passages: Sequence[str], reader: str = READER) -> Readings:
    search, read = _Search(passages) if passages else None, _Reader(reader)
    started = time.process_time()
    indexes = [read(question, search(question) if search else "") for question in questions]
    return Readings(indexes, time.process_time() - started)


def answer_with_reader(questions: Iterable[Row], knowledge: Iterable[str | Path], reader: str = READER) -> Readings:
    """`questions` are records with `question` and `choices`, and `knowledge` is files."""
    return answer_from_passages(questions, [text for path in knowledge for text in file_passages(Path(path))], reader)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions")
    parser.add_argument("--knowledge", nargs="+", default=[], metavar="FILE")
    parser.add_argument("--split")
    parser.add_argument("--limit", type=int, help="only the first N questions that have answers")
    parser.add_argument("--reader", default=READER)
    args = parser.parse_args()
    splits = load_questions(args.questions)
    questions = [row for row in splits[choose_split(splits, args.split)] if row["label"] is not None][: args.limit]
    if not questions:
        parser.error(f"{args.questions} has no answers, and the reader has no flag for unanswerable questions.")
    indexes, seconds = answer_with_reader(questions, args.knowledge, args.reader)
    right = sum(index == question["label"] for index, question in zip(indexes, questions, strict=True))
    print(json.dumps({"n": len(questions), "accuracy": right / len(questions), "cpu_seconds": seconds}))


if __name__ == "__main__":
    main()
