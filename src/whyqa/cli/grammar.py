"""The commands and their flags."""

import argparse
from dataclasses import fields

from .. import __version__
from ..data.retrieval.settings import RetrievalSettings
from .optional_model import CommandParser
from .setting_flags import add_setting_flags

_SOURCE = "a built-in such as conceptnet, an index folder, or a table, graph or document"
RETRIEVAL_TYPES = {"phrases": str | None, **{setting.name: setting.type for setting in fields(RetrievalSettings)}}
_SETTINGS = """Settings are given as --key value, after the recipe: model (its type), encoder, dataset, knowledge,
output_dir, max_train_samples, max_eval_samples, the model's and retrieval's settings, and any field of
TrainingArguments. docs/training.md lists them. With no dataset, questions are made from the facts."""


def _add_questions(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("questions", help="a benchmark such as csqa, a file, a folder or a Hub dataset")
    parser.add_argument("--split", help="train, validation (or dev) or test")
    parser.add_argument(
        "--fold", type=int, help="of a benchmark that has folds, from 0 (default: the model's own, or 0)"
    )
    columns = parser.add_argument_group("columns that are not recognised, by name or by position from 1")
    for name in ("question", "answer", "context", "id"):
        columns.add_argument(f"--{name}_column", f"--{name}-column", metavar="NAME")
    columns.add_argument("--choice_columns", "--choice-columns", nargs="+", metavar="NAME")
    columns.add_argument("--answer_format", "--answer-format", choices=["letter", "text", "from0", "from1"])


def _add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="[model]", help="a model's folder or Hub id (default: the starter)")
    parser.add_argument(
        "--knowledge", nargs="+", metavar="SOURCE", help=f"in place of the model's own: {_SOURCE}; or none"
    )
    parser.add_argument("--reader", metavar="NAME", help="an instruction-tuned model to read text with, or none")
    parser.add_argument("--reader_threshold", "--reader-threshold", type=float, help="see docs/reader.md")
    parser.add_argument("--revision", help="of a model on the Hub")
    parser.add_argument("--device", help="such as cpu or cuda:1 (default: the best at hand)")
    parser.add_argument("--batch_size", "--batch-size", type=int, default=32)


def _add_bulk(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--num_proc", "--num-proc", type=int, help="worker processes")
    parser.add_argument("--shard", metavar="I/N", help="only part I of N, counted from 0")


def command_parser() -> argparse.ArgumentParser:
    parser = CommandParser(prog="whyqa", description="Answer multiple-choice questions, and show the facts.")
    parser.add_argument("--version", action="version", version=f"whyqa {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, epilog: str | None = None) -> CommandParser:
        added = commands.add_parser(name, help=summary, description=summary, epilog=epilog, allow_abbrev=False)
        added.add_argument("--json", action="store_true", help="print one JSON object and nothing else")
        return added

    demo = command("demo", "Answer the bundled sample's questions, with evidence")
    demo.add_argument("-o", "--output", metavar="DIR", help="also copy the sample's files into this new folder")
    demo.add_argument("--reader", metavar="NAME", help="another reader for the handbook; none leaves the handbook out")

    index = command("index", "Build a knowledge index")
    index.add_argument("source", help=_SOURCE.replace(" an index folder,", ""))
    index.add_argument("-o", "--output", required=True, metavar="DIR")
    for name in ("head", "relation", "tail"):
        index.add_argument(f"--{name}_column", f"--{name}-column", metavar="NAME", help="or its position from 1")

    prepare = command("prepare", "Precompute the knowledge columns")
    check = command("check", "Report how a file is read and how well the knowledge covers it")
    for reader in (prepare, check):
        _add_questions(reader)
        reader.add_argument("--knowledge", nargs="+", metavar="SOURCE", help=_SOURCE)
        reader.add_argument("--recipe", help="take the knowledge and retrieval's settings from this recipe")
        add_setting_flags(reader.add_argument_group("retrieval (docs/knowledge.md)"), RETRIEVAL_TYPES)
    check.add_argument("--encoder", help="an encoder or model whose length limit applies (default: MiniLM-L6)")
    prepare.add_argument("-o", "--output", required=True, metavar="DIR")
    _add_bulk(prepare)

    command("train", "Train a model", _SETTINGS).usage = "whyqa train [RECIPE] [--key value ...] [--json]"

    study = command(
        "study", "Train variants over seeds or folds, and compare them", "Settings for every run may follow."
    )
    study.add_argument("study", help="a YAML file, or a shipped study such as csqa; see docs/studies.md")
    study.add_argument("-o", "--output", metavar="DIR", help="for the results (default: results/STUDY)")
    study.add_argument("--only", nargs="+", default=[], metavar="NAME", help="these variants, or runs such as best-0")
    study.add_argument("--report", action="store_true", help="train nothing; write the table and plot again")

    evaluate = command("evaluate", "Measure accuracy, with and without knowledge")
    predict = command("predict", "Answer a file of questions")
    ask = command("ask", "Answer one question")
    for user in (evaluate, predict, ask):
        _add_model(user)
    _add_questions(evaluate)
    evaluate.add_argument("--shuffled", action="store_true", help="also give each choice another choice's knowledge")
    evaluate.add_argument("--evidence", action="store_true", help="also score supported and unsupported answers apart")
    evaluate.add_argument("--by", metavar="COLUMN", help="also score each value of this column apart")
    _add_questions(predict)
    predict.add_argument("-o", "--output", required=True, metavar="FILE", help="a .jsonl or .csv file")
    predict.add_argument("--html", metavar="FILE", help="also write a page to review the answers in")
    _add_bulk(predict)
    ask.add_argument("question")
    ask.add_argument("--choices", nargs="+", required=True)
    ask.add_argument("--context")
    for user in (evaluate, predict, ask):
        user.make_model_optional()
    for answerer in (predict, ask):
        answerer.add_argument(
            "--no_evidence", "--no-evidence", action="store_true", help="skip the passes that measure it"
        )

    push = command("push", "Publish a model or a prepared dataset to the Hub")
    push.add_argument("folder")
    push.add_argument("repo", help="owner/name")
    push.add_argument(
        "--public", action="store_true", help="without this, a push is private and stops at a public repository"
    )
    push.add_argument("--revision", help="the branch")
    push.add_argument(
        "--include_knowledge", "--include-knowledge", nargs="+", default=[], metavar="NAME",
        help="also upload these sources, which have no open licence: each a name, a file or an index folder",
    )  # fmt: skip
    return parser
