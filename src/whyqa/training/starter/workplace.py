"""A workplace's description, and one random filling of its tables."""

import csv
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml
from pydantic import BaseModel, ConfigDict

from ...data.knowledge.triples import relation_words
from .invention import NAME_SORTS, Names, Value, random_value

WORKPLACES = Path(__file__).with_name("workplaces")
QUANTITY_SORTS = ("number", "money", "date", "time")
_BLANK_SHARE, _LEFT_OUT_SHARE, _TRIPLES_SHARE, _RENAMED_SHARE, _ID_SHARE = 0.04, 0.12, 0.2, 0.4, 0.2

Item = str | Value


class Column(BaseModel):
    model_config = ConfigDict(extra="forbid")

    holds: str | list[str]  # a sort of name or value, yesno, a table's name, or the values themselves
    called: list[str] = []
    range: list[float] = []
    several: bool = False


class Table(BaseModel):
    names: str
    columns: dict[str, Column]


class Description(BaseModel):
    tables: dict[str, Table]
    questions: dict[str, str]  # wordings, one to a line, by their kind and path


@cache
def read_description(path: Path) -> Description:
    return Description.model_validate(yaml.safe_load(path.read_text(encoding="utf-8")))


class Step(NamedTuple):
    column: str
    is_backward: bool = False

    @property
    def flipped(self) -> Step:
        return Step(self.column, not self.is_backward)


def reverse(steps: Sequence[Step]) -> list[Step]:
    return [step.flipped for step in steps[::-1]]


class Workplace:
    """It knows every cell, and its files hold only some: a few are blank, and a few columns are left out."""

    def __init__(self, description: Description, names: Names, rng: random.Random) -> None:
        self.description, self.names, self.rng = description, names, rng
        self.columns = {name: column for t in description.tables.values() for name, column in t.columns.items()}
        self.owners = {name: owner for owner, table in description.tables.items() for name in table.columns}
        self._taken: set[str] = set()
        self.rows = {
            name: [self.new_name(table.names) for _ in range(rng.randint(6, 9) if place else rng.randint(16, 26))]
            for place, (name, table) in enumerate(description.tables.items())
        }
        self.left_out = {name for name in self.columns if rng.random() < _LEFT_OUT_SHARE}
        self.headers: dict[str, str] = {}
        for name, column in self.columns.items():
            free = [
                noun for noun in column.called if noun not in map(str.lower, [*self.columns, *self.headers.values()])
            ]
            self.headers[name] = rng.choice(free) if free and rng.random() < _RENAMED_SHARE else name
        self.ends: dict[Step, dict[Item, list[Item]]] = defaultdict(lambda: defaultdict(list))
        self.unused: dict[str, str] = {}  # a value that may be in no row
        self.blanks = {(name, row) for name in self.columns for row in self.rows[self.owners[name]] if self._is_blank()}
        for name in self.columns:
            for row, cell in self._cells(name):
                for item in cell:
                    self.ends[Step(name)][row].append(item)
                    self.ends[Step(name, True)][item].append(row)

    def _is_blank(self) -> bool:
        return self.rng.random() < _BLANK_SHARE

    def new_name(self, sort: str) -> str:
        while (name := self.names.draw(self.rng, sort)).lower() in self._taken:
            pass
        self._taken.add(name.lower())
        return name

    def _cells(self, name: str) -> Iterator[tuple[str, list[Item]]]:
        rng, column, rows = self.rng, self.columns[name], self.rows[self.owners[name]]
        holds, pool = column.holds, list[Item]()
        if isinstance(holds, list):
            self.unused[name], *listed = rng.sample(holds, len(holds))
            pool += listed if len(listed) > 4 and rng.random() < 0.5 else holds
        elif holds in self.rows:
            pool += self.rows[holds]
        elif holds in NAME_SORTS:
            pool += [self.new_name(holds) for _ in range(rng.choice([6, 8, 3 * len(rows)]))]
            # One person may have two roles, and one place two uses.
            alike = [
                item
                for other in self.columns
                if self.columns[other].holds == holds
                for item in self.ends[Step(other, True)]
            ]
            pool += rng.sample(alike, min(len(alike), rng.choice([0, 4])))
        elif holds == "yesno":
            pool += ["Yes", "No"]
        else:
            pool += [random_value(rng, holds, column.range) for _ in range(3 * len(rows))]
        for row in rows:
            others = [item for item in dict.fromkeys(pool) if item != row]
            yield row, rng.sample(others, rng.randint(1, min(4, len(others) - 1)) if column.several else 1)

    def sort_of(self, step: Step) -> str:
        """What it leads to: a sort of name or value, or a column's own list."""
        holds = self.owners[step.column] if step.is_backward else self.columns[step.column].holds
        if isinstance(holds, list):
            return step.column
        return self.description.tables[holds].names if holds in self.rows else holds.replace("money", "number")

    def table_of(self, step: Step) -> str | None:
        holds = self.owners[step.column] if step.is_backward else self.columns[step.column].holds
        return holds if isinstance(holds, str) and holds in self.rows else None

    def starts(self, step: Step) -> list[Item]:
        return [item for item, ends in self.ends[step].items() if ends]

    def follow(self, start: Item, steps: Sequence[Step], only_written: bool = False) -> list[Item]:
        """No path goes back along a cell that it has come by."""
        paths: list[tuple[Item, set[tuple[Step, Item, Item]]]] = [(start, set())]
        for step in steps:
            paths = [
                (end, used | {(step, at, end)})
                for at, used in paths
                for end in self.ends[step].get(at, ())
                if (step.flipped, end, at) not in used
                and (not only_written or self.is_written(step.column, end if step.is_backward else at))
            ]
        return list(dict.fromkeys(end for end, _ in paths))

    def is_written(self, column: str, row: Item) -> bool:
        return column not in self.left_out and (column, row) not in self.blanks

    def relation(self, step: Step) -> tuple[str, bool]:
        """The step as retrieval will name it."""
        return relation_words(self.headers[step.column]), step.is_backward

    def write(self, folder: Path) -> list[Path]:
        files: list[Path] = []
        for name, table in self.description.tables.items():
            styles = {column: self.rng.randrange(30) for column in table.columns if column not in self.left_out}
            cells = {
                row: {
                    self.headers[column]: [
                        item if isinstance(item, str) else item.written(style)
                        for item in self.follow(row, [Step(column)], only_written=True)
                    ]
                    for column, style in styles.items()
                }
                for row in self.rows[name]
            }
            if len(styles) < 3 or self.rng.random() < _TRIPLES_SHARE:
                facts = ([row, header, item] for row, own in cells.items() for header in own for item in own[header])
                lines = [["head", "relation", "tail"], *facts]
            else:
                lines = [[name, *map(self.headers.__getitem__, styles)]]
                lines += [[row, *map("; ".join, own.values())] for row, own in cells.items()]
                if table.names != "code" and self.rng.random() < _ID_SHARE:
                    lines = [[f"R-{100 + at}" if at else f"{name} ID", *line] for at, line in enumerate(lines)]
            if len(lines) > 1:
                files.append(folder / f"{len(files)}.csv")
                with files[-1].open("w", encoding="utf-8", newline="") as file:
                    csv.writer(file).writerows(lines)
        return files
