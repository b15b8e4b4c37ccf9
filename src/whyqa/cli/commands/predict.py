from argparse import Namespace
from pathlib import Path
from typing import TypedDict

from ...data.io.errors import InputError
from ...data.io.replacing import require_own_file
from ...data.knowledge.documents.answer_keys import is_review_page
from ...data.questions.record import QUESTION_SCHEMA
from ...inference.bulk import answer_all, expected_answers
from ...inference.evaluation import score_answers
from ...reports.answer_files import Answered, require_answer_file, write_answers
from ...reports.review_page import MAX_REVIEWED, write_review_page
from ..answerer import given_answerer
from ..arguments import GivenSplit, given_inputs, take_shard


class _Result(TypedDict):
    n: int
    output: str
    html: str | None


def _require_safe_outputs(args: Namespace) -> None:
    require_answer_file(Path(args.output), given_inputs(args))
    if args.html:
        if Path(args.html).resolve() == Path(args.output).resolve():
            raise InputError(f"-o and --html are both {args.html}. Rename one.")
        require_own_file(Path(args.html), is_review_page, given_inputs(args))


def run(args: Namespace) -> _Result:
    _require_safe_outputs(args)
    given = GivenSplit(args)
    questions = take_shard(given.questions, args.shard).select_columns(QUESTION_SCHEMA.names)
    if args.html and len(questions) > MAX_REVIEWED:
        raise InputError(f"A page holds {MAX_REVIEWED:,} questions, found {len(questions):,}. Review one --shard I/N.")
    answerer = given_answerer(args, questions)
    answered: Answered = zip(
        questions, answer_all(answerer, questions, not args.no_evidence, num_proc=args.num_proc), strict=True
    )
    if args.html:
        answered = reviewed = list(answered)
    write_answers(Path(args.output), answered)
    if args.html:
        answers = [answer for _, answer in reviewed]
        scores = score_answers(answerer, questions, answers) if given.has_key() else None
        write_review_page(Path(args.html), reviewed, scores, expected_answers(answerer, reviewed))
    return {"n": len(questions), "output": args.output, "html": args.html}


def describe(result: _Result) -> str:
    return f"Wrote {result['n']:,} answers to {' and '.join(filter(None, (result['output'], result['html'])))}"
