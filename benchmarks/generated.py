"""Large inputs for timing: a file shaped like ConceptNet's dump, and a user's facts and quiz of any size."""

import gzip
from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

_SYLLABLES = pa.array([consonant + vowel for consonant in "bdfgklmnprtvz" for vowel in "aeiou"])
_RELATIONS = pa.array("RelatedTo FormOf DerivedFrom HasContext IsA Synonym UsedFor AtLocation CapableOf PartOf".split())
_VERBS = pa.array(["works for", "owns", "was born in", "teaches", "sails to", "is ruled by", "lives in", "is based in"])
_DETAILS = (
    '{"dataset": "/d/wiktionary/%s", "license": "cc:by-sa/4.0", "sources": [{"contributor": '
    '"/s/resource/wiktionary/en", "process": "/s/process/wikiparsec/2"}], "weight": 1.0}'
)
_DUMP_BLOCKS = 34  # of a million rows


def _join(*parts):
    return pc.binary_join_element_wise(*parts, "")


@cache
def _names(count, space):
    """Distinct names, a third of them of two words."""
    numbers = np.arange(count)
    first, second, third, fourth = (_SYLLABLES.take(numbers // 65**place % 65) for place in range(4))
    return _join(first, second, pa.array([space, "", ""]).take(numbers % 3), third, fourth)


def _ends(rng, names, count):
    """Heads and tails. The cube makes hubs of the first names."""
    return names.take(rng.integers(len(names), size=count)), names.take(
        (rng.random(count) ** 3 * len(names)).astype(int)
    )


def _dump_rows(rng, language, count):
    head, tail = (_join(f"/c/{language}/", term, "/n") for term in _ends(rng, _names(1_200_000, "_"), count))
    relation = _join("/r/", _RELATIONS.take(rng.integers(len(_RELATIONS), size=count)))
    uri = _join("/a/[", relation, "/,", head, "/,", tail, "/]")
    rows = pc.binary_join_element_wise(uri, relation, head, tail, _DETAILS % language + "\n", "\t")
    return gzip.compress("".join(rows.sort().to_pylist()).encode(), compresslevel=3)


def write_dump(path):
    """34 million rows, a tenth English. The other rows repeat, as an importer only skips them."""
    rng = np.random.default_rng(0)
    foreign = _dump_rows(rng, "fr", 900_000)
    with open(path, "wb") as file:
        for _ in range(_DUMP_BLOCKS):
            file.write(foreign + _dump_rows(rng, "en", 100_000))


def write_facts_and_quiz(folder, num_facts, num_questions):
    rng = np.random.default_rng(0)
    names = _names(max(20, num_facts // 4), " ")
    head, tail = _ends(rng, names, num_facts)
    verb = _VERBS.take(rng.integers(len(_VERBS), size=num_facts))
    plain = csv.WriteOptions(quoting_style="none")
    csv.write_csv(pa.table({"head": head, "relation": verb, "tail": tail}), folder / "facts.csv", plain)
    quiz = {"question": _join(head[:num_questions], " ", verb[:num_questions], " what?"), "A": tail[:num_questions]}
    right = pc.index_in(quiz["A"], names).to_numpy()
    quiz |= {letter: names.take((right + step) % len(names)) for step, letter in enumerate("BCD", start=1)}
    csv.write_csv(pa.table({**quiz, "answer": ["A"] * num_questions}), folder / "quiz.csv", plain)
