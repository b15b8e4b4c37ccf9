from argparse import Namespace
from typing import Any

from ..data.questions import make_question
from ..saved_model import load_answerer
from ..wording import describe_answer


def run(args: Namespace) -> dict[str, Any]:
    question = make_question(vars(args))
    answerer = load_answerer(args.model, args.knowledge, args.revision, args.device, args.batch_size)
    return next(answerer([question], evidence=not args.no_evidence))


describe = describe_answer
