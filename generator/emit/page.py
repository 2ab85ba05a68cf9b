"""The back end for `html` writes a section for each position, with no control flow to walk.

A section begins with a paragraph for each incoming edge, which says and marks the last moves.
A link leads to an edge, and the page's style shows just that edge and its section. Templates
know a section's edges as its `ways`.
"""

from __future__ import annotations

from base64 import b64encode
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from hashlib import blake2s
from typing import NamedTuple

from generator.collapse import Reply, Stop, walk_prompts
from generator.emit.edges import Edges
from generator.emit.frames import frame_of
from generator.emit.narrator import Narrator
from generator.emit.own_template import OwnTemplate
from generator.emit.script import Script
from generator.emit.sections import (
    FILTERS,
    IncomingEdge,
    Link,
    Notes,
    Section,
    Taps,
)
from generator.emit.solutions import solutions, solved
from generator.emit.style import style_files
from generator.emit.throwers import whose_throw
from generator.game.dialogue import THROW_PROMPT
from generator.game.words import Menu
from generator.game.wrappers import ending_of
from generator.recipe import Recipe
from generator.support import progress
from generator.support.errors import Unfit

#: This is the id of the first section.
START = "start"
TAKEN_BACK = "Taken back."


class Draft(NamedTuple):
    """What a section is made from."""

    stop: Stop
    #: The section draws the board of this stop.
    shown: Stop
    #: This is the first prompt that leads to the section.
    parent: Stop
    #: This holds the id of each incoming edge.
    edges: dict[IncomingEdge, str]


def _digest(text: str) -> str:
    """Return a short digest of printed text, by which `diff` compares a page and a program."""
    tidy = "\n".join(filter(None, text.split("\n")))
    digest = blake2s(tidy.encode(errors="surrogatepass")).digest()
    return b64encode(digest, b"__").decode()[:5]


