from argparse import Namespace

from ...data.knowledge.importers.table_file import NAME
from ...data.knowledge.importers.triple_layout import PARTS
from ...data.knowledge.sources import build_index
from ...reports.sources import SourceReport, describe_reading, report_source


class _Result(SourceReport):
    output: str


def run(args: Namespace) -> _Result:
    columns = {part: name for part in (*PARTS, NAME) if (name := getattr(args, f"{part}_column", None))}
    return {**report_source(build_index(args.source, args.output, columns)), "output": args.output}


def describe(result: _Result) -> str:
    return "\n".join([*describe_reading(result), f"Indexed in {result['output']}"])
