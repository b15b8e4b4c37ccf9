"""SimpleQuestions (Bordes et al. 2015) as mapped to Wikidata (Diefenbach et al. 2017): people's questions on facts."""

import csv
from collections import Counter, defaultdict
from typing import NamedTuple

from ..io.cells import one_line
from ..io.downloads import RemoteFile
from ..io.errors import InputError

_IDS = "https://raw.githubusercontent.com/askplatypus/wikidata-simplequestions/df69267f1db4f85a71325e7e8c06e192bcaf0b0e"
_NAMES = "https://raw.githubusercontent.com/amy-hyunji/wiki_samplequestion/c038bc243935a295eb8a83b07d7f317eb18cd430"


def _files(part: str, ids_sha256: str, names_sha256: str) -> tuple[RemoteFile, RemoteFile]:
    ids, names = f"annotated_wd_data_{part}_answerable.txt", f"n_annotated_wd_data_{part}_answerable.csv"
    return (
        RemoteFile(f"simplequestions/{ids}", f"{_IDS}/{ids}", ids_sha256),
        RemoteFile(f"simplequestions/{names}", f"{_NAMES}/{names}", names_sha256),
    )


FILES = {
    "train": _files(
        "train",
        "25c5994c4e3a4dad39bacf3c457b3ff4cf7b199630eb78045a0b478e4fda145b",
        "1afec34ec019944def72bd87e95d9c851c40cdc964949f44ef0c26389f3808b7",
    ),
    "validation": _files(
        "valid",
        "1dffa967f15f2cb73ba7a50d3545f9585ef76b8722322e569cf54c9f9a1a9a48",
        "0875434aa1e7a7ad235570f24751a78ddc32f4337dc6e3a20632d3cb2cf9d73c",
    ),
    "test": _files(
        "test",
        "ed7e6ae299fa5cc170cc7b96411af6b66e2fbbfff068babee336474b7ce36666",
        "775f4d5cded059d6dc41311b25e063ebe1661edcd12a4fa8e99014d5c619dc80",
    ),
}


class SimpleFact(NamedTuple):
    question: str
    topic: str  # what the question names
    relation: str
    answer: str
    is_backward: bool

    @property
    def triple(self) -> tuple[str, str, str]:
        head, tail = (self.answer, self.topic) if self.is_backward else (self.topic, self.answer)
        return head, self.relation, tail


def simple_facts(split: str) -> list[SimpleFact]:
    """The facts of `train`, `validation` or `test`, less the few whose ends share a name or whose direction is lost."""
    if split not in FILES:
        raise InputError(f"There is no split {split!r}. Expected one of {', '.join(FILES)}.")
    ids, names = (file.fetch() for file in FILES[split])
    # Only the ids tell the direction (P19 forward, R19 backward), and only the question's text joins the two files.
    properties: dict[str, set[str]] = defaultdict(set)
    with ids.open(encoding="utf-8") as lines:
        for _, asked, _, question in (line.split("\t") for line in lines if line.strip()):
            properties[one_line(question)].add(asked)
    with names.open(encoding="utf-8", newline="") as file:
        rows = [[one_line(row[key]) for key in ("q", "e1", "p", "e2")] for row in csv.DictReader(file)]
    numbers: dict[str, Counter[str]] = defaultdict(Counter)
    for question, _, relation, _ in rows:
        numbers[relation].update(asked[1:] for asked in sorted(properties[question]))
    facts = []
    for question, topic, relation, answer in rows:
        directions = {asked[0] for asked in properties[question] if asked[1:] == numbers[relation].most_common(1)[0][0]}
        if len(directions) == 1 and topic.casefold() != answer.casefold():
            facts.append(SimpleFact(question, topic, relation, answer, directions == {"R"}))
    return facts