class Page(Script):
    """A script in the form of one web page, whose steps are its sections."""

    filters = FILTERS

    def __init__(
        self,
        narrator: Narrator,
        opening: Reply,
        recipe: Recipe,
        own: OwnTemplate | None,
    ) -> None:
        super().__init__(narrator, opening, recipe, own)
        tree = self.tree
        self._game = tree.game
        self._viewer = tree.dialogue.viewer
        self._menu = tree.game.menu(opening.state)
        #: In a hidden game, the page's script makes every throw at once and unseen.
        self._hides = tree.game.words.hides_throws
        self._edges = Edges(narrator)
        self._scene = lru_cache(2)(tree.scene)
        if own:
            self._require_abilities(own)
        #: This holds each section's draft, mostly under the state that it shows.
        self._drafts: dict[Hashable, Draft] = {}
        #: For each prompt, this holds the id that each of its moves leads to.
        self._links: dict[Stop, list[str]] = {}
        #: This counts the edges that want each id, so that later ones can be numbered.
        self._uses: Counter[str] = Counter()
        walk = walk_prompts([opening])
        self._link_all(walk.order)
        failed = dict.fromkeys(
            self._first_position(draft.stop)
            for draft in self._drafts.values()
            if solved(tree, draft.stop) is False
        )
        self._solutions = solutions(tree, list(failed))
        #: A solution is offered from each of these prompts.
        self._solvable = [prompt for prompt in failed if prompt in self._solutions]
        #: This numbers the shapes of board. It fills as the sections are written.
        self._frames: dict[tuple[object, ...], int] = {}
        if self._menu:
            # Shape 0 needs no class on a section, so it goes to a board and not to the list.
            entry = tree.replies(opening.stop)[0].stop
            drawn = self._game.drawn(entry.state, self._viewer)
            self._frames[frame_of(drawn, self._scene(entry).board)] = 0
        says = self._says(opening, tree.dialogue.welcome)
        first = self._edges.of(None, "", opening)._replace(says=says)
        self._first = self._section({START: first}, opening.stop)
        intro = [tree.game.captions.goal or tree.game.words.intro]
        if walk.back_edges and not (tree.has_throws or tree.rules.goal.is_alone):
            intro.append("Endless play is a draw.")
        self.facts.update(
            intro="\n".join(filter(None, intro)),
            says=says,
            hides=self._hides,
            frames=self._frames,
            look=tree.game.view.look,
            guesses=False,
            styles=style_files(
                tree.game.view,
                has_list=bool(self._menu),
                has_coach=narrator.has_coach,
                has_dice=tree.has_throws,
                hides=self._hides,
            ),
            again="" if self._menu else "Play again",
        )

    def _require_abilities(self, own: OwnTemplate) -> None:
        """Refuse a user's template that lacks something which this page needs."""
        if (self._menu or self._game.is_puzzle) and not own.mentions("changed"):
            raise Unfit(
                f"{own.shown} does not draw a way's `changed` cells, so it can show no"
                " puzzle and no menu; see Pages in docs/templates.md"
            )
        if self._hides and not own.mentions("hides"):
            raise Unfit(
                f"this game is hidden, and {own.shown} would show its secrets: let it extend"
                " frames/4.jinja; see Hidden games in docs/pages.md"
            )
        if self.tree.has_throws and not own.mentions("odds"):
            raise Unfit(
                f"this game has dice, and {own.shown} cannot throw: give the buttons that have"
                " `odds` a button that picks one; see Dice in docs/templates.md"
            )
        if self.recipe.coach and not own.mentions("back"):
            raise Unfit(
                f"{own.shown} cannot give hints; see The coach in docs/templates.md"
            )

    def _link_all(self, prompts: Sequence[Stop]) -> None:
        """Link every move of these prompts, which come with the opening last."""
        for done, prompt in enumerate(reversed(prompts)):
            progress.report("linking", done, "prompts", len(prompts))
            self._links[prompt] = [
                self._link(prompt, move, reply)
                for move, reply in self.tree.branches_of(prompt)
            ]

    def _link(self, prompt: Stop, move: str, reply: Reply) -> str:
        """Add the edge for a move to the draft of its section, and return the edge's id."""
        edge = self._edges.of(prompt, move, reply)
        stop = reply.stop
        key = stop.state
        shown = stop
        if self.narrator.mistake(prompt, move):
            edge = edge._replace(back=self._edge_back(prompt))
        if self._game.view.look == "chequered" and self._fails_early(stop):
            # Such moves are most of a book, so those of one prompt share a section.
            key = (prompt, *self._notes(stop), self._scene(stop).result)
            shown = prompt
            edge = edge._replace(changed=self._edges.changes(prompt.state, stop.state))
        elif self._game.is_puzzle and solved(self.tree, stop) is False:
            # "Try again" leads back to the prompt, so two prompts cannot share a failure.
            key = (prompt, stop.state)
        elif self._game.menu(prompt.state):
            edge = edge._replace(says=self._says(reply))
        if key not in self._drafts:
            self._drafts[key] = Draft(stop, shown, prompt, {})
        edges = self._drafts[key].edges
        if edge not in edges:
            name = (
                move
                if edge.says
                else self._says(reply, self.narrator.told(prompt, move))
            )
            self._uses[name] += 1
            edges[edge] = f"{name}-{self._uses[name]}" if self._uses[name] > 1 else name
        return edges[edge]

    def _edge_back(self, prompt: Stop) -> str:
        """Return the id of an edge to a prompt that tells of no earlier move."""
        if prompt is self.opening.stop:
            return START
        edge = IncomingEdge((TAKEN_BACK,), None, ())
        return self._drafts[prompt.state].edges.setdefault(
            edge, f"b-{self._id(prompt)}"
        )

    def _fails_early(self, stop: Stop) -> bool:
        """Tell whether a stop ends a puzzle as failed, with the game itself not over."""
        if stop.moves:
            return False
        end = ending_of(self.tree.rules, stop.state)
        return end.solved is False and not end.over

    def _says(self, reply: Reply, before: str = "") -> str:
        """Return the digest of all that a program prints for a reply, after `before`."""
        scene = self.texts.of(reply.stop)
        if reply.stop.moves:
            prompt = self.tree.rules.goal.dialogue.prompt
            scene += f"\n{THROW_PROMPT if reply.stop in self.tree.odds else prompt}"
        return _digest(before + self.narrator.said(reply) + scene)

    def counts(self) -> Counter[str]:
        steps = [2 if reply.played else 1 for _, reply in self._solutions.values()]
        return Counter(page=1 + len(self._drafts) + len(self._solvable) + sum(steps))

    def sample(self, kind: str) -> Section:
        return self._first

    def steps(self) -> Iterator[Section]:
        """Yield the sections, with the start first so that it shows while the rest loads."""
        yield self._first
        for draft in self._drafts.values():
            edges = {name: edge for edge, name in draft.edges.items()}
            section = self._section(edges, draft.stop, draft.shown)
            yield section._replace(onward=self._onward(draft))
        yield from map(self._start_of_solution, self._solvable)
        for prompt, (move, reply) in self._solutions.items():
            yield from self._solution(prompt, move, reply)

    def up_to(
        self, moves: Sequence[str], at_stop: bool
    ) -> Iterator[tuple[Section, str]]:
        wanted = START
        stop = self.opening.stop
        for move in moves:
            index = stop.moves.index(move)
            wanted = self._links[stop][index]
            stop = self.tree.replies(stop)[index].stop
        for section in self.steps():
            yield section, ""
            if wanted in section.ways:
                return

    def _notes(self, stop: Stop) -> list[str]:
        """Return the lines that stand below a stop's board."""
        game = self._game
        state = stop.state
        scene = self._scene(stop)
        if self._hides:
            return [scene.ending] if scene.ending else []
        position = game.position(state)
        notes = [game.captions.task(position)]
        if stop.moves:
            notes += [scene.turn, game.captions.remark(position), game.countdown(state)]
        else:
            reasons = [scene.ending, game.reason(state)]
            notes += reasons
            if not any(reasons) and self._fails_early(stop):
                notes.append("That move does not solve it.")
        return [note for note in notes if note]

    def _notes_and_hint(self, stop: Stop) -> Notes:
        """Return the lines below a stop's board, with the coach's hint if there is one."""
        notes = Notes(self._notes(stop))
        if stop in self._links and self.narrator.has_coach:
            notes.best = self.narrator.hint_on_a_page(stop)
            notes.seen = self._edges.as_seen(stop, notes.best)
        return notes

    def _section(
        self, edges: dict[str, IncomingEdge], stop: Stop, shown: Stop | None = None
    ) -> Section:
        """Return the section for a stop, which draws the board of `shown` if that is given."""
        game = self._game
        state = stop.state
        scene = self._scene(stop)
        menu = game.menu(state)
        drawn = game.drawn((shown or stop).state, self._viewer)
        if drawn and shown:
            drawn = drawn._replace(arrows=game.view.arrows(game.position(state)))
        taps, buttons = self._controls(stop, menu)
        frame = frame_of(drawn, "" if menu else scene.board)
        ask = menu.question if menu else self._ask(taps)
        if stop in self.tree.odds:
            ask = "" if self._hides else whose_throw(self.tree, stop)
        elif taps and self._has_said(ask, stop):
            ask = "Your move."
        return Section(
            ways=edges,
            frame=self._frames.setdefault(frame, len(self._frames)),
            drawn=drawn,
            text=None if drawn or menu else scene.board,
            taps=taps,
            buttons=buttons,
            notes=self._notes_and_hint(stop),
            ask=ask if stop.moves else "",
            result=scene.result.replace("\n", " "),
            onward={},
        )

    def _has_said(self, ask: str, stop: Stop) -> bool:
        """Tell whether the start has asked in these words, before this stop of an open game."""
        if self._hides or stop is self.opening.stop:
            return False
        return ask == self._first.ask

    def _controls(self, stop: Stop, menu: Menu | None) -> tuple[Taps, list[Link]]:
        """Sort a stop's moves into those that are tapped on the board, and buttons."""
        game = self._game
        taps: Taps = {}
        buttons = []
        for move, target in zip(stop.moves, self._links.get(stop, ())):
            spots = game.taps(stop.state, move, self._viewer)
            if spots:
                second = spots[1] if len(spots) > 1 else None
                link = Link(move, target, game.view.choice(move))
                taps.setdefault(spots[0], {}).setdefault(second, []).append(link)
            else:
                text = menu.buttons[move] if menu else game.view.choice(move)
                buttons.append(Link(move, target, text))
        weights = self.tree.odds.get(stop)
        if weights:
            buttons = [link._replace(odds=odds) for link, odds in zip(buttons, weights)]
        return taps, buttons

    def _ask(self, taps: Taps) -> str:
        """Return the words that ask for a move, and say how to tap it."""
        view = self._game.view
        prompt = self.tree.rules.goal.dialogue.prompt
        if not taps:
            return prompt
        if view.prompt:
            return prompt + view.prompt
        if any(second for seconds in taps.values() for second in seconds):
            return prompt + "tap a piece, then its target."
        return prompt + f"tap a {view.click or 'cell'}."

    def _id(self, prompt: Stop) -> str:
        """Return the id of a prompt's section."""
        if prompt is self.opening.stop:
            return START
        return next(iter(self._drafts[prompt.state].edges.values()))

    def _solution_step(
        self, name: str, edge: IncomingEdge, stop: Stop, following: str
    ) -> Section:
        """Return a section of a solution, with no taps. The last has no `following` id."""
        away = self._away(stop, is_over=True)
        return self._section({name: edge}, stop)._replace(
            notes=self._notes(stop),
            taps={},
            buttons=[],
            ask="",
            result="This is the solution." if following else "Solved.",
            onward={"Next move": following, **away} if following else away,
        )

    def _start_of_solution(self, prompt: Stop) -> Section:
        """Return the section that shows the first position, whose id starts with "s0-"."""
        name = self._id(prompt)
        edge = IncomingEdge(("It starts from the first position.",), None, ())
        return self._solution_step(f"s0-{name}", edge, prompt, f"s-{name}")

    def _solution(self, prompt: Stop, move: str, reply: Reply) -> Iterator[Section]:
        """Yield sections for the right move and the reply to it.

        The id of the first starts with "s-", and that of the second with "r-".
        """
        name = self._id(prompt)
        stop = reply.stop
        edge = self._edges.of(prompt, move, reply)
        following = f"s-{self._id(stop)}" if stop.moves else ""
        edge = edge._replace(said=(f"The solution: {move}.", *edge.said[1:]))
        if reply.played:
            taps = self._game.taps(prompt.state, move, self._viewer)
            own = IncomingEdge(edge.said[:1], taps[-1] if taps else None, ())
            task = self._game.captions.task(self._game.position(reply.state))
            between = Stop(reply.state, self.tree.rules.move_names(reply.state))
            section = self._solution_step(f"s-{name}", own, between, f"r-{name}")
            yield section._replace(notes=[task] if task else [])
        last_id = f"r-{name}" if reply.played else f"s-{name}"
        yield self._solution_step(last_id, edge, stop, following)

    def _entrance(self, number: int) -> str:
        """Return the id that an entry of the menu leads to."""
        return self._links[self.opening.stop][number]

    def _onward(self, draft: Draft) -> dict[str, str]:
        """Return a section's links that are no moves, such as "Try again"."""
        away = self._away(draft.stop, is_over=not draft.stop.moves)
        if solved(self.tree, draft.stop) is not False:
            return away
        links = {}
        start = self._first_position(draft.stop)
        if self._game.is_puzzle:
            links["Try again"] = self._id(draft.parent)
        if start in self._solutions:
            links["Solution"] = f"s0-{self._id(start)}"
        return links | away

    def _first_position(self, stop: Stop) -> Stop:
        """Return the first prompt of the puzzle that a stop belongs to."""
        if not self._menu:
            return self.opening.stop
        number: int = stop.state.place
        return self.tree.replies(self.opening.stop)[number].stop

    def _away(self, stop: Stop, is_over: bool) -> dict[str, str]:
        """Return the links that lead out of one entry of a menu."""
        if not self._menu:
            return {}
        number = stop.state.place
        links = {}
        if is_over and not self._game.is_puzzle:
            links["Play again"] = self._entrance(number)
        elif is_over and number + 1 < len(self.opening.stop.moves):
            links["Next puzzle"] = self._entrance(number + 1)
        links[self._menu.back] = f"list-{self.opening.stop.moves[number]}"
        return links
