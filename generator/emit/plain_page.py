"""The steps for a user's `html` template that does not say `handles_taps`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.collapse import Reply, Stop, Tree, walk_prompts
from generator.emit.names import name_states
from generator.emit.own_template import OwnTemplate
from generator.emit.script import Script
from generator.game.dialogue import Scene
from generator.game.rules import State
from generator.recipe import Recipe
from generator.support.names import digest

PIECES = dict(zip("KQRBNPkqrbnp", [*"♔♕♖♗♘♙♚♛♜♝♞", "♟\ufe0e"]))
START = "start"

#: Cells by row and column.
Cells = frozenset[tuple[int, int]]


class _Fields(NamedTuple):
    id: str
    said: str
    board: str
    #: The cells of a board that is drawn as a table, row by row, as the board shows them.
    grid: list[list[str]]
    #: From each legal move to the id of its section.
    links: dict[str, str]
    result: str


class Section(_Fields):
    """A template unpacks the six fields, and reads the others by name."""

    scene: Scene
    #: On a chequered board, the squares that the last move changed.
    last: Cells


class PlainPage(Script):
    def __init__(
        self, tree: Tree, opening: Reply, recipe: Recipe, own: OwnTemplate | None
    ) -> None:
        super().__init__(tree, opening, recipe, own)
        view = tree.game.view
        self._pieces = PIECES if view.look == "chequered" else None
        self.facts.update(
            pieces=self._pieces,
            columns=view.size and view.size.columns,
            fading=view.fades,
            texts_below=not tree.game.words.even_text,
        )
        if self.own and not self.own.mentions("intro"):
            self.facts["greeting"] = tree.dialogue.welcome.removesuffix("\n")
        prompts = walk_prompts([opening]).order
        ways = [(p, r) for p in reversed(prompts) for r in tree.replies(p)]
        states = dict.fromkeys(reply.stop.state for _, reply in ways)
        self._names = name_states(tree, states, prompts)
        self._sections: dict[str, tuple[Stop | None, Reply]] = {}
        for way in ways:
            self._sections.setdefault(self._id(*way), way)
        # The start goes last, where a style rule can hide it behind any other section.
        self._sections[START] = None, opening

    def _id(self, prompt: Stop, reply: Reply) -> str:
        played = "-".join(reply.played)
        if not all(move.isascii() and move.isalnum() for move in reply.played):
            played = "." + digest(self.tree.said(reply))
        if self._pieces:
            # Two moves to one position mark different squares.
            old, new = map(
                self.tree.game.marks, (self._before(prompt, reply), reply.stop.state)
            )
            cells = [n for n in range(len(new)) if old[n] != new[n]]
            played += "." + ".".join(map(str, cells))
        return f"{self._names[reply.stop.state]}-{played}".removesuffix("-")

    def _before(self, prompt: Stop | None, reply: Reply) -> State:
        """The state before the last move."""
        earlier = prompt.state if prompt else reply.state
        return [earlier, *self.tree.states_passed(reply)][-2]

    def _grid(self, state: State) -> list[list[str]]:
        lines = self.tree.game.show(state, self.tree.dialogue.viewer).split("\n")
        if self._pieces:
            return [list(line[::2]) for line in lines]
        return [line.split(" | ") for line in lines if self.tree.game.view.click]

    def counts(self) -> Counter[str]:
        return Counter(page=len(self._sections))

    def sample(self, kind: str) -> Section:
        return self._section(START)

    def steps(self) -> Iterator[Section]:
        return map(self._section, self._sections)

    def up_to(
        self, moves: Sequence[str], at_stop: bool
    ) -> Iterator[tuple[Section, str]]:
        wanted, stop = START, self.opening.stop
        for move in moves:
            reply = self.tree.replies(stop)[stop.moves.index(move)]
            wanted, stop = self._id(stop, reply), reply.stop
        for section in self.steps():
            yield section, ""
            if section.id == wanted:
                return

    def _section(self, name: str) -> Section:
        tree, (prompt, reply) = self.tree, self._sections[name]
        stop = reply.stop
        scene, grid = tree.scene(stop), self._grid(stop.state)
        links = {move: self._id(stop, below) for move, below in tree.branches_of(stop)}
        said = tree.said(reply)
        section = Section(name, said, scene.board, grid, links, scene.result)
        section.scene, section.last = scene, frozenset()
        if self._pieces:
            old = self._grid(self._before(prompt, reply))
            section.last = frozenset(
                (row, column)
                for row, cells in enumerate(grid)
                for column, cell in enumerate(cells)
                if cell != old[row][column]
            )
        return section
