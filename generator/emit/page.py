"""The back end for `html`: a section for each position, with no control flow to walk.

A section begins with a paragraph for each way to come to it, which says and marks the last
moves. A link leads to a way, and the page's style shows just that way and its section.
"""

from __future__ import annotations

from base64 import b64encode
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from hashlib import blake2s
from itertools import repeat
from typing import NamedTuple

from generator.collapse import Reply, Stop, walk_prompts
from generator.emit.narrator import Narrator
from generator.emit.own_template import OwnTemplate
from generator.emit.script import Script
from generator.emit.sections import (
    FILTERS,
    IncomingEdge,
    Link,
    Notes,
    Section,
    longest_in,
)
from generator.emit.solutions import solutions, solved
from generator.game.dialogue import THROW_PROMPT, thrown
from generator.game.rules import State
from generator.game.view import Cell, Spot
from generator.game.wrappers import ending_of
from generator.recipe import Recipe
from generator.support import progress
from generator.support.errors import Unfit

START = "start"
DICE_NEXT, TAKEN_BACK = "The dice are next.", "The move is taken back."
#: A board of text gets smaller letters for each so many characters past a phone's width.
NARROW_TEXT, TEXT_STEP = 24, 8


class Draft(NamedTuple):
    """What a section is made from."""

    stop: Stop
    #: The stop whose board it draws, and the first prompt that leads to it.
    shown: Stop
    parent: Stop
    #: Each with its id.
    ways: dict[IncomingEdge, str]


def _gist(text: str) -> str:
    """Of what a program would print. By this, `diff` compares a page with one."""
    tidy = "\n".join(filter(None, text.split("\n")))
    digest = blake2s(tidy.encode(errors="surrogatepass")).digest()
    return b64encode(digest, b"__").decode()[:5]


def _width(text: str) -> int:
    widest = max(map(len, text.split("\n")))
    return 1 if widest <= NARROW_TEXT else widest + -widest % TEXT_STEP


