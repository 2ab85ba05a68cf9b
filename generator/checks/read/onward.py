"""Judges a page's links that are no moves, and the solutions that they lead to."""

from __future__ import annotations

from generator.checks.machine import Broken
from generator.checks.read.frames import Frame
from generator.checks.read.ways import START, Position, Way

#: By a menu's question, the words on the link back to it.
MENUS = {"Pick a puzzle:": "All the puzzles", "Pick a level:": "All the levels"}


def _has_failed(position: Position) -> bool:
    return position.last_words.endswith("Not solved.")


class Onward:
    def __init__(self, ways: dict[str, Way], frame: Frame) -> None:
        self._ways, self._frame, self._start = ways, frame, ways[START].position
        self._back = MENUS.get(self._start.last_words, "")
        self._entries = [
            link.target for link in self._start.links.values() if self._back
        ]
        self._solutions: set[str] = set()

    def require_all(self) -> set[str]:
        """Gives the ids of the solutions."""
        start, is_former = self._start, self._frame.format < 4
        again = "" if self._back and not is_former else self._back or "Play again"
        if self._frame.again != again:
            raise Broken(f"the link back to the start says {self._frame.again!r}")
        #: Each position, with its place in the menu.
        places, parents = {start: -1}, dict[Position, list[Position]]()
        for position in (waiting := [start]):
            for count, (move, link) in enumerate(position.links.items()):
                child, is_entry = (
                    self._ways[link.target].position,
                    position is start and self._back,
                )
                wanted = (
                    (f"list-{move}", f"#{move}")
                    if is_entry and not is_former
                    else ("", link.target)
                )
                if (link.name, link.target) != wanted:
                    raise Broken(f"the link for {move:.80} has the wrong id")
                parents.setdefault(child, []).append(position)
                if child not in places:
                    places[child] = count if is_entry else places[position]
                    waiting.append(child)
        allow = self._formerly_allowed if is_former else self._allowed
        for position, place in places.items():
            before = list(dict.fromkeys(parents.get(position, [])))
            self._require(position, allow(position, place, before))
            if not is_former and _has_failed(position) and before:
                self._require_solution(
                    self._ways[position.onward["Try again"]].position, place
                )
        return self._solutions

    def _require(self, position: Position, allowed: list[dict[str, str]]) -> None:
        if list(position.onward.items()) not in [
            list(links.items()) for links in allowed
        ]:
            raise Broken(f"the links at the end of {position.name} lead elsewhere")

    def _next(self, place: int) -> dict[str, str]:
        later = self._entries[place + 1 :]
        return {"Next puzzle": later[0]} if later else {}

    def _to_the_list(self, place: int) -> dict[str, str]:
        return {self._back: f"#list-{place + 1}"} if place >= 0 else {}

    def _allowed(
        self, position: Position, place: int, parents: list[Position]
    ) -> list[dict[str, str]]:
        away = self._to_the_list(place)
        if position.links or place < 0:
            pass
        elif position.last_words.lower().endswith("solved."):
            away = self._next(place) | away
        else:
            away = {"Play again": self._entries[place]} | away
        if not (_has_failed(position) and parents):
            return [away]
        return [
            {"Try again": parent.name, "Solution": f"#s-{parent.name[1:]}", **away}
            for parent in parents
        ]

    def _formerly_allowed(
        self, position: Position, place: int, parents: list[Position]
    ) -> list[dict[str, str]]:
        """In format 3, the link to the solution plays a right move."""
        if not (_has_failed(position) and parents):
            return [
                self._next(place) if position.last_words.endswith("Solved.") else {}
            ]
        return [
            {"Try again": parent.name, "Solution": link.target}
            for parent in parents
            for link in parent.links.values()
            if not _has_failed(self._ways[link.target].position)
        ]

    def _require_solution(self, prompt: Position, place: int) -> None:
        """Each step must show just what playing its move shows, and the last must solve."""
        steps = set()
        while prompt.links and (name := f"#s-{prompt.name[1:]}") not in self._solutions:
            step = self._ways.get(name) or Way()
            move = "".join(step.said[:1]).removeprefix("The solution: ")[:-1]
            link = prompt.links.get(move)
            if (
                name in steps
                or not link
                or _has_failed(self._ways[link.target].position)
            ):
                raise Broken(f"{name} is no step of a solution")
            steps.add(name)
            played = self._ways[link.target]
            prompt, shown = played.position, step.position
            said = [f"The solution: {move}.", *played.said[1:]]
            texts = [*prompt.texts[:-1], ("h2", "This is the solution.")]
            if shown.links or (
                (step.said, step.own, step.marks, step.rows, shown.shape, shown.texts)
                != (said, played.own, played.marks, played.rows, prompt.shape, texts)
            ):
                raise Broken(f"the solution at {name} is not what {move:.80} leads to")
            links = {"Next move": f"#s-{prompt.name[1:]}"} if prompt.links else {}
            links["Try again"] = self._entries[place] if self._back else START
            self._require(shown, [links | self._next(place) | self._to_the_list(place)])
        self._solutions |= steps
