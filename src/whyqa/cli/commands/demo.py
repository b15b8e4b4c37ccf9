from argparse import Namespace
from importlib.resources import files
from tempfile import TemporaryDirectory

from ...data.loading import load_questions
from ...hub.saved_folder import load_answerer
from ...inference.evaluation import evaluate_answers
from ...outputs import Answer, Scores
from ...reports.wording import describe_answer, describe_scores
from ...training.run import train
from ...training.settings import resolve_settings

_SAMPLE = files("whyqa") / "sample"
_SHOWN = 3


class _Shown(Answer):
    question: str
    choices: list[str]


class _Result(Scores):
    answers: list[_Shown]


def run(args: Namespace) -> _Result:
    questions = load_questions(str(_SAMPLE / "unseen.csv"), split="train")
    with TemporaryDirectory() as scratch:
        settings = {
            "dataset": str(_SAMPLE / "quiz.csv"),
            "knowledge": str(_SAMPLE / "facts.csv"),
        }
        settings |= {"output_dir": args.output or scratch, **({"encoder": args.encoder} if args.encoder else {})}
        train(resolve_settings(None, settings))
        scores, answers = evaluate_answers(load_answerer(args.output or scratch), questions, evidence=True)
    return {**scores, "answers": [questions[place] | answers[place] for place in range(_SHOWN)]}


def describe(result: _Result) -> str:
    shown = [f"{a['question']}  [{', '.join(a['choices'])}]\n{describe_answer(a)}" for a in result["answers"]]
    introduction = "The sample is model-written and its names are invented, so only its facts hold the answers."
    return "\n\n".join([introduction, *shown, f"Unseen questions: {describe_scores(result)}"])
