from argparse import Namespace

from ...hub.saved_folder import load_answerer
from ...inference.evaluation import evaluate_answers, no_answers_error
from ...outputs import Scores
from ...reports.wording import describe_scores
from ..arguments import GivenSplit


def run(args: Namespace) -> Scores:
    given = GivenSplit(args)
    if not given.has_key():
        raise no_answers_error(args.questions)
    groups = None if args.by is None else given.source_rows().column(args.by)
    answerer = load_answerer(args.model, args.knowledge, args.revision, args.device, args.batch_size)
    return evaluate_answers(answerer, given.questions, args.evidence or args.model is None, args.shuffled, groups)[0]


describe = describe_scores
