"""Every reading of a question, each listed under the choice that it would make right."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from ..knowledge.quantities import find_quantities, read_quantities, read_truth
from ..knowledge.spelling import SPELLINGS
from ..knowledge.values import normal_text
from .chains import Path, Walker
from .joined import Step
from .names import Name, NameFinder
from .reading import Ask, Gives, Reading, Role, Verdict, Vote
from .totals import totals
from .verdicts import Amount, Tested, Tester, Thing, order_of

MAX_ASKED = 600  # characters, from the end of the context and question
_MAX_NAMES, _MAX_AMOUNTS = 8, 3
_NEGATABLE = (Ask.NAME, Ask.DESCRIBED, Ask.TRUE, Ask.ANY, Ask.EQUAL)
_EITHER = re.compile(r"\b(\w+)(?: or |/)(\w+)\b[?:.,]?(?: [-–—])? ?")
_SPECIAL = Role.ALL | Role.NONE


class _Choice(NamedTuple):
    text: str
    thing: Thing
    names: list[Name]
    is_plain: bool  # wholly names or a value, so it cannot be a yes, a no, an "all" or a "none"
    is_sure: bool


def _joined(verdicts: Sequence[Verdict]) -> tuple[Path, ...]:
    return tuple(dict.fromkeys(path for verdict in verdicts for path in verdict.paths))


def _without_listed_truths(text: str) -> str:
    """The likes of "true or false:" only lists the choices, and its second word would read as a denial."""
    for listed in reversed(list(_EITHER.finditer(text))):
        if {read_truth(listed[1]), read_truth(listed[2])} == {True, False}:
            text = (text[: listed.start()].rstrip(" -–—,") + " " + text[listed.end() :]).strip() or text
    return text


class Ballot:
    """One question's votes. They are worked out when first needed."""

    def __init__(self, walker: Walker, finder: NameFinder, text: str, choices: Sequence[str], most: int) -> None:
        self.walker, self.finder, self.choice_texts, self.most = walker, finder, choices, most
        text = _without_listed_truths(" ".join(normal_text(text).split()))
        self.text = text if len(text) <= MAX_ASKED else text[-MAX_ASKED:].split(" ", 1)[-1]

    @cached_property
    def _amounts(self) -> list[Amount]:
        return [Amount(Name(start, end, ()), own) for start, end, own in find_quantities(self.text)][-_MAX_AMOUNTS:]

    def _are_things(self, name: Name) -> bool:
        return not all(map(self.walker.graphs.is_value, name.nodes))

    @cached_property
    def _names(self) -> list[Name]:
        found = list(filter(self._are_things, self.finder.find(self.text, self.walker.fans)))
        return sorted(sorted(found, key=lambda name: (name.start - name.end) * name.share)[:_MAX_NAMES])

    def _choice(self, written: str) -> _Choice:
        text = normal_text(written)
        quantities = read_quantities(text)
        names = [] if read_truth(text) is not None else self.finder.find(text, self.walker.fans, is_choice=True)
        share = self.finder.share(text, names)
        is_sure = share == 1 and not any(name.typos for name in names)
        if quantities and not (is_sure and len(names) == 1 and names[0].is_exact):
            names = []
        elif not is_sure and not quantities and len(inside := find_quantities(text)) == 1:
            return _Choice(written, Thing((), inside[0][2]), [], False, False)
        elif len(names) > 1 and not is_sure:
            names = [max(names, key=lambda name: name.end - name.start)]
        is_plain = bool(quantities) or (is_sure and all(name.is_exact for name in names))
        thing = Thing(tuple(name.nodes for name in names), quantities)
        return _Choice(written, thing, names, is_plain, is_sure or bool(quantities))

    @cached_property
    def choices(self) -> list[_Choice]:
        return list(map(self._choice, self.choice_texts))

    @cached_property
    def _open(self) -> list[int]:
        """The choices whose role the model must tell."""
        return [place for place, choice in enumerate(self.choices) if not choice.is_plain]

    @property
    def _named_nodes(self) -> set[int]:
        return {node for name in self._names if name.is_exact for node in name.nodes}

    def terms(self, text: str) -> set[str]:
        """Its words' stems, without stop words."""
        return set(SPELLINGS["values"].search_terms(text, self.finder.stop_words))

    @cached_property
    def asked_terms(self) -> set[str]:
        return self.terms(self.text)

    def _is_named(self, step: Step) -> bool:
        return not self.asked_terms.isdisjoint(self.terms(self.walker.graphs.properties[step >> 1].name))

    def _choices_tested(self) -> Tested:
        tester = Tester(self.walker, [choice.thing for choice in self.choices], self._is_named)
        for name in self._names:
            yield from tester.by_name(name, with_absent=bool(self._open) and len(self.choices) > 2)
        yield from tester.by_amount(self._amounts)
        yield from tester.by_rank()
        yield from tester.by_own_cells(self._named_nodes, with_absent=False)
        yield from tester.by_sort()

    def _which(self, reading: Reading, verdicts: list[Verdict]) -> Iterator[tuple[int, Vote]]:
        choices = self.choices
        passed = [place for place, verdict in enumerate(verdicts) if verdict.passes]
        failed = [place for place, verdict in enumerate(verdicts) if not verdict.passes]
        is_ranking = reading.ask in (Ask.MOST, Ask.LEAST)
        could_be_all = len(passed) > 1 and len(failed) <= 2 and set(failed) <= set(self._open) and not is_ranking
        not_all = tuple((choices[place].text, ~Role.ALL) for place in failed) if could_be_all else ()
        for place in passed if failed else ():
            yield (
                place,
                Vote(reading, verdicts[place].paths, verdicts[place].is_stated and choices[place].is_sure, not_all),
            )
        for place in failed if could_be_all else ():
            roles = tuple((choices[other].text, Role.ALL if other == place else _SPECIAL) for other in failed)
            is_stated = all(choices[other].is_sure for other in passed)
            yield place, Vote(reading, _joined([verdicts[other] for other in passed]), is_stated, roles)
        if len(failed) <= min(len(passed), 2) and reading.ask in _NEGATABLE:
            for place in failed:
                if all(other in self._open for other in failed if other != place):
                    roles = tuple(
                        (choices[other].text, Role.ORDINARY if other == place else _SPECIAL)
                        for other in failed
                        if other in self._open
                    )
                    paths = verdicts[place].paths or _joined([verdicts[other] for other in passed])
                    yield place, Vote(reading._replace(is_negated=True), paths, verdicts[place].is_stated, roles)
        if not passed and len(choices) > 2 and reading.ask not in (Ask.ANY, Ask.DESCRIBED):
            for place in self._open[-2:]:
                others = [
                    other for other in failed if other != place and (choices[other].is_plain or verdicts[other].paths)
                ]
                is_stated = bool(others) and all(verdicts[other].is_stated for other in others)
                paths = _joined([verdicts[other] for other in others])
                yield place, Vote(reading, paths, is_stated, ((choices[place].text, Role.NONE),))

    def _subjects_tested(self) -> Iterator[tuple[Name, Tested]]:
        testers = {name: Tester(self.walker, [Thing((name.nodes,))], self._is_named) for name in self._names}
        for subject, target in combinations(self._names, 2):
            if subject.end <= target.start:
                yield subject, testers[subject].by_name(target, with_absent=True)
                yield subject, testers[subject].against(target)
        for subject, tester in testers.items():
            apart = [one for one in self._amounts if one.span.start >= subject.end or one.span.end <= subject.start]
            yield subject, tester.by_amount(apart)
            yield subject, tester.by_own_cells(self._named_nodes, with_absent=True)
            yield subject, tester.by_sort()

    def _whether(self) -> Iterator[tuple[int, Vote]]:
        for subject, tested in self._subjects_tested():
            for reading, [verdict] in tested:
                is_negatable = reading.ask in (Ask.NAME, Ask.TRUE, Ask.EQUAL)
                for is_negated in (False, True) if is_negatable else (False,):
                    asked = reading._replace(gives=Gives.TRUTH, subject=subject, is_negated=is_negated)
                    role = Role.YES if verdict.passes != is_negated else Role.NO
                    for place in self._open:
                        yield place, Vote(asked, verdict.paths, verdict.is_stated, ((self.choices[place].text, role),))

    def _how_many(self) -> Iterator[tuple[int, Vote]]:
        for reading, total, paths in totals(self.walker, self._names, self._amounts):
            for place, choice in enumerate(self.choices):
                if order_of(total, choice.thing.quantities) == 0:
                    yield place, Vote(reading, paths, choice.is_sure and bool(paths))

    @cached_property
    def votes(self) -> list[list[Vote]]:
        """For each choice, its simplest readings."""
        cast = [vote for tested in self._choices_tested() for vote in self._which(*tested)]
        if len(self._open) > 1 and len(self._open) == len(self.choices) <= 4:
            cast += self._whether()
        if any(choice.thing.quantities for choice in self.choices):
            cast += self._how_many()
        votes: list[list[Vote]] = [[] for _ in self.choices]
        for place, vote in sorted(cast, key=lambda pair: _complexity(pair[1].reading)):
            if len(votes[place]) < self.most:
                votes[place].append(vote)
        return votes


def _complexity(reading: Reading) -> float:
    doubt = sum(1 - name.share for name in (reading.target, reading.subject) if name)
    return len(reading.chain) + doubt + 0.9 * (reading.ask == Ask.DESCRIBED) + 0.5 * reading.is_negated
