from argparse import Namespace
from typing import Any

from ..evaluation import evaluate_answers, require_labels
from ..saved_model import load_answerer
from ..wording import describe_scores
from .arguments import read_split


def run(args: Namespace) -> dict[str, Any]:
    questions = read_split(args)
    require_labels(questions, args.questions)
    answerer = load_answerer(args.model, args.knowledge, args.revision, args.device, args.batch_size)
    return evaluate_answers(answerer, questions, args.evidence, args.shuffled)[0]


describe = describe_scores
