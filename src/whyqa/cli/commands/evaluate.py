from argparse import Namespace

from ...hub.saved_folder import load_answerer
from ...inference.evaluation import evaluate_answers, require_labels
from ...outputs import Scores
from ...reports.wording import describe_scores
from ..arguments import given_split


def run(args: Namespace) -> Scores:
    questions = given_split(args)
    require_labels(questions, args.questions)
    answerer = load_answerer(args.model, args.knowledge, args.revision, args.device, args.batch_size)
    return evaluate_answers(answerer, questions, args.evidence, args.shuffled)[0]


describe = describe_scores
