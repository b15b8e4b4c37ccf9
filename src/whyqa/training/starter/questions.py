"""Turns a wording into a lesson about one filling of a workplace: the names, the choices and the right reading."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from ...data.retrieval.reading import Ask, Gives, Role
from .invention import NAME_SORTS, Value, garbled
from .lesson import Lesson, Meaning
from .wordings import Wording, framed_wording, frames, kinship_wording, nested, own_wordings
from .workplace import Item, Step, Workplace, reverse

_LIMITS = {"over": Ask.ABOVE, "under": Ask.BELOW, "at-least": Ask.AT_LEAST, "at-most": Ask.AT_MOST}
_PASSING = {Ask.ABOVE: (1,), Ask.BELOW: (-1,), Ask.AT_LEAST: (0, 1), Ask.AT_MOST: (-1, 0)}


class _NoQuestionError(Exception):
    """These rows cannot give the question."""


def _passes(value: Item, ask: Ask, limit: Value) -> bool:
    assert isinstance(value, Value)
    return (value > limit) - (value < limit) in _PASSING[ask]


class _Maker:
    def __init__(self, place: Workplace, wording: Wording, rng: random.Random) -> None:
        self.place, self.rng = place, rng
        self.kind, self.steps, self.text, self.value = wording
        self.size = rng.choice([3, 4, 4, 4, 4, 5, 6])
        self.written: dict[str, str] = {}
        self.is_told = place.left_out.isdisjoint(step.column for step in self.steps)

    def _some(self, items: Sequence[Item], count: int) -> list[Item]:
        if len(distinct := list(dict.fromkeys(items))) < count:
            raise _NoQuestionError
        return self.rng.sample(distinct, count)

    def _shown(self, item: Item) -> str:
        return item if isinstance(item, str) else item.written(self.rng.randrange(30))

    def _name(self, placeholder: str, item: Item) -> None:
        is_garbled = isinstance(item, str) and self.rng.random() < 0.1
        self.written[placeholder] = garbled(self.rng, str(item)) if is_garbled else self._shown(item)

    def _start(self, least_ends: int = 1) -> tuple[Item, list[Item]]:
        """A start and its ends. Now and then it is a stranger, or known only in another role, and nothing tells."""
        place, starts = self.place, self.place.starts(self.steps[0])
        for start in self.rng.sample(starts, len(starts)):
            if len(ends := place.follow(start, self.steps)) >= least_ends:
                break
        else:
            raise _NoQuestionError
        if self.is_told and ends != place.follow(start, self.steps, only_written=True):
            if place.follow(start, self.steps, only_written=True) or self.kind != "ask":
                raise _NoQuestionError
            self.is_told = False
        self._name("x", start)
        sort, draw = place.sort_of(self.steps[0].flipped), self.rng.random()
        rivals = [step for step in place.ends if step != self.steps[0] and place.sort_of(step.flipped) == sort]
        if draw < 0.04 and sort in NAME_SORTS:
            self.written["x"], self.is_told = place.new_name(sort), False
        elif draw < 0.1 and self.kind == "ask" and rivals and self.steps[0].is_backward:
            [start] = self._some([item for item in place.starts(self.rng.choice(rivals)) if item not in starts], 1)
            self._name("x", start)
            self.is_told = False
        return start, ends

    def _wrong(self, start: Item, right: Sequence[Item], count: int) -> list[Item]:
        """Things of the same sort that lie near the start by other chains, and then others from the same column."""
        place, last = self.place, self.steps[-1]
        near, ring, sort = [], [start], place.sort_of(last)
        for _ in range(max(len(self.steps), self.rng.randint(1, 2))):
            moves = [(step, end) for at in ring for step, ends in place.ends.items() for end in ends.get(at, ())]
            alike = [end for step, end in moves if place.sort_of(step) == sort or self.rng.random() < 0.03]
            near += self.rng.sample(alike, min(len(alike), self.rng.choice([0, 1, 2, 3])))
            ring = [end for _, end in self.rng.sample(moves, min(len(moves), 12)) if isinstance(end, str)]
        column = self._some(place.starts(last.flipped), min(12, len(place.starts(last.flipped))))
        strangers = [place.new_name(sort)] if sort in NAME_SORTS and self.rng.random() < 0.1 else []
        amounts = {item.amount for item in right if isinstance(item, Value)}
        wrong = [
            item
            for item in dict.fromkeys([*near, *strangers, *column])
            if item not in (*right, "Yes", "No") and getattr(item, "amount", None) not in amounts
        ]
        if len(wrong) < min(count, 2):
            raise _NoQuestionError
        return wrong[:count]

    def _meaning(self, ask: Ask, steps: Sequence[Step], gives: Gives = Gives.THING) -> Meaning:
        is_negated = self.kind in ("not", "check-not", "lacks", "is-not-a")
        names = tuple(self.written.values())
        return Meaning(ask, tuple(map(self.place.relation, steps)), names, gives, is_negated, self.value)

    def _lesson(self, right: Sequence[Item], wrong: Sequence[Item], meaning: Meaning, **roles: Role) -> Lesson:
        text = self.text
        for placeholder, name in self.written.items():
            text = text.replace(f"{{{placeholder}}}", name)
        marked = [(self._shown(item), place < len(right)) for place, item in enumerate([*right, *wrong])]
        self.rng.shuffle(marked)
        marked.sort(key=lambda pair: roles.get(pair[0], 0) & (Role.ALL | Role.NONE))
        is_right = [place for place, (_, is_right) in enumerate(marked) if is_right and self.is_told]
        return Lesson(text, [choice for choice, _ in marked], is_right, meaning if self.is_told else None, roles)

    def _which(self, right: Sequence[Item], wrong: Sequence[Item], meaning: Meaning) -> Lesson:
        """With one right choice; or with several, so that only the words can tell a "not"; or with an all or a none."""
        rng, draw = self.rng, self.rng.random()
        every, none, other = (rng.choice(frames()[name][: rng.choice([1, 99])]) for name in ("all", "none", "other"))
        roles = {every: Role.ALL, none: Role.NONE}
        right, wrong = self._some(right, len(set(right))), list(wrong)
        if len(right) > 2 and draw < 0.25:
            return self._lesson([every], [*right[:3], *[none] * (draw < 0.06)], meaning, **roles)
        if len(right) > 2 and draw < 0.45:
            return self._lesson(right[:3], wrong[:1], meaning)
        if draw > 0.93 and meaning.ask != Ask.DESCRIBED:
            return self._lesson([none], [*wrong[:3], *[every] * (draw > 0.985)], meaning, **roles)
        if draw > 0.78:
            return self._lesson(right[:1], [*wrong[:2], rng.choice([every, none, none, other])], meaning, **roles)
        return self._lesson(right[:1], wrong[: self.size - 1], meaning)

    def _whether(self, is_true: bool, meaning: Meaning) -> Lesson:
        yes, no = map(str.strip, self.rng.choice(frames()["yes-no"][: self.rng.choice([2, 2, 99])]).split("|"))
        right, wrong = (yes, no) if is_true != meaning.is_negated else (no, yes)
        others = [self.rng.choice(frames()["other"])] * (self.rng.random() < 0.08)
        return self._lesson(
            [right], [wrong, *others], meaning._replace(gives=Gives.TRUTH), **{yes: Role.YES, no: Role.NO}
        )

    def _split_rows(self, passes: Callable[[Item], bool]) -> tuple[list[Item], list[Item]]:
        """The starts whose written ends do, and do not, pass a test."""
        starts = self.place.starts(self.steps[0])
        ends = {start: self.place.follow(start, self.steps, only_written=self.is_told) for start in starts}
        passed = [start for start in starts if any(map(passes, ends[start]))]
        failed = [start for start in starts if ends[start] and start not in passed]
        return passed, self._some(failed, len(failed))

    def ask(self) -> Lesson:
        if self.place.sort_of(self.steps[-1]) == "yesno":
            return self.check()
        start, ends = self._start(3 if self.kind == "not" else 1)
        meaning = self._meaning(Ask.EQUAL if isinstance(start, Value) else Ask.NAME, reverse(self.steps))
        wrong = self._wrong(start, ends, self.size - 1)
        if self.kind == "not":
            return self._lesson(wrong[:1], self._some(ends, self.rng.choice([2, 3, 3, 3])), meaning)
        return self._which(ends, wrong, meaning)

    def unknown(self) -> Lesson:
        self.is_told = False
        if "{x}" in self.text:
            return self.ask()
        rows = self._some(self.place.starts(self.steps[-1].flipped), 4)
        return self._lesson([], rows, self._meaning(Ask.ANY, self.steps))

    def check(self) -> Lesson:
        start, ends = self._start()
        if "{y}" not in self.text:
            if self.value and self.value not in self.place.starts(self.steps[-1].flipped):
                return self._whether(False, self._meaning(Ask.UNKNOWN, self.steps)._replace(value=""))
            if self.value and self.rng.random() < 0.5:
                [start] = self._some(self._split_rows(lambda end: end == self.value)[0], 1)
                self._name("x", start)
                ends = [self.value]
            return self._whether(
                (self.value or "Yes") in ends, self._meaning(Ask.DESCRIBED if self.value else Ask.TRUE, self.steps)
            )
        is_true = self.rng.random() < 0.5
        end = self.rng.choice(ends if is_true else self._wrong(start, ends, 3))
        place, last = self.place, self.steps[-1]
        if self.kind == "check" and len(self.steps) == 1 and not last.is_backward and self.rng.random() < 0.25:
            sort = place.sort_of(last)
            stranger = place.new_name(sort) if sort in NAME_SORTS and not is_true else place.unused.get(last.column)
            if stranger and stranger not in place.starts(last.flipped):
                self.written["y"] = stranger
                return self._whether(False, self._meaning(Ask.UNKNOWN, self.steps))
        self._name("y", end)
        if isinstance(end, Value) and end.sort == "date" and self.rng.random() < 0.2 and is_true:
            self.written["y"] = end.written(0)[:4]
        is_turned = not isinstance(end, Value) and self.text.index("{y}") < self.text.index("{x}")
        ask = Ask.EQUAL if isinstance(end, Value) else Ask.NAME
        return self._whether(is_true, self._meaning(ask, reverse(self.steps) if is_turned else self.steps))

    def has(self) -> Lesson:
        passed, failed = self._split_rows(lambda end: end == (self.value or "Yes"))
        meaning = self._meaning(Ask.DESCRIBED if self.value else Ask.TRUE, self.steps)
        if self.kind == "lacks":
            return self._lesson(self._some(failed, 1), self._some(passed, 3), meaning)
        return self._which(self._some(passed, max(1, min(3, len(passed)))), failed, meaning)

    def is_a(self) -> Lesson:
        place, step = self.place, self.steps[0]
        values = [item for item in place.starts(step.flipped) if place.follow(item, [step.flipped], self.is_told)]
        alike = [
            item
            for other in list(place.ends)
            if place.sort_of(other) == place.sort_of(step)
            for item in place.starts(other.flipped)
        ]
        others, meaning = [item for item in alike if item not in values], self._meaning(Ask.ANY, [step.flipped])
        if self.kind == "is-not-a":
            return self._lesson(self._some(others, 1), self._some(values, 3), meaning)
        return self._lesson(self._some(values, 1), self._some(others, 3), meaning)

    def _values(self) -> dict[Item, Value]:
        ends = {row: self.place.follow(row, self.steps, self.is_told) for row in self.place.starts(self.steps[0])}
        return {row: own[0] for row, own in ends.items() if len(own) == 1 and isinstance(own[0], Value)}

    def most(self) -> Lesson:
        values, ask = self._values(), Ask.MOST if self.kind in ("most", "top-value") else Ask.LEAST
        if self.kind.endswith("-value"):
            if not values:
                raise _NoQuestionError
            best, *others = sorted(set(values.values()), reverse=ask == Ask.MOST)
            return self._lesson([best], self._some(others, 3), self._meaning(ask, self.steps, Gives.VALUE))
        rows = sorted(self._some(list(values), 4), key=values.__getitem__, reverse=ask == Ask.MOST)
        if values[rows[0]] == values[rows[1]]:
            raise _NoQuestionError
        text = self.text
        if self.rng.random() < 0.15 and (shared := self._shared_value(rows)):
            self.text = self.rng.choice([f"Among the {shared} ones: {text}", f"{text} ({shared} only)"])
        return self._lesson(rows[:1], rows[1:], self._meaning(ask, self.steps))

    def _shared_value(self, rows: Sequence[Item]) -> Item | None:
        """A name that a question might add without changing its answer."""
        own = [end for step, ends in self.place.ends.items() for end in ends.get(rows[0], ()) if not step.is_backward]
        return next((end for end in self._some(own, len(set(own))) if isinstance(end, str) and len(end) > 3), None)

    def _limit(self) -> tuple[Ask, Value]:
        ask = _LIMITS[self.kind.removeprefix("check-").removeprefix("count-")]
        [limit] = self._some(list(self._values().values()), 1)
        assert isinstance(limit, Value)
        if limit.sort != "time" and self.rng.random() < 0.7:
            limit = limit._replace(
                amount=int(float(f"{limit.amount:.2g}")) if limit.sort != "date" else limit.amount - 9
            )
        self._name("n", limit)
        return ask, limit

    def over(self) -> Lesson:
        ask, limit = self._limit()
        if self.kind.startswith("check"):
            _, ends = self._start()
            return self._whether(_passes(ends[0], ask, limit), self._meaning(ask, self.steps))
        passed, failed = self._split_rows(lambda end: _passes(end, ask, limit))
        if self.kind.startswith("count"):
            return self._counted(len(passed), self._meaning(ask, self.steps, Gives.COUNT))
        return self._which(
            self._some(passed, max(1, min(3, len(passed)))), self._some(failed, 3), self._meaning(ask, self.steps)
        )

    def check_more(self) -> Lesson:
        values = self._values()
        first, second = self._some(list(values), 2)
        self._name("x", first)
        self._name("y", second)
        is_more, is_turned = self.kind == "check-more", self.text.index("{y}") < self.text.index("{x}")
        is_true = _passes(values[first], Ask.ABOVE if is_more else Ask.BELOW, values[second])
        return self._whether(is_true, self._meaning(Ask.ABOVE if is_more != is_turned else Ask.BELOW, self.steps))

    def _counted(self, count: int, meaning: Meaning) -> Lesson:
        others = [Value("number", other) for other in range(max(1, count - 4), count + 6) if other != count]
        return self._lesson([Value("number", count)], self._some(others, 3), meaning)

    def count(self) -> Lesson:
        if self.kind == "count-flag":
            count = len(self._split_rows(lambda end: end == "Yes")[0])
            return self._counted(count, self._meaning(Ask.TRUE, self.steps, Gives.COUNT))
        count = len(self._start()[1])
        return self._counted(count, self._meaning(Ask.NAME, reverse(self.steps), Gives.COUNT))


_MAKERS = {
    kind: make
    for make, kinds in {
        _Maker.ask: "ask not",
        _Maker.unknown: "unknown",
        _Maker.check: "check check-not",
        _Maker.has: "has lacks",
        _Maker.is_a: "is-a is-not-a",
        _Maker.most: "most least top-value bottom-value",
        _Maker.over: "over under at-least at-most check-over check-under count-over count-under",
        _Maker.check_more: "check-more check-less",
        _Maker.count: "count count-flag",
    }.items()
    for kind in kinds.split()
}


def _as_typed(text: str, place: Workplace, rng: random.Random) -> str:
    draw, text = rng.random(), text[0].upper() + text[1:]
    if draw < 0.1:
        text = f"{rng.choice(frames()['lead-in'])} {text}"
    elif draw < 0.17:
        other = rng.choice([row for row in chain(*place.rows.values()) if row not in text])
        text = f"{rng.choice(frames()['lead-in-with-name']).replace('{z}', other)} {text}"
    elif draw < 0.2:
        text = f"{text} {rng.choice(frames()['sign-off'])}"
    text = text.lower() if rng.random() < 0.2 else text
    return text.rstrip("?.") if rng.random() < 0.1 else text


def workplace_lessons(place: Workplace, count: int, rng: random.Random) -> Iterator[Lesson]:
    """At most `count`: a wording that these rows cannot fill gives none."""
    own = own_wordings(place)
    for _ in range(count):
        wording = framed_wording(place, rng) if rng.random() < 0.3 else rng.choice(own)
        if rng.random() < 0.45 and (related := kinship_wording(place, rng)):
            wording = related
        elif wording.kind in ("ask", "check", "unknown") and "{x}" in wording.text and rng.random() < 0.15:
            wording = nested(place, wording, rng, rng.choice([1, 1, 2]))
        try:
            lesson = _MAKERS[wording.kind](_Maker(place, wording, rng))
        except _NoQuestionError:
            continue
        if len(set(lesson.choices)) == len(lesson.choices) > 1:
            yield lesson._replace(question=_as_typed(lesson.question, place, rng))
