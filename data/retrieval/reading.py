"""A reading is one thing that a question might be asking. Code works out which choice each would make right."""

from enum import IntEnum, IntFlag
from typing import NamedTuple

from .chains import Chain, Path
from .names import Name


class Ask(IntEnum):
    """What is asked of the end of a chain. Models depend on these numbers."""

    NAME = 0  # it is the thing that the question names
    DESCRIBED = 1  # it is `value`, which the question puts in other words
    UNKNOWN = 2  # it is something that the column holds nowhere
    TRUE = 3  # the cell says yes
    ANY = 4  # there is one
    MOST = 5
    LEAST = 6
    EQUAL = 7  # to the question's number or date; so too the next four
    ABOVE = 8
    BELOW = 9
    AT_LEAST = 10
    AT_MOST = 11


class Gives(IntEnum):
    """What kind of answer the reading gives."""

    THING = 0  # a choice, which the chain starts from
    TRUTH = 1  # yes or no, about the subject
    COUNT = 2  # of the things that pass
    VALUE = 3  # a column's greatest or least


class Role(IntFlag):
    """What a choice that names nothing may be. The model tells."""

    ORDINARY = 1
    YES = 2
    NO = 4
    ALL = 8
    NONE = 16


class Reading(NamedTuple):
    ask: Ask
    chain: Chain  # from what is tested to what it is tested against
    target: Name | None = None  # the span that it is tested against
    value: str = ""
    kind: str = ""  # of a quantity
    gives: Gives = Gives.THING
    subject: Name | None = None  # what a yes-or-no question is about
    is_negated: bool = False

    @property
    def is_look_up(self) -> bool:
        return self.ask == Ask.NAME and self.gives == Gives.THING


class Verdict(NamedTuple):
    """Whether something passes a reading's test, and the facts that show it."""

    passes: bool
    paths: tuple[Path, ...] = ()
    is_stated: bool = True  # False where it rests on a blank cell, a missing row or a doubtful name


class Vote(NamedTuple):
    """A reading that makes a choice right, if each of the choices in `conditions` has one of its roles."""

    reading: Reading
    paths: tuple[Path, ...]
    is_stated: bool
    conditions: tuple[tuple[str, Role], ...] = ()

    @property
    def is_direct(self) -> bool:
        """The choice itself passes the test: no "not", and no yes, no, all or none."""
        return not (self.conditions or self.reading.is_negated)


UNSTATED = Verdict(False, (), False)
