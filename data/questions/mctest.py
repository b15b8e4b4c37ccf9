"""MCTest's MC500 (Richardson, Burges and Renshaw 2013): short stories, each with four questions."""

from collections.abc import Iterator
from itertools import batched

from ..io.downloads import RemoteFile
from .record import Question, make_question

_FOLDER = "https://raw.githubusercontent.com/mcobzarenco/mctest/3e6896c23d1e4dcac8cfa6d9f5c993fb05be3d1b/data"


def _file(name: str, sha256: str, folder: str = "MCTest") -> RemoteFile:
    return RemoteFile(f"mctest/mc500.{name}", f"{_FOLDER}/{folder}/mc500.{name}", sha256)


_FILES = {
    "train": (
        _file("train.tsv", "9586018203c23e854df19624784fdf6676313eb7531d5f1068723238c7970f49"),
        _file("train.ans", "0abaa1cb98bcc1c12c8c65ff8d0848e8279473fe806f7b7f68cb1aa292265314"),
    ),
    "validation": (
        _file("dev.tsv", "08066a80514e0cd76bd69ed37ae4a01d36656d780c9d98e22e91d8a4fa9d01a6"),
        _file("dev.ans", "fa39fd87bca26b938f1d08c14100ed2dca6b1dd258c16bf5cd706dbcc056c30c"),
    ),
    "test": (
        _file("test.tsv", "8c19f41afe3214b3daf2508b400f42cf818cd6a806d064d8cd10cfc37a76863d"),
        _file("test.ans", "f348cd47681ec2cb03429c2de6448519d4c63f39577fe2ef5f0dfb19692c5908", "MCTestAnswers"),
    ),
}


class _StoryQuestion(Question):
    sentences: str  # that the answer needs: "one" or "multiple"


def _questions(files: tuple[RemoteFile, RemoteFile]) -> Iterator[Question]:
    for line, letters in zip(*(file.fetch().read_text(encoding="utf-8").splitlines() for file in files), strict=True):
        name, _, story, *cells = line.split("\t")
        context = story.replace(r"\newline", "\n").replace(r"\tab", " ")
        asked = zip(batched(cells, 5, strict=True), letters.split(), strict=True)
        for place, ((text, *choices), letter) in enumerate(asked):
            needed, _, question = text.partition(": ")
            fields = {"id": f"{name}.{place}", "context": context, "question": question, "choices": choices}
            yield _StoryQuestion(**make_question(fields | {"label": "ABCD".index(letter)}), sentences=needed)


def mctest_splits() -> dict[str, list[Question]]:
    return {split: list(_questions(files)) for split, files in _FILES.items()}