class Page(Script):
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
        self._game, self._viewer = tree.game, tree.dialogue.viewer
        self._menu = tree.game.menu(opening.state)
        self._scene = lru_cache(2)(tree.scene)
        if own and (self._menu or tree.game.is_puzzle) and not own.mentions("changed"):
            raise Unfit(
                f"{own.shown} does not draw a way's `changed` cells, so it can show no"
                " puzzle and no menu; see Pages in docs/templates.md"
            )
        if own and tree.has_throws and not own.mentions("odds"):
            raise Unfit(
                f"this game has dice, and {own.shown} cannot throw: give the buttons that have"
                " `odds` a button that picks one; see Dice in docs/templates.md"
            )
        if own and recipe.coach and not own.mentions("back"):
            raise Unfit(
                f"{own.shown} cannot give hints; see The coach in docs/templates.md"
            )
        #: By what makes a section one: mostly its state.
        self._places: dict[Hashable, Draft] = {}
        self._links: dict[Stop, list[str]] = {}
        self._uses = Counter[str]()
        walk = walk_prompts([opening])
        for done, prompt in enumerate(reversed(walk.order)):
            progress.report("linking", done, "prompts", len(walk.order))
            self._links[prompt] = [
                self._link(prompt, move, reply)
                for move, reply in tree.branches_of(prompt)
            ]
        failed = [
            self._solved_from(place)
            for place in self._places.values()
            if solved(tree, place.stop) is False
        ]
        self._solutions = solutions(tree, failed)
        #: It fills as the sections are written.
        self._frames: dict[tuple[object, ...], int] = {}
        says = self._says(opening, tree.dialogue.welcome)
        first = self._way(None, "", opening)._replace(says=says)
        self._first = self._section({START: first}, opening.stop)
        intro = [tree.game.captions.goal or tree.game.words.intro]
        if walk.back_edges and not (tree.has_throws or tree.rules.goal.is_alone):
            intro.append("Endless play is a draw.")
        self.facts.update(
            intro="\n".join(filter(None, intro)),
            says=says,
            frames=self._frames,
            look=tree.game.view.look,
            again="" if self._menu else "Play again",
        )

    def _link(self, prompt: Stop, move: str, reply: Reply) -> str:
        """The id of the way that a move leads to."""
        way, stop = self._way(prompt, move, reply), reply.stop
        key, shown = stop.state, stop
        if self.narrator.mistake(prompt, move):
            way = way._replace(back=self._way_back(prompt))
        if self._is_slip(reply):
            key = (prompt, *self._notes(stop), self._scene(stop).result)
            shown = prompt
            way = way._replace(changed=self._changes(prompt.state, stop.state))
        elif self._game.menu(prompt.state):
            way = way._replace(says=self._says(reply))
        if key not in self._places:
            self._places[key] = Draft(stop, shown, prompt, {})
        if way not in (ways := self._places[key].ways):
            name = (
                move
                if way.says
                else self._says(reply, self.narrator.told(prompt, move))
            )
            self._uses[name] += 1
            ways[way] = f"{name}-{self._uses[name]}" if self._uses[name] > 1 else name
        return ways[way]

    def _way_back(self, prompt: Stop) -> str:
        """The id of a way to it that tells of no earlier move."""
        if prompt is self.opening.stop:
            return START
        way = IncomingEdge((TAKEN_BACK,), None, ())
        return self._places[prompt.state].ways.setdefault(way, f"b-{self._id(prompt)}")

    def _is_slip(self, reply: Reply) -> bool:
        """Whether it fails a puzzle, with the game not over. Such moves are most of a
        book, so those of one prompt share a section."""
        if reply.stop.moves or self._game.view.look != "chequered":
            return False
        end = ending_of(self.tree.rules, reply.stop.state)
        return end.solved is False and not end.over

    def _changes(self, before: State, after: State) -> tuple[tuple[Spot, Cell], ...]:
        view, position = self._game.view, self._game.position
        old, new = (
            view.cells(position(state), self._viewer) for state in (before, after)
        )
        return tuple(
            ((row, column), cell)
            for row, cells in enumerate(new)
            if cells != old[row]
            for column, cell in enumerate(cells)
            if cell and cell != old[row][column]
        )

    def _says(self, reply: Reply, before: str = "") -> str:
        scene = self.texts.of(reply.stop)
        if reply.stop.moves:
            prompt = self.tree.rules.goal.dialogue.prompt
            scene += f"\n{THROW_PROMPT if reply.stop in self.tree.odds else prompt}"
        return _gist(before + self.narrator.said(reply) + scene)

    def _way(self, prompt: Stop | None, move: str, reply: Reply) -> IncomingEdge:
        """With no `prompt`, it is the opening."""
        game, rules, played = self._game, self.tree.rules, list[Spot]()
        said = self._of_the_answer(prompt, move, reply) if prompt else []
        states = (
            self.tree.states_passed(reply) if len(reply.played) > 1 else [reply.state]
        )
        for count, (state, answer) in enumerate(
            zip(states, reply.played if game.words.announces else ())
        ):
            name = game.name_of(rules.turn(state), state)
            if count:
                said.append(f"{name} moves again.")
            said.append(game.says(state, answer) or f"{name} plays {answer}.")
            played += game.taps(state, answer, self._viewer)
        taps = game.taps(prompt.state, move, self._viewer) if prompt else ()
        own = taps[-1] if taps else None
        return IncomingEdge(
            tuple(said), None if own in played else own, tuple(dict.fromkeys(played))
        )

    def _of_the_answer(self, prompt: Stop, move: str, reply: Reply) -> list[str]:
        game, rules, before = self._game, self.tree.rules, prompt.state
        if self._menu and game.menu(before):
            return [self._menu.opens]
        if prompt in self.tree.odds:
            return [game.says(before, move) or thrown(move)]
        side, is_alone = rules.turn(before), rules.goal.is_alone
        is_you = self.tree.computer or is_alone
        who, s = ("You", "") if is_you else (game.name_of(side, before), "s")
        said = [
            game.says(before, move)
            or rules.goal.dialogue.played(None if is_you else who, move)
        ]
        if mistake := self.narrator.mistake(prompt, move):
            said.append(mistake)
        elif game.is_puzzle and reply.stop.moves and not is_alone:
            said[0] += " That is right."
        if rules.mover(reply.state) == side and not is_alone:
            said.append(f"{who} move{s} again.")
        return said

    def counts(self) -> Counter[str]:
        steps = [2 if reply.played else 1 for _, reply in self._solutions.values()]
        return Counter(page=1 + len(self._places) + sum(steps))

    def sample(self, kind: str) -> Section:
        return self._first

    def steps(self) -> Iterator[Section]:
        """The start is first, so that it shows while the rest loads."""
        yield self._first
        for place in self._places.values():
            ways = {name: way for way, name in place.ways.items()}
            section = self._section(ways, place.stop, place.shown)
            yield section._replace(onward=self._onward(place))
        for prompt, (move, reply) in self._solutions.items():
            yield from self._solution(prompt, move, reply)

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

    def _notes(self, stop: Stop) -> list[str]:
        game, state, scene = self._game, stop.state, self._scene(stop)
        notes = [game.captions.task(position := game.position(state))]
        if stop.moves:
            notes += [scene.turn, game.captions.remark(position), game.countdown(state)]
        else:
            notes += [scene.ending, game.reason(state)]
        return [note for note in notes if note]

    def _section(
        self, ways: dict[str, IncomingEdge], stop: Stop, shown: Stop | None = None
    ) -> Section:
        game, state, scene = self._game, stop.state, self._scene(stop)
        menu, drawn = game.menu(state), game.drawn((shown or stop).state, self._viewer)
        if drawn and shown:
            drawn = drawn._replace(arrows=game.view.arrows(game.position(state)))
        taps: dict[Spot, dict[Spot | None, list[Link]]] = {}
        buttons = []
        for move, target in zip(stop.moves, self._links.get(stop, ())):
            spots = game.taps(state, move, self._viewer)
            if spots:
                second = spots[1] if len(spots) > 1 else None
                taps.setdefault(spots[0], {}).setdefault(second, []).append(
                    Link(move, target, game.view.choice(move))
                )
            else:
                text = menu.buttons[move] if menu else game.view.choice(move)
                buttons.append(Link(move, target, text))
        buttons = [
            link._replace(odds=n)
            for link, n in zip(buttons, self.tree.odds.get(stop) or repeat(0))
        ]
        frame: tuple[object, ...] = (
            0,
            0,
            (),
            (),
            1 if menu or drawn else _width(scene.board),
        )
        if drawn:
            longest = max([longest_in(tuple(row)) for row in drawn.rows])
            names = tuple(drawn.column_names), tuple(drawn.row_names)
            frame = *drawn.size, *names, max(longest, 1)
        ask = menu.question if menu else self._ask(taps)
        if stop in self.tree.odds:
            ask = DICE_NEXT
        elif taps and stop is not self.opening.stop and ask == self._first.ask:
            ask = "Your move."  # The start has said how.
        notes = Notes(self._notes(stop))
        notes.best = self.narrator.best(stop) if stop in self._links else ""
        return Section(
            ways=ways,
            frame=self._frames.setdefault(frame, len(self._frames)),
            drawn=drawn,
            text=None if drawn or menu else scene.board,
            taps=taps,
            buttons=buttons,
            notes=notes,
            ask=ask if stop.moves else "",
            result=scene.result.replace("\n", " "),
            onward={},
        )

    def _ask(self, taps: dict[Spot, dict[Spot | None, list[Link]]]) -> str:
        view, how = self._game.view, "tap a man, then where it goes."
        if not any(second for seconds in taps.values() for second in seconds):
            how = f"tap a {view.click or 'cell'}."
        return (
            self.tree.rules.goal.dialogue.prompt + (view.prompt or how)
            if taps
            else self.tree.rules.goal.dialogue.prompt
        )

    def _id(self, prompt: Stop) -> str:
        if prompt is self.opening.stop:
            return START
        return next(iter(self._places[prompt.state].ways.values()))

    def _solution(self, prompt: Stop, move: str, reply: Reply) -> Iterator[Section]:
        """The right move and then the reply to it, each on a board that takes no taps."""
        name, stop = self._id(prompt), reply.stop
        way = self._way(prompt, move, reply)
        again = self._entrance(prompt.state.place) if self._menu else START
        away = {"Try again": again, **self._away(stop, is_over=True)}

        def step(key: str, way: IncomingEdge, stop: Stop, following: str) -> Section:
            return self._section({key: way}, stop)._replace(
                notes=self._notes(stop),
                taps={},
                buttons=[],
                ask="",
                result="This is the solution.",
                onward={"Next move": following, **away} if following else away,
            )

        following = f"s-{self._id(stop)}" if stop.moves else ""
        way = way._replace(said=(f"The solution: {move}.", *way.said[1:]))
        if reply.played:
            taps = self._game.taps(prompt.state, move, self._viewer)
            own = IncomingEdge(way.said[:1], taps[-1] if taps else None, ())
            task = self._game.captions.task(self._game.position(reply.state))
            between = Stop(reply.state, self.tree.rules.move_names(reply.state))
            section = step(f"s-{name}", own, between, f"r-{name}")
            yield section._replace(notes=[task] if task else [])
        yield step(f"{'r' if reply.played else 's'}-{name}", way, stop, following)

    def _entrance(self, number: int) -> str:
        return self._links[self.opening.stop][number]

    def _onward(self, place: Draft) -> dict[str, str]:
        """The links that are no moves."""
        away = self._away(place.stop, is_over=not place.stop.moves)
        if solved(self.tree, place.stop) is not False:
            return away
        links, start = {}, self._solved_from(place)
        if self._game.is_puzzle:
            links["Try again"] = self._id(place.parent)
        if start in self._solutions:
            links["Solution"] = f"s-{self._id(start)}"
        return links | away

    def _solved_from(self, failure: Draft) -> Stop:
        """Where the solution starts that it offers. In a solitaire, one serves for all."""
        if not self.tree.rules.goal.is_alone:
            return failure.parent
        if not self._menu:
            return self.opening.stop
        place: int = failure.stop.state.place
        return self.tree.replies(self.opening.stop)[place].stop

    def _away(self, stop: Stop, is_over: bool) -> dict[str, str]:
        """The links out of one entry of a menu."""
        if not self._menu:
            return {}
        number, links = stop.state.place, {}
        if is_over and not self._game.is_puzzle:
            links["Play again"] = self._entrance(number)
        elif is_over and number + 1 < len(self.opening.stop.moves):
            links["Next puzzle"] = self._entrance(number + 1)
        links[self._menu.back] = f"list-{self.opening.stop.moves[number]}"
        return links
