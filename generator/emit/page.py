"""The back end for `html`: a section for each position, with no control flow to walk.

A section begins with a paragraph for each way to come to it, which says and marks the last
moves. A link leads to a way, and the page's style shows just that way and its section.
"""

from __future__ import annotations

from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import blake2s
from typing import ClassVar, NamedTuple

from generator.collapse import Reply, Stop, Tree, walk_prompts
from generator.emit.own_template import OwnTemplate
from generator.emit.script import Script
from generator.game.dialogue import PROMPT
from generator.game.rules import State
from generator.game.view import Cell, Drawn, Rows, Spot
from generator.game.wrappers import ending_of
from generator.languages.literals import html
from generator.recipe import Recipe
from generator.support import progress
from generator.support.templates import Filters

START = "start"
OLD_STEPS = (
    "; a page's steps are no longer (id, said, board, grid, links, result): docs/templates.md"
    " lists their fields, and CHANGELOG.md says how to upgrade"
)


class Way(NamedTuple):
    said: tuple[str, ...]
    #: Where the person's move ended, unless it is among the cells of the computer's.
    own: Spot | None
    played: tuple[Spot, ...]


class Link(NamedTuple):
    move: str
    target: str
    #: For a button, or for one of several moves that have the same taps.
    text: str


class Section(NamedTuple):
    #: By id. The first id is the section's own.
    ways: dict[str, Way]
    #: A number for its board's size and coordinates, which `frames` gives.
    frame: int
    drawn: Drawn | None
    #: The board, where it is only text.
    text: str | None
    #: By the first tap, and then by the second or by None.
    taps: dict[Spot, dict[Spot | None, list[Link]]]
    buttons: list[Link]
    notes: list[str]
    ask: str
    result: str
    onward: dict[str, str]


def _gist(text: str) -> str:
    """Of what a program would print. By this, `diff` compares a page with one."""
    tidy = "\n".join(filter(None, text.split("\n")))
    digest = blake2s(tidy.encode(errors="surrogatepass")).digest()
    return b64encode(digest, b"__").decode()[:5]


def _td(cell: Cell | None) -> str:
    style = cell.style if cell else "gap"
    return f"<td class={style}>" if style else "<td>"


@lru_cache(1 << 14)
def _row(row: tuple[Cell | None, ...]) -> str:
    return "<tr>" + "".join(
        [_td(cell) + html(cell.text if cell else "") for cell in row]
    )


@lru_cache(1 << 14)
def _longest(row: tuple[Cell | None, ...]) -> int:
    return max(len(cell.text.rstrip("\ufe0e")) if cell else 0 for cell in row)


def _rows(rows: Rows) -> str:
    """A board with nothing to tap. Most are, and a template's loop would be slow."""
    return "".join([_row(tuple(row)) for row in rows])


def _at(drawn: Drawn | None, spot: Spot | None) -> str:
    """Cells are counted row by row, from 0. A board may have shrunk since a move."""
    if not (
        drawn and spot and spot[0] < len(drawn.rows) and spot[1] < len(drawn.rows[0])
    ):
        return ""
    return f" style=--i:{spot[0] * len(drawn.rows[0]) + spot[1]}"


def _title(text: str) -> str:
    return (
        f" title={text}"
        if text.isalnum() and text.isascii()
        else f' title="{html(text)}"'
    )


def _link(link: Link, text: str, place: str = "") -> str:
    title = _title(link.move) if text != link.move else ""
    return f'<a href="#{link.target}"{title}{place}>{html(text)}</a>'


