"""ConceptNet's assertions file, streamed: English edges only, each with its own relation."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv
from tqdm.auto import tqdm

from ...io.downloads import RemoteFile, local_data
from ...io.errors import InputError
from ..index import Provenance
from ..triples import Triples, relation_words

DUMP = RemoteFile(
    "conceptnet/conceptnet-*.csv*",
    "https://s3.amazonaws.com/conceptnet/downloads/2019/edges/conceptnet-assertions-5.7.0.csv.gz",
    "accd65fe94038584295574ddc26e1500c1919c8c4532bf771811cafd0948af7e",
)
PROVENANCE = Provenance(
    "conceptnet", "ConceptNet 5 (Speer, Chin and Havasi 2017) and its contributors, conceptnet.io", "CC BY-SA 4.0"
)

# Each relation as the verb of a sentence, and its weight in ranking: vague and lexical relations say less.
_RELATIONS = {
    "Antonym": ("is the opposite of", 0.8),
    "AtLocation": ("is found at", 1.0),
    "CapableOf": ("can", 1.0),
    "Causes": ("causes", 1.0),
    "CausesDesire": ("makes you want to", 1.0),
    "CreatedBy": ("is created by", 1.0),
    "DefinedAs": ("is defined as", 0.8),
    "DerivedFrom": ("is derived from", 0.2),
    "Desires": ("wants", 1.0),
    "DistinctFrom": ("is distinct from", 0.6),
    "Entails": ("entails", 0.8),
    "EtymologicallyDerivedFrom": ("has its origin in", 0.1),
    "EtymologicallyRelatedTo": ("shares an origin with", 0.1),
    "FormOf": ("is a form of", 0.2),
    "HasA": ("has", 1.0),
    "HasContext": ("is a term in", 0.3),
    "HasFirstSubevent": ("begins with", 1.0),
    "HasLastSubevent": ("ends with", 1.0),
    "HasPrerequisite": ("requires", 1.0),
    "HasProperty": ("is", 1.0),
    "HasSubevent": ("involves", 1.0),
    "InstanceOf": ("is an instance of", 0.8),
    "IsA": ("is a", 0.8),
    "LocatedNear": ("is near", 1.0),
    "MadeOf": ("is made of", 1.0),
    "MannerOf": ("is a way to", 0.6),
    "MotivatedByGoal": ("is motivated by", 1.0),
    "NotCapableOf": ("cannot", 1.0),
    "NotDesires": ("does not want", 1.0),
    "NotHasProperty": ("is not", 1.0),
    "PartOf": ("is part of", 1.0),
    "ReceivesAction": ("can be", 1.0),
    "RelatedTo": ("is related to", 0.4),
    "SimilarTo": ("is similar to", 0.5),
    "SymbolOf": ("is a symbol of", 0.8),
    "Synonym": ("is a synonym of", 0.5),
    "UsedFor": ("is used for", 1.0),
    "dbpedia/influencedBy": ("is influenced by", 0.5),
    "dbpedia/knownFor": ("is known for", 0.5),
}
_SYMMETRIC = ("Antonym", "DistinctFrom", "EtymologicallyRelatedTo", "LocatedNear", "RelatedTo", "SimilarTo", "Synonym")
_DICTIONARY_ROW = r'"dataset": ?"/d/(?:wiktionary/en|wordnet/)'


def is_dump(path: Path) -> bool:
    try:
        with pa.input_stream(path) as stream:
            return bool(stream.read(7) == b"/a/[/r/")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error}") from None


def local_word_lists() -> list[Path]:
    """The official dump names its dictionary entries itself. For a file that does not, `WHYQA_DATA` may list them."""
    return local_data("phrases/*.txt*") + local_data("nltk_data/corpora/wordnet.zip")


def _listed_phrases(path: Path) -> Iterator[str]:
    if path.suffix == ".zip":
        for part in ("noun", "verb", "adj", "adv"):
            for line in zipfile.Path(path, f"wordnet/index.{part}").read_text(encoding="utf-8").splitlines():
                yield line.partition(" ")[0].replace("_", " ")
    else:
        with pa.input_stream(path) as stream:
            yield from stream.read().decode().splitlines()


def _wording(uri: str) -> tuple[str, float]:
    name = uri.removeprefix("/r/")
    is_property = name.startswith("dbpedia/")
    return _RELATIONS.get(name, ("has the " * is_property + relation_words(name.rpartition("/")[2]), 0.5))


def _terms(uris: pa.Array) -> pa.Array:
    """`/c/en/test_case/n/wikt/en_1` is "test case"."""
    term_and_sense = pc.split_pattern(pc.binary_replace_slice(uris, 0, len("/c/en/"), ""), "/", max_splits=1)
    return pc.replace_substring(term_and_sense.values.take(term_and_sense.offsets[:-1]), "_", " ")


def _english_blocks(path: Path) -> Iterator[pa.RecordBatch]:
    columns = ["relation", "head", "tail", "details"]
    reader = csv.open_csv(
        path,
        csv.ReadOptions(column_names=["uri", *columns], block_size=1 << 22),
        csv.ParseOptions(delimiter="\t", quote_char=False, ignore_empty_lines=False),
        csv.ConvertOptions(include_columns=columns, column_types=dict.fromkeys(columns, pa.binary())),
    )
    rows_read = 0
    with tqdm(desc=f"Reading {path.name}", unit=" rows", unit_scale=True, delay=2) as progress:
        for block in reader:
            is_english = pc.and_(pc.starts_with(block["head"], "/c/en/"), pc.starts_with(block["tail"], "/c/en/"))
            rows = rows_read + 1 + np.flatnonzero(is_english.to_numpy(zero_copy_only=False))
            english = block.filter(is_english).cast(pa.schema(dict.fromkeys(columns, pa.string())))
            yield english.append_column("row", pa.array(rows, pa.int32()))
            rows_read += len(block)
            progress.update(len(block))


def read_conceptnet(path: Path, word_lists: list[Path], keep_rows: bool) -> Triples:
    blocks = []
    listed = [phrase for word_list in word_lists for phrase in _listed_phrases(word_list) if not phrase.isalpha()]
    phrases = [pa.array(listed, pa.string())]
    try:
        for block in _english_blocks(path):
            heads, tails = _terms(block["head"]), _terms(block["tail"])
            in_dictionary = pc.match_substring_regex(block["details"], _DICTIONARY_ROW)
            phrases += [
                terms.filter(pc.and_(in_dictionary, pc.match_substring(terms, " "))) for terms in (heads, tails)
            ]
            relations = block["relation"].dictionary_encode()
            wordings = [_wording(uri) for uri in relations.dictionary.to_pylist()]
            verbs = pa.array([verb for verb, _ in wordings], pa.string()).take(relations.indices)
            weights = pa.array([weight for _, weight in wordings], pa.float32()).take(relations.indices)
            rows = {"row": block["row"]} if keep_rows else {}
            blocks.append(pa.table({"head": heads, "relation": verbs, "tail": tails, "weight": weights, **rows}))
    except (pa.ArrowInvalid, OSError) as error:
        raise InputError(f"{path} is not a whole ConceptNet file of five tab-separated columns: {error}") from None
    symmetric = [_RELATIONS[name][0] for name in _SYMMETRIC]
    return Triples(pa.concat_tables(blocks), phrases=pa.concat_arrays(phrases), symmetric=symmetric)
