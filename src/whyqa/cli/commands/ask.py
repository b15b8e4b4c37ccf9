from argparse import Namespace

from ...data.questions.record import make_question
from ...outputs import Answer
from ...reports.wording import describe_answer
from ..answerer import given_answerer


def run(args: Namespace) -> Answer:
    question = make_question(vars(args))
    answerer = given_answerer(args, [question])
    return next(answerer([question], evidence=not args.no_evidence))


describe = describe_answer
