"""The answerer that `ask`, `predict` and `evaluate` are given."""

from argparse import Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..data.io.cells import Row
from ..data.io.errors import InputError
from ..data.knowledge.sources import open_sources

if TYPE_CHECKING:
    from ..inference.answering import Answerer


def given_answerer(args: Namespace, questions: Iterable[Row]) -> Answerer:
    """A fault in the knowledge is told before torch is imported, which takes seconds."""
    if args.model is None and not args.knowledge and not any(question["context"] for question in questions):
        raise InputError(
            "With no MODEL, the starter answers, and it has no knowledge of its own. "
            "Pass --knowledge FILE..., give the questions a context, or name a model first."
        )
    knowledge = open_sources(args.knowledge) if args.knowledge else None
    from ..hub.saved_folder import load_answerer

    reading = {"reader": args.reader, "reader_threshold": args.reader_threshold}
    return load_answerer(args.model, knowledge, args.revision, args.device, args.batch_size, **reading)