class Page(Script):
    filters: ClassVar[Filters] = {
        "td": _td,
        "rows": _rows,
        "link": _link,
        "at": _at,
        "title": _title,
    }

    def __init__(
        self, tree: Tree, opening: Reply, recipe: Recipe, own: OwnTemplate | None
    ) -> None:
        if own and not own.mentions("ways"):
            own.advice = OLD_STEPS
        super().__init__(tree, opening, recipe, own)
        self._game = tree.game
        self._viewer = tree.dialogue.viewer
        self._menu = tree.game.menu(opening.state)
        walk, uses = walk_prompts([opening]), Counter[str]()
        self._ways: dict[State, dict[Way, str]] = {}
        self._stops: dict[State, Stop] = {}
        self._links: dict[Stop, list[str]] = {}
        #: For each stop, the first prompt that leads to it.
        self._parents: dict[State, Stop] = {}
        for done, prompt in enumerate(reversed(walk.order)):
            progress.report("linking", done, "prompts", len(walk.order))
            links = self._links[prompt] = []
            for move, reply in tree.branches_of(prompt):
                way, state = self._way(prompt.state, move, reply), reply.stop.state
                if way not in (ways := self._ways.setdefault(state, {})):
                    uses[gist := self._says(reply)] += 1
                    ways[way] = f"{gist}-{uses[gist]}" if uses[gist] > 1 else gist
                    self._stops[state] = reply.stop
                    self._parents.setdefault(state, prompt)
                links.append(ways[way])
        #: It fills as the sections are written.
        self._frames: dict[tuple[object, ...], int] = {}
        #: How to make a move at each prompt. It is said where it changes.
        self._how: dict[State, str] = {}
        self._solution = lru_cache(None)(self._find_solution)
        self._first = self._section({START: self._way(None, "", opening)}, opening.stop)
        intro = [tree.game.captions.goal or tree.game.words.intro]
        if walk.back_edges:
            intro.append("Endless play is a draw.")
        self.facts.update(
            intro="\n".join(filter(None, intro)),
            says=self._says(opening, tree.dialogue.welcome),
            frames=self._frames,
            look=tree.game.view.look,
            again=self._menu.back if self._menu else "Play again",
        )

    def _says(self, reply: Reply, before: str = "") -> str:
        scene = self.texts.of(reply.stop)
        if reply.stop.moves:
            scene += f"\n{PROMPT}"
        return _gist(before + self.tree.said(reply) + scene)

    def _way(self, before: State, move: str, reply: Reply) -> Way:
        """With no `move`, it is the opening."""
        game, rules, said, played = self._game, self.tree.rules, [], list[Spot]()
        if move and game.menu(before):
            said.append(f"You pick {move}.")
        elif move:
            side = rules.turn(before)
            who, s = (
                ("You", "") if self.tree.computer else (game.name_of(side, before), "s")
            )
            said.append(f"{who} play{s} {move}.")
            if rules.mover(reply.state) == side:
                said.append(f"{who} move{s} again.")
        states = self.tree.states_passed(reply) if reply.played[1:] else [reply.state]
        for count, (state, answer) in enumerate(zip(states, reply.played)):
            name = game.name_of(rules.turn(state), state)
            if count:
                said.append(f"{name} moves again.")
            said.append(f"{name} plays {answer}.")
            played += game.taps(state, answer, self._viewer)
        taps = game.taps(before, move, self._viewer) if move else ()
        own = taps[-1] if taps else None
        return Way(
            tuple(said), None if own in played else own, tuple(dict.fromkeys(played))
        )

    def counts(self) -> Counter[str]:
        return Counter(page=len(self._ways) + 1)

    def sample(self, kind: str) -> Section:
        return self._first

    def steps(self) -> Iterator[Section]:
        """The start is first, so that it shows while the rest loads."""
        yield self._first
        for state, ways in self._ways.items():
            yield self._section(
                {name: way for way, name in ways.items()}, self._stops[state]
            )

    def up_to(
        self, moves: Sequence[str], at_stop: bool
    ) -> Iterator[tuple[Section, str]]:
        wanted, stop = START, self.opening.stop
        for move in moves:
            place = stop.moves.index(move)
            wanted, stop = self._links[stop][place], self.tree.replies(stop)[place].stop
        for section in self.steps():
            yield section, ""
            if wanted in section.ways:
                return

    def _section(self, ways: dict[str, Way], stop: Stop) -> Section:
        game, state, scene = self._game, stop.state, self.tree.scene(stop)
        menu, drawn = game.menu(state), game.drawn(state, self._viewer)
        taps: dict[Spot, dict[Spot | None, list[Link]]] = {}
        buttons = []
        for move, target in zip(stop.moves, self._links.get(stop, ())):
            if spots := game.taps(state, move, self._viewer):
                second = spots[1] if spots[1:] else None
                taps.setdefault(spots[0], {}).setdefault(second, []).append(
                    Link(move, target, game.view.choice(move))
                )
            else:
                buttons.append(Link(move, target, menu.buttons[move] if menu else move))
        notes, ask = [game.captions.task(game.position(state))], ""
        if stop.moves:
            notes += [scene.turn, game.countdown(state)]
            ask = menu.question if menu else self._ask(stop, taps)
        else:
            notes += [scene.ending, game.reason(state)]
        frame: tuple[object, ...] = (0, 0, (), (), 1)
        if drawn:
            longest = max([_longest(tuple(row)) for row in drawn.rows])
            names = tuple(drawn.column_names), tuple(drawn.row_names)
            frame = *drawn.size, *names, max(longest, 1)
        number = self._frames.setdefault(frame, len(self._frames))
        text = None if drawn or menu else scene.board
        result = scene.result.replace("\n", " ")
        return Section(
            ways,
            number,
            drawn,
            text,
            taps,
            buttons,
            [note for note in notes if note],
            ask,
            result,
            self._onward(stop),
        )

    def _ask(
        self, prompt: Stop, taps: dict[Spot, dict[Spot | None, list[Link]]]
    ) -> str:
        view, how = self._game.view, ""
        if any(second for seconds in taps.values() for second in seconds):
            how = view.prompt or "tap a man, then where it goes."
        elif taps:
            how = view.prompt or f"tap a {view.click or 'cell'}."
        self._how[prompt.state] = how
        if taps and prompt is not self.opening.stop:
            before = self._parents[prompt.state].state
            if how == self._how.get(before):
                return "Your move."
        return PROMPT + how

    def _id(self, prompt: Stop) -> str:
        return (
            START
            if prompt is self.opening.stop
            else next(iter(self._ways[prompt.state].values()))
        )

    def _find_solution(self, prompt: Stop) -> str:
        """The link of a right move. One that ends the puzzle comes first."""

        def rank(stop: Stop) -> int:
            if stop.moves:
                return 1
            return 2 if ending_of(self.tree.rules, stop.state).solved else 0

        ranks = [rank(reply.stop) for reply in self.tree.replies(prompt)]
        return self._links[prompt][ranks.index(max(ranks))]

    def _onward(self, stop: Stop) -> dict[str, str]:
        """The links after a puzzle."""
        rules, links, top = self.tree.rules, dict[str, str](), self.opening.stop
        solved = None if stop.moves else ending_of(rules, stop.state).solved
        if solved is None or stop is top:
            return links
        parent = self._parents[stop.state]
        if not solved:
            links = {"Try again": self._id(parent), "Solution": self._solution(parent)}
        elif self._menu:
            while self._parents[parent.state] is not top:
                parent = self._parents[parent.state]
            for target in self._links[top][top.below.index(parent) + 1 :][:1]:
                links[self._menu.onward] = target
        return links
