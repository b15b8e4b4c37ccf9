from argparse import Namespace

from ...data.questions.record import make_question
from ...hub.saved_folder import load_answerer
from ...outputs import Answer
from ...reports.wording import describe_answer


def run(args: Namespace) -> Answer:
    question = make_question(vars(args))
    answerer = load_answerer(args.model, args.knowledge, args.revision, args.device, args.batch_size)
    return next(answerer([question], evidence=not args.no_evidence))


describe = describe_answer
