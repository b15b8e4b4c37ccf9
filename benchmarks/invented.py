"""Invented worlds, in which only the graph holds the answers. All of it is model-written.

`python benchmarks/invented.py` writes the bundled sample again.
"""

import csv
import random
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Relation:
    name: str
    head: str
    tail: str
    asks_tail: str
    asks_head: str
    reworded: str  # asks for the tail without the relation's words
    as_noun: str  # the tail, as the start of a second hop


def _relations(table: str) -> list[Relation]:
    return [Relation(*(cell.strip() for cell in line.split("|"))) for line in table.strip().split(";")]


SEEN = _relations("""
    was born in | person | town | Where was {} born? | Who was born in {}?
        | What is the birthplace of {}? | the town where {} was born;
    lives in | person | town | Where does {} live? | Who lives in {}?
        | Which town is home to {}? | the town where {} lives;
    works for | person | guild | Which guild does {} work for? | Who works for {}?
        | Who employs {}? | the guild that {} works for;
    owns | person | ship | What does {} own? | Who owns {}?
        | Which ship belongs to {}? | the ship that {} owns;
    teaches | person | person | Whom does {} teach? | Who teaches {}?
        | Who is a pupil of {}? | the person whom {} teaches;
    was founded by | guild | person | Who founded {}? | What was founded by {}?
        | Who started {}? | the person who founded {};
    is based in | guild | town | Where is {} based? | What is based in {}?
        | Where are the headquarters of {}? | the town where {} is based;
    was built in | ship | town | Where was {} built? | What was built in {}?
        | Where was {} constructed? | the town where {} was built;
    sails to | ship | town | Where does {} sail to? | What sails to {}?
        | Which port is the destination of {}? | the town that {} sails to;
    is ruled by | town | person | Who rules {}? | What is ruled by {}?
        | Who governs {}? | the person who rules {}
""")
UNSEEN = _relations("""
    studied at | person | guild | Where did {} study? | Who studied at {}? | | the place where {} studied;
    painted | person | ship | What did {} paint? | Who painted {}? | | the ship that {} painted;
    died in | person | town | Where did {} die? | Who died in {}? | | the town where {} died;
    fears | person | person | Whom does {} fear? | Who fears {}? | | the person whom {} fears;
    sells to | guild | town | Where does {} sell to? | What sells to {}? | | the town that {} sells to;
    is insured by | ship | guild | Who insures {}? | What is insured by {}? | | the guild that insures {};
    sank near | ship | town | Where did {} sink? | What sank near {}? | | the town where {} sank;
    is guarded by | town | guild | Who guards {}? | What is guarded by {}? | | the guild that guards {}
""")
_SHARES = {"person": 0.4, "town": 0.2, "guild": 0.2, "ship": 0.2}


class World:
    """Names are random syllables and say nothing of their kind. A fact's row is its line in `write_facts`' file."""

    def __init__(self, seed: int, size: int = 200, relations: list[Relation] = SEEN) -> None:
        self.rng = rng = random.Random(seed)
        names: dict[str, None] = {}
        while len(names) < size:
            syllables = (rng.choice("bdfgklmnprtvz") + rng.choice("aeiou") for _ in range(3))
            names["".join(syllables).capitalize() + rng.choice("klmnrx")] = None
        remaining = iter(names)
        self.entities = {kind: [next(remaining) for _ in range(int(size * share))] for kind, share in _SHARES.items()}
        self.facts: list[tuple[str, Relation, str]] = []
        self.near: dict[str, list[str]] = defaultdict(list)
        for relation in relations:
            for head in self.entities[relation.head]:
                # Two entities share at most one fact, so exactly one row answers a question.
                tail = rng.choice([e for e in self.entities[relation.tail] if e != head and e not in self.near[head]])
                self.facts.append((head, relation, tail))
                self.near[head].append(tail)
                self.near[tail].append(head)

    def _question(self, text: str, answer: str, right: set[str], pools: list[list[str]], rows: list[int]) -> dict:
        choices = [answer]
        for pool in pools:
            choices += self.rng.sample(
                left := [e for e in pool if e not in right and e not in choices], min(1, len(left))
            )
        self.rng.shuffle(choices)
        return {"question": text, "choices": choices, "label": choices.index(answer), "rows": rows}

    def one_hop(self, place: int, reworded: bool = False) -> dict:
        """One wrong choice is a neighbour of the question's entity by another relation, or in the other direction."""
        head, relation, tail = self.facts[place]
        if reworded or self.rng.random() < 0.7:
            text, start, answer, kind = relation.reworded if reworded else relation.asks_tail, head, tail, relation.tail
            right = {tail}
        else:
            text, start, answer, kind = relation.asks_head, tail, head, relation.head
            right = {h for h, r, t in self.facts if (r, t) == (relation, tail)}
        pools = [self.near[start], self.entities[kind], self.entities[kind]]
        return self._question(text.format(start), answer, right | {start}, pools, [place + 2])

    def two_hops(self, place: int) -> dict:
        """Wrong choices are a neighbour of the middle entity, a neighbour of the first, and one of the right kind."""
        head, first, middle = self.facts[place]
        onward = [(row, fact) for row, fact in enumerate(self.facts, start=2) if fact[0] == middle]
        row, (_, second, tail) = self.rng.choice(onward)
        text = second.asks_tail.format(first.as_noun.format(head))
        pools = [self.near[middle], self.near[head], self.entities[second.tail]]
        return self._question(text, tail, {head, tail}, pools, [place + 2, row])

    def questions(self, count: int, two_hop_share: float = 0.0, reworded: bool = False) -> list[dict]:
        """Each is made from a different fact."""
        return [
            self.two_hops(place) if self.rng.random() < two_hop_share else self.one_hop(place, reworded)
            for place in self.rng.sample(range(len(self.facts)), count)
        ]

    def write_facts(self, path: Path) -> Path:
        rows = [(h, r.name, t) for h, r, t in self.facts]
        return _write(path, [("head", "relation", "tail"), *rows])


def _write(path: Path, rows: list) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)
    return path


def write_quiz(path: Path, questions: list[dict]) -> Path:
    rows = [[q["question"], *q["choices"], *[""] * (4 - len(q["choices"])), "ABCD"[q["label"]]] for q in questions]
    return _write(path, [("question", "A", "B", "C", "D", "answer"), *rows])
