from argparse import Namespace

from ...inference.evaluation import evaluate_answers, no_answers_error
from ...outputs import Scores
from ...reports.wording import describe_scores
from ..answerer import given_answerer
from ..arguments import GivenSplit


def run(args: Namespace) -> Scores:
    given = GivenSplit(args)
    if not given.has_key():
        raise no_answers_error(args.questions)
    groups = None if args.by is None else given.source_rows().column(args.by)
    answerer = given_answerer(args, given.questions)
    return evaluate_answers(answerer, given.questions, args.evidence or args.model is None, args.shuffled, groups)[0]


describe = describe_scores
