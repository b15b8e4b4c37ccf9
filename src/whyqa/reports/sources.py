"""Shows how a source was read."""

from typing import NotRequired, TypedDict

from ..data.knowledge.graph import GraphIndex
from ..data.knowledge.index import Index
from ..data.knowledge.triples import SheetReading
from .wording import printable

_SAMPLE = 5


class SourceReport(TypedDict):
    name: str
    kind: str
    facts: int
    relations: int
    nodes: NotRequired[int]
    repeats_and_self_loops: NotRequired[int]
    columns: dict[str, str] | None
    sheets: list[SheetReading]
    left_out: dict[str, int]
    sample: list[list[str]]  # the first facts: head, relation and tail, or a passage alone


def report_source(source: Index) -> SourceReport:
    manifest, first = source.manifest, range(min(_SAMPLE, len(source)))
    report = SourceReport(
        name=source.name,
        kind=source.kind,
        facts=len(source),
        relations=len(manifest.get("relations", [])),
        columns=manifest.get("columns"),
        sheets=manifest.get("sheets", []),
        left_out=manifest.get("left_out", {}),
        sample=[list(source.triple(f)) if isinstance(source, GraphIndex) else [source.sentence(f)] for f in first],
    )
    if "nodes" in manifest:
        report["nodes"], report["repeats_and_self_loops"] = manifest["nodes"], manifest["repeats_and_self_loops"]
    return report


def _describe_sheet(sheet: SheetReading) -> list[str]:
    start = f"  sheet {sheet['sheet']!r}: " if sheet["sheet"] else "  "
    if heading := sheet.get("heading"):
        start = f"  table under {heading!r}: "
    if sheet["read_as"] != "rows":
        return [start + ("triples" if sheet["read_as"] == "triples" else f"left out, as {sheet['read_as']}")]
    header = f" under the header in row {sheet['header_row']}" if sheet["header_row"] else ""
    naming = f"named by {sheet['named_by']!r}" if sheet["named_by"] else "with no naming column"
    columns = [f"{c['header']} [{c['kind']}{', lists' * c['has_lists']}]" for c in sheet["columns"]]
    return [f"{start}{sheet['rows']:,} rows{header}, {naming}", f"    columns: {', '.join(columns)}"]


def describe_reading(report: SourceReport) -> list[str]:
    size = f"{report['facts']:,} passages"
    if "nodes" in report:
        size = f"{report['facts']:,} facts, {report['nodes']:,} nodes and {report['relations']:,} relations"
    lines = [f"{report['name']}: {size}"]
    if report["columns"]:
        lines.append("  columns: " + ", ".join(f"{part} from {name!r}" for part, name in report["columns"].items()))
    lines += [line for sheet in report["sheets"] for line in _describe_sheet(sheet)]
    lines += ["  " + " | ".join(part[:100] for part in fact) for fact in report["sample"]]
    counts = {"repeats or self-loops": report.get("repeats_and_self_loops"), **report["left_out"]}
    if left_out := [f"{number:,} {cause}" for cause, number in counts.items() if number]:
        lines.append(f"  left out: {', '.join(left_out)}")
    return list(map(printable, lines))
