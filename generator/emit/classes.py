"""The cutting of a program into classes, since Java limits the size of each."""

from collections.abc import Iterable


class Classes:
    """The classes that hold some functions, which are given by name and size, in order."""

    def __init__(
        self, functions: Iterable[tuple[str, int]], class_size: int | None
    ) -> None:
        #: A new class starts at each function that is named here.
        self.starts: set[str] = set()
        #: This holds the number of each function's class, where that is not 0.
        self.numbers: dict[str, int] = {}
        if not class_size:
            return
        filled = 0
        for name, size in functions:
            filled += size
            if filled > class_size:
                self.starts.add(name)
                filled = size
            if self.starts:
                self.numbers[name] = len(self.starts)
