"""Writes a document's index: its passages and, in a folder inside, the graph of its tables."""

from pathlib import Path

from ..graph_writer import write_graph
from ..index import TABLES_FOLDER, Provenance
from ..passages import write_passages
from .answer_keys import gives_answers
from .cutting import cut_passages
from .formats import read_document
from .table_facts import table_facts


def write_document(path: Path, folder: Path, provenance: Provenance) -> None:
    document = read_document(path)
    details = {"warnings": document.warnings, "gives_answers": gives_answers(document.blocks)}
    write_passages(cut_passages(document.blocks), folder, provenance, **details)
    if triples := table_facts(path, document.blocks):
        (folder / TABLES_FOLDER).mkdir()
        write_graph(triples, folder / TABLES_FOLDER, provenance)
