from argparse import Namespace
from collections import Counter
from pathlib import Path
from typing import Any

from tqdm.auto import tqdm

from ..data.hits import GraphHits
from ..data.layouts import Columns
from ..data.question_reader import QuestionReader
from ..recipe import pick
from ..wording import printable
from .arguments import read_retriever, read_split

_EXAMPLES = 5


def _how_it_was_read(args: Namespace) -> dict[str, Any] | None:
    if not Path(args.questions).is_file():
        return None
    reader = QuestionReader.from_file(Path(args.questions), Columns(**pick(vars(args), Columns)))
    columns = {name: getattr(reader.layout, name) for name in ("id", "context", "question", "choices", "answer")}
    return {**columns, "answer_format": reader.answer_format if reader.labelled else None}


def run(args: Namespace) -> dict[str, Any]:
    questions, retriever = read_split(args), read_retriever(args)
    counts: Counter[str] = Counter()
    uncovered: list[str] = []
    for batch in tqdm(
        questions.with_format("arrow").iter(256), total=-(-len(questions) // 256), unit=" batches", delay=2
    ):
        rows = batch.to_pylist()
        for question, by_choice in zip(rows, retriever.search(rows), strict=True):
            is_linked = [any(len(hits.linking_facts()) for hits in by_source) for by_source in by_choice]
            in_graphs = [hits for by_source in by_choice for hits in by_source if isinstance(hits, GraphHits)]
            counts["coverage"] += any(is_linked)
            counts["question_names_a_node"] += any(len(hits.question) for hits in in_graphs)
            counts["choice_names_a_node"] += any(len(hits.choice) for hits in in_graphs)
            if question["label"] is not None:
                counts.update(labelled=1, answer_coverage=int(is_linked[question["label"]]))
            if not any(is_linked) and len(uncovered) < _EXAMPLES:
                uncovered.append(question["id"])
    return {
        "n": len(questions),
        "labelled": counts["labelled"],
        **{
            name: counts[name] / len(questions) for name in ("coverage", "question_names_a_node", "choice_names_a_node")
        },
        "answer_coverage": counts["answer_coverage"] / counts["labelled"] if counts["labelled"] else None,
        "first_uncovered": uncovered,
        "sources": [{"name": source.name, "kind": source.kind, "facts": len(source)} for source in retriever.sources],
        "columns": _how_it_was_read(args),
        "first_question": {name: questions[0][name] for name in ("question", "choices", "label")},
    }


def describe(result: dict[str, Any]) -> str:
    first = result["first_question"]
    lines = [f"{result['n']:,} questions, {result['labelled']:,} with answers"]
    lines += [f"  {name}: {value}" for name, value in (result["columns"] or {}).items() if value]
    known = "" if first["label"] is None else f" -> {first['choices'][first['label']]}"
    lines.append(f"  the first: {first['question'][:200]} {first['choices']}{known}")
    lines += [f"{source['name']}: {source['facts']:,} facts ({source['kind']})" for source in result["sources"]]
    if result["sources"]:
        lines.append(f"A fact links the question to a choice in {result['coverage']:.1%}")
        if result["answer_coverage"] is not None:
            lines.append(f"  to the right choice in {result['answer_coverage']:.1%}")
        if result["first_uncovered"]:
            lines.append(f"  first without one, by id or row: {', '.join(result['first_uncovered'])}")
    return "\n".join(map(printable, lines))
