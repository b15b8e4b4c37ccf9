"""The Disease Database and DrugBank graph that QA-GNN built for MedQA."""

import re
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa

from ...io.downloads import QAGNN_DATA, RemoteFile
from ...io.files import read_json
from ..index import Provenance
from ..triples import Triples

NAMES = RemoteFile(
    "ddb/ddb_names.json",
    f"{QAGNN_DATA}/ddb/ddb_names.json",
    "6180b3c09defd09facafe5c2e6a4fbc3ee7be87a43e52721a4d06b55b6cf2681",
)
TRIPLES = RemoteFile(
    "ddb/ddb_relas.json",
    f"{QAGNN_DATA}/ddb/ddb_relas.json",
    "07458eb91a0eea6b90eb151da0ccd9643f8c3ae51d8517dcce57d2acc93abd4d",
)
PROVENANCE = Provenance("ddb", "Disease Database and DrugBank, as compiled by Yasunaga et al. 2021")

_RELATIONS = {
    "0": "belongs to the category of",
    "1": "is a category of",
    "2": "may cause",
    "3": "is a subtype of",
    "4": "is a risk factor of",
    "6": "is associated with",
    "10": "may contraindicate",
    "12": "interacts with",
    "16": "belongs to the drug family of",
    "17": "belongs to the drug super-family of",
    "18": "is a vector for",
    "20": "may be allelic with",
    "26": "is related to",
    "30": "is an ingredient of",
    "233": "may treat",
}


def _other_spellings(name: str) -> Iterator[str]:
    """Exam questions drop a name's bracketed note, and add or drop the possessive of an eponym."""
    short = re.sub(r"\s*\(.*?\)", "", name)
    yield short
    yield re.sub(r"'s\b", "", short)
    yield re.sub(r"^([^\W\d]+) (disease|syndrome)$", r"\1's \2", short)


def read_ddb(names_file: Path, triples_file: Path) -> Triples:
    names = read_json(names_file)
    preferred = {node: name for name, (node, _) in names.items()}
    preferred |= {node: name for name, (node, is_preferred) in names.items() if is_preferred == "1"}
    facts = [
        (preferred[head], _RELATIONS[code], preferred[tail])
        for head, tail, code in read_json(triples_file).values()
        if head in preferred and tail in preferred
    ]
    aliases = {(name, preferred[node]) for name, (node, _) in names.items()}
    taken = {name.lower() for name in names}
    aliases |= {(other, to) for name, to in aliases for other in _other_spellings(name) if other.lower() not in taken}
    return Triples(pa.table(list(zip(*facts, strict=True)), names=["head", "relation", "tail"]), sorted(aliases))
