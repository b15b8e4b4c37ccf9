"""The answerer that `ask`, `predict` and `evaluate` are given."""

from argparse import Namespace
from collections.abc import Iterable

from ..data.io.cells import Row
from ..data.io.errors import InputError
from ..hub.saved_folder import load_answerer
from ..inference.answering import Answerer


def given_answerer(args: Namespace, questions: Iterable[Row]) -> Answerer:
    if args.model is None and not args.knowledge and not any(question["context"] for question in questions):
        raise InputError(
            "With no MODEL, the starter answers, and it has no knowledge of its own. "
            "Pass --knowledge FILE..., give the questions a context, or name a model first."
        )
    reading = {"reader": args.reader, "reader_threshold": args.reader_threshold}
    return load_answerer(args.model, args.knowledge, args.revision, args.device, args.batch_size, **reading)
