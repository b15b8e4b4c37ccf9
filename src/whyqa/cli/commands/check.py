import logging
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import TypedDict

from tqdm.auto import tqdm

from ...data.features.tokens import may_exceed, uncut_texts
from ...data.io.cells import Row
from ...data.io.errors import InputError
from ...data.processor import Processor, TextSettings
from ...data.questions.layouts import Columns
from ...data.questions.reader import QuestionReader
from ...data.questions.splits import choose_split, question_rows
from ...data.retrieval.hits import ChoiceHits
from ...data.retrieval.retriever import Retriever
from ...reports.sources import SourceReport, describe_reading, report_source
from ...reports.wording import printable
from ...training.recipe import DEFAULT_ENCODER, read_recipe
from ...training.setting_types import pick
from ..arguments import given_retriever, given_splits

logger = logging.getLogger(__name__)
_EXAMPLES = 5
_USUAL_TOKENS = 511


class _Result(TypedDict):
    n: int
    labelled: int
    coverage: float
    question_names_a_node: float
    choice_names_a_node: float
    answer_coverage: float | None
    first_uncovered: list[str]
    sources: list[SourceReport]
    columns: dict[str, object] | None
    first_question: Row


def _how_it_was_read(args: Namespace) -> dict[str, object] | None:
    if not Path(args.questions).is_file():
        return None
    reader = QuestionReader.from_file(Path(args.questions), Columns(**pick(vars(args), Columns)))
    columns = {name: getattr(reader.layout, name) for name in ("id", "context", "question", "choices", "answer")}
    return {**columns, "answer_format": reader.answer_format if reader.labelled else None}


def _require_readable(questions: Iterable[Row], encoder: str | None) -> None:
    """Only an unusually long question is worth loading a tokenizer for, unless an encoder is named."""
    long = [row for row in questions if encoder or may_exceed(row, _USUAL_TOKENS)]
    for row in [] if encoder else long:
        if (words := max(len(text.split()) for text in uncut_texts(row))) > _USUAL_TOKENS:
            raise InputError(
                f"The question with the id or row {row['id']} is too long. The sentence that asks and its longest "
                f"choice have {words:,} words, and an encoder reads about {_USUAL_TOKENS} tokens. Shorten the question."
            )
    if long:
        from ...hub.encoders import load_tokenizer

        try:
            tokenizer = load_tokenizer(encoder or DEFAULT_ENCODER)
        except InputError as error:
            if encoder:
                raise
            logger.warning("The lengths of %d long questions were not checked. %s", len(long), error)
        else:
            Processor(tokenizer, Retriever(), TextSettings(), ()).require_readable(long)


def _has_chain(found: ChoiceHits) -> bool:
    """From a name or value in the question, as the starter would follow it in a user's own files."""
    return any(vote.reading.target and vote.is_direct for vote in found.votes)


def run(args: Namespace) -> _Result:
    splits, retriever = given_splits(args), given_retriever(args)
    questions = splits[choose_split(splits, args.split)]
    encoder = args.encoder or (read_recipe(args.recipe).get("encoder") if args.recipe else None)
    checked = [questions] if args.split else splits.values()
    _require_readable(chain(*map(question_rows, checked)), str(encoder) if encoder else None)
    counts: Counter[str] = Counter()
    uncovered: list[str] = []
    are_own = not any(source.provenance.credit for source in retriever.sources)
    for batch in tqdm(
        questions.with_format("arrow").iter(256), total=-(-len(questions) // 256), unit=" batches", delay=2
    ):
        rows = batch.to_pylist()
        for question, by_choice in zip(rows, retriever.search(rows), strict=True):
            is_linked = [found.is_linked or (are_own and _has_chain(found)) for found in by_choice]
            in_graphs = [hits for found in by_choice for hits in found.graphs]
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
        "coverage": counts["coverage"] / len(questions),
        "question_names_a_node": counts["question_names_a_node"] / len(questions),
        "choice_names_a_node": counts["choice_names_a_node"] / len(questions),
        "answer_coverage": counts["answer_coverage"] / counts["labelled"] if counts["labelled"] else None,
        "first_uncovered": uncovered,
        "sources": list(map(report_source, retriever.sources)),
        "columns": _how_it_was_read(args),
        "first_question": {name: questions[0][name] for name in ("question", "choices", "label")},
    }


def describe(result: _Result) -> str:
    first = result["first_question"]
    lines = [f"{result['n']:,} questions, {result['labelled']:,} with answers"]
    lines += [
        f"  {name}: {', '.join(value) if isinstance(value, list) else value}"
        for name, value in (result["columns"] or {}).items()
        if value
    ]
    known = "" if first["label"] is None else f" -> {first['choices'][first['label']]}"
    lines.append(f"  the first: {first['question'][:200]} {first['choices']}{known}")
    lines += [line for source in result["sources"] for line in describe_reading(source)]
    if result["sources"]:
        lines.append(f"A fact links the question to a choice in {result['coverage']:.1%}")
        if result["answer_coverage"] is not None:
            lines.append(f"  to the right choice in {result['answer_coverage']:.1%}")
        if result["first_uncovered"]:
            lines.append(f"  first without one, by id or row: {', '.join(result['first_uncovered'])}")
    return "\n".join(map(printable, lines))
