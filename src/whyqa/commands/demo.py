from argparse import Namespace
from importlib.resources import files
from tempfile import TemporaryDirectory
from typing import Any

from ..data.loading import load_questions
from ..evaluation import evaluate_answers
from ..run_settings import resolve_settings
from ..saved_model import load_answerer
from ..training import train
from ..wording import describe_answer, describe_scores

_SAMPLE = files("whyqa") / "sample"
_SHOWN = 3


def run(args: Namespace) -> dict[str, Any]:
    questions = load_questions(str(_SAMPLE / "unseen.csv"), split="train")
    with TemporaryDirectory() as scratch:
        settings = {
            "dataset": str(_SAMPLE / "quiz.csv"),
            "knowledge": str(_SAMPLE / "facts.csv"),
        }
        settings |= {"output_dir": args.output or scratch, **({"encoder": args.encoder} if args.encoder else {})}
        train(resolve_settings(None, settings))
        scores, answers = evaluate_answers(load_answerer(args.output or scratch), questions, evidence=True)
    return {**scores, "answers": [{**questions[place], **answers[place]} for place in range(_SHOWN)]}


def describe(result: dict[str, Any]) -> str:
    shown = [f"{a['question']}  [{', '.join(a['choices'])}]\n{describe_answer(a)}" for a in result["answers"]]
    introduction = "The sample is model-written and its names are invented, so only its facts hold the answers."
    return "\n\n".join([introduction, *shown, f"Unseen questions: {describe_scores(result)}"])
