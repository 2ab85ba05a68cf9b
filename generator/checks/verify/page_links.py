"""Judges a page's links that are no moves, such as "Try again" and "Next puzzle"."""

from __future__ import annotations

from generator.checks.script.machine import Broken
from generator.checks.script.read.edges import START, ReadEdge, ReadPosition
from generator.checks.script.read.frames import Frame
from generator.checks.script.read.page import TappedPage
from generator.game import Game
from generator.support.traversal import DepthFirst

ENDLESS = "Endless play is a draw.\n"
#: By the words on each link, the id that it leads to.
Links = dict[str, str]


def has_failed(position: ReadPosition) -> bool:
    return position.last_words.endswith("Not solved.")


def solution_of(prompt: ReadPosition) -> str:
    """The id of the section that shows the right move there."""
    return f"#s-{prompt.name[1:]}"


def reply_of(prompt: ReadPosition) -> str:
    """The id of the section that shows the reply to that move, if it has one of its own."""
    return f"#r-{prompt.name[1:]}"


class PageLinks:
    """Without a frame the words are not known, so a link need only lead where one might."""

    def __init__(self, page: TappedPage, game: Game) -> None:
        self._page, self._is_puzzle = page, game.is_puzzle
        self._is_alone = game.rules.goal.is_alone
        self._menu = game.menu(game.rules.start)
        self._start = self._position(START)
        self._entries = list(self._start.links.values()) if self._menu else []
        self._used = {START}

    def _position(self, name: str) -> ReadPosition:
        way = self._page.function(name)
        assert isinstance(way, ReadEdge)
        return way.position

    def _children(self, position: ReadPosition) -> list[ReadPosition]:
        return [self._position(link.target) for link in position.links.values()]

    def require_all(self) -> None:
        walk = DepthFirst([self._start], self._children)
        #: Each position, with its place in the menu.
        places = {
            self._position(link.target): n for n, link in enumerate(self._entries)
        }
        parents: dict[ReadPosition, list[ReadPosition]] = {}
        for position in reversed(walk.order):
            for link in position.links.values():
                way = self._page.function(link.target)
                self._used.update([link.target, getattr(way, "back", "")])
            for child in dict.fromkeys(self._children(position)):
                parents.setdefault(child, []).append(position)
                places.setdefault(child, places.get(position, -1))
        is_solvable = not self._page.throws and any(
            position.last_words.endswith("Solved.") for position in walk.order
        )
        for position in walk.order:
            place = places.get(position, -1)
            if self._is_alone and has_failed(position):
                self._require_the_whole_solution(
                    position, place, parents.get(position, []), is_solvable
                )
            elif self._is_puzzle and has_failed(position):
                self._require_retry(position, place, parents.get(position, []))
            else:
                self._require(position, [self._away(place, not position.links)])
        if self._page.frame:
            self._require_the_rest(walk, self._page.frame)

    def _require_the_rest(self, walk: DepthFirst[ReadPosition], frame: Frame) -> None:
        again, may_draw = frame.again, not (frame.throws or self._is_alone)
        if again != ("" if self._menu else "Play again"):
            raise Broken(f"the link back to the start says {again!r}")
        if self._page.start.text.endswith(ENDLESS) != (
            may_draw and bool(walk.back_edges)
        ):
            raise Broken("the page is wrong about whether play can go on for ever")
        unused = self._page.functions.keys() - self._used
        if unused:
            raise Broken(f"no move leads to {min(unused):.80}")
        for position in walk.order:
            for move, link in position.links.items():
                wanted = "", link.target
                if self._menu and position is self._start:
                    wanted = f"list-{move}", f"#{move}"
                if (link.name, link.target) != wanted:
                    raise Broken(f"the link for {move:.80} has the wrong id")

    def _require(self, position: ReadPosition, allowed: list[Links]) -> None:
        if self._page.frame:
            found = list(position.onward.items())
            is_right = any(found == list(links.items()) for links in allowed)
        else:
            targets = set(position.onward.values())
            is_right = len(targets) == len(position.onward) and any(
                targets <= set(links.values()) for links in allowed
            )
        if not is_right:
            raise Broken(f"the links at the end of {position.name} lead elsewhere")

    def _away(self, place: int, is_over: bool) -> Links:
        """The links out of one entry of a menu."""
        if not self._menu or place < 0:
            return {}
        links, entry = {}, self._entries[place]
        if is_over and not self._is_puzzle:
            links["Play again"] = entry.target
        elif is_over and place + 1 < len(self._entries):
            links["Next puzzle"] = self._entries[place + 1].target
        return {**links, self._menu.back: f"#{entry.name}"}

    def _right_moves(self, prompt: ReadPosition) -> list[str]:
        targets = [link.target for link in prompt.links.values()]
        return [name for name in targets if not has_failed(self._position(name))]

    def _require_the_whole_solution(
        self,
        position: ReadPosition,
        place: int,
        parents: list[ReadPosition],
        is_solvable: bool,
    ) -> None:
        """A solitaire's begins at its start. In format 5, a puzzle's begins at the slip."""
        first = (
            self._position(self._entries[place].target) if self._menu else self._start
        )
        offers = solution_of(first) in position.onward.values()
        if not (self._page.frame or offers) and self._is_puzzle:
            return self._require_retry(position, place, parents)
        rest = {"Solution": solution_of(first)} if is_solvable else {}
        rest |= self._away(place, True)
        again = (
            [{"Try again": parent.name} for parent in parents]
            if self._is_puzzle
            else [{}]
        )
        self._require(position, [links | rest for links in again])
        if offers:
            self._require_solution(first, place)

    def _require_retry(
        self, position: ReadPosition, place: int, parents: list[ReadPosition]
    ) -> None:
        allowed = []
        for parent in parents:
            solutions = [solution_of(parent)]
            if solutions[0] not in self._page.functions and not self._page.frame:
                # With no sections for solutions, the link may just play a right move.
                solutions = self._right_moves(parent)
            allowed += [
                {"Try again": parent.name, "Solution": name, **self._away(place, True)}
                for name in solutions
            ]
        self._require(position, allowed)
        for parent in parents:
            if solution_of(parent) in position.onward.values():
                self._require_solution(parent, place)

    def _require_solution(self, prompt: ReadPosition, place: int) -> None:
        """Its steps must lead from one to the next, as far as a solved ending."""
        last = {"Try again": self._entries[place].target if self._menu else START}
        last.update(self._away(place, True))
        steps = set()
        while prompt.links and solution_of(prompt) not in self._used:
            name = solution_of(prompt)
            step = self._page.function(name)
            assert isinstance(step, ReadEdge)
            link = prompt.links.get(step.move_among(prompt.links))
            if name in steps or not link or has_failed(self._position(link.target)):
                raise Broken(f"{name} is no step of a solution")
            steps.add(name)
            if reply_of(prompt) in self._page.functions:
                self._require(step.position, [{"Next move": reply_of(prompt)} | last])
                steps.add(reply_of(prompt))
                step = self._page.function(reply_of(prompt))
                assert isinstance(step, ReadEdge)
            prompt = self._position(link.target)
            onward = {"Next move": solution_of(prompt)} if prompt.links else {}
            self._require(step.position, [onward | last])
        self._used |= steps
