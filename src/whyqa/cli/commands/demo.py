import shutil
from argparse import Namespace
from importlib.resources import files
from pathlib import Path

from ...data.io.errors import InputError
from ...data.loading import load_questions
from ...hub.saved_folder import load_answerer
from ...inference.evaluation import evaluate_answers
from ...outputs import Answer, Scores
from ...reports.wording import describe_answer, describe_scores

_SAMPLE = Path(str(files("whyqa") / "sample"))
_TABLES = ("stock.csv", "suppliers.csv")
_SHOWN_EVERY = 5


class _Shown(Answer):
    question: str
    choices: list[str]


class _Result(Scores):
    answers: list[_Shown]


def run(args: Namespace) -> _Result:
    if args.output:
        if Path(args.output).exists() and any(Path(args.output).iterdir()):
            raise InputError(f"{args.output} is not empty. Name a new folder for the sample's files.")
        shutil.copytree(_SAMPLE, args.output, copy_function=shutil.copyfile, dirs_exist_ok=True)
    questions = load_questions(str(_SAMPLE / "quiz.csv"), split="train")
    questions = questions.select(range(0, len(questions), _SHOWN_EVERY))
    names = _TABLES if args.reader == "none" else (*_TABLES, "handbook.md")
    answerer = load_answerer(None, [_SAMPLE / name for name in names], reader=args.reader)
    scores, answers = evaluate_answers(answerer, questions, evidence=True)
    return {**scores, "answers": [row | answer for row, answer in zip(questions, answers, strict=True)]}


def describe(result: _Result) -> str:
    shown = [f"{a['question']}  [{', '.join(a['choices'])}]\n{describe_answer(a)}" for a in result["answers"]]
    introduction = "The sample is an invented garden centre. Its files and its quiz are model-written."
    return "\n\n".join([introduction, *shown, f"These, every fifth of its quiz: {describe_scores(result)}"])
