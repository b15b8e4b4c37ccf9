"""The starter's training and dev rows. Each sitting is one graph, and the lessons that are asked over it."""

import csv
import logging
import random
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import datasets

from ...data.features.builder import count_workers
from ...data.features.columns import prepared_schema
from ...data.features.readings import READING_COLUMNS
from ...data.io.cells import Row
from ...data.io.errors import InputError
from ...data.io.files import cache_dir, hash_file, hash_values
from ...data.knowledge.sources import IMPORTER_VERSION, build_index
from ...data.questions.simplequestions import simple_facts
from ...data.retrieval.retriever import RETRIEVAL_VERSION, Retriever
from .invention import Names
from .lesson import Lesson, training_row
from .questions import workplace_lessons
from .simple import known_names, simple_lessons
from .workplace import WORKPLACES, Workplace, read_description

logger = logging.getLogger(__name__)
_PER_WORKPLACE, _PER_SIMPLE_PART = 100, 2_000
_SIMPLE_SHARE = 0.15
_HELD_OUT_EVERY = 16
_RUN = 16
_KINSHIP_WEIGHT = 3  # for workplaces whose first table refers to itself in several ways


class Sitting(NamedTuple):
    source: str  # a workplace's name, or a split of SimpleQuestions
    seed: int
    size: int


@cache
def _names() -> Names:
    return known_names(simple_facts("train"))


def workplace_names(held_out: bool) -> list[str]:
    names = sorted(path.stem for path in WORKPLACES.glob("*.yaml"))
    return [name for place, name in enumerate(names) if (place % _HELD_OUT_EVERY == 0) == held_out]


def hold_sitting(sitting: Sitting, folder: Path) -> tuple[Retriever, list[Lesson]]:
    rng = random.Random(f"{sitting.source} {sitting.seed}")
    if sitting.source in ("train", "validation"):
        lessons, triples = simple_lessons(simple_facts(sitting.source), rng)
        lessons, files = rng.sample(lessons, min(sitting.size, len(lessons))), [folder / "facts.csv"]
        with files[0].open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("head", "relation", "tail"), *triples])
    else:
        place = Workplace(read_description(WORKPLACES / f"{sitting.source}.yaml"), _names(), rng)
        files, lessons = place.write(folder), list(workplace_lessons(place, sitting.size, rng))
    return Retriever([build_index(file, file.with_suffix("")) for file in files]), lessons


def _rows(sittings: Sequence[Sitting]) -> Iterator[Row]:
    for sitting in sittings:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            try:
                retriever, lessons = hold_sitting(sitting, Path(folder))
            except InputError as error:  # random cells can make a table that reads in two ways
                logger.warning("Left out one filling of %s: %s", sitting.source, error)
                continue
            found = retriever.search([lesson._asdict() for lesson in lessons])
            yield from ({**row, "num_sources": 1} for row in map(training_row, lessons, found, strict=True) if row)


def _weight(name: str) -> int:
    table, described = next(iter(read_description(WORKPLACES / f"{name}.yaml").tables.items()))
    return _KINSHIP_WEIGHT if sum(column.holds == table for column in described.columns.values()) > 2 else 1


def plan_sittings(count: int, held_out: bool, seed: int) -> list[Sitting]:
    """For about `count` lessons."""
    rng, simple = random.Random(seed), round(count * _SIMPLE_SHARE)
    names = [name for name in workplace_names(held_out) for _ in range(_weight(name))]
    rng.shuffle(names)
    sittings = [
        Sitting(names[place % len(names)], rng.getrandbits(32), _PER_WORKPLACE)
        for place in range(-((simple - count) // _PER_WORKPLACE))
    ]
    sittings += [
        Sitting("validation" if held_out else "train", rng.getrandbits(32), min(_PER_SIMPLE_PART, simple - start))
        for start in range(0, simple, _PER_SIMPLE_PART)
    ]
    return rng.sample(sittings, len(sittings))


def lesson_rows(sittings: list[Sitting], num_proc: int | None) -> datasets.Dataset:
    """Cached by the sittings and by all that makes them."""
    made_by = [hash_file(path) for path in sorted(WORKPLACES.parent.rglob("*")) if path.suffix in (".py", ".yaml")]
    workers = min(count_workers(sum(sitting.size for sitting in sittings), num_proc), len(sittings))
    return datasets.Dataset.from_generator(
        _rows,
        datasets.Features.from_arrow_schema(prepared_schema(set(READING_COLUMNS))),
        cache_dir=str(cache_dir() / "lessons"),
        gen_kwargs={"sittings": sittings},
        num_proc=workers if workers > 1 else None,
        fingerprint=hash_values(IMPORTER_VERSION, RETRIEVAL_VERSION, made_by, sittings),
    )


def in_runs(rows: datasets.Dataset, seed: int) -> datasets.Dataset:
    """Shuffled in short runs. Neighbours share their columns' names, and a batch encodes each name once."""
    starts = list(range(0, len(rows), _RUN))
    random.Random(seed).shuffle(starts)
    return rows.select([place for start in starts for place in range(start, min(start + _RUN, len(rows)))])
