from argparse import Namespace
from typing import NotRequired

from ...data.knowledge.importers.table_file import NAME
from ...data.knowledge.importers.triple_layout import PARTS
from ...data.knowledge.passages import PassageIndex
from ...data.knowledge.sources import build_index, with_tables
from ...data.retrieval.sentences import SentenceEncoder
from ...data.retrieval.settings import RetrievalSettings
from ...data.retrieval.vectors import store_vectors
from ...reports.sources import SourceReport, describe_reading, report_source


class _Result(SourceReport):
    output: str
    tables: NotRequired[SourceReport]  # of a document


def run(args: Namespace) -> _Result:
    columns = {part: name for part in (*PARTS, NAME) if (name := getattr(args, f"{part}_column", None))}
    source, *tables = with_tables(build_index(args.source, args.output, columns))
    if isinstance(source, PassageIndex):
        store_vectors(source, SentenceEncoder(RetrievalSettings.keyword_encoder), source.folder)
    result: _Result = {**report_source(source), "output": args.output}
    if tables:
        result["tables"] = report_source(tables[0])
    return result


def describe(result: _Result) -> str:
    tables = describe_reading(result["tables"]) if "tables" in result else []
    return "\n".join([*describe_reading(result), *tables, f"Indexed in {result['output']}"])
