"""Lists in formats that show them only by markers and indents."""

from .prose import after_marker


def starts_item(line: str, is_mid_sentence: bool) -> bool:
    """A sentence may wrap just before a dash or a number, as in "room / 12. Then"."""
    if not after_marker(line):
        return False
    marker = line.split(maxsplit=1)[0]
    return not is_mid_sentence or marker.strip("(.)") in ("1", "a", "i") or marker[-1] not in ".)-–+"


class Indents:
    """The depth of each item of one list."""

    def __init__(self, tolerance: float = 0) -> None:
        self._tolerance = tolerance
        self._open: list[float] = []

    def move(self, distance: float) -> None:
        self._open = [indent + distance for indent in self._open]

    def level(self, indent: float) -> int:
        self._open = [*(outer for outer in self._open if outer < indent - self._tolerance), indent]
        return len(self._open)
