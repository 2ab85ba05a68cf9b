"""The Monty Hall problem: is it better to stay, or to switch?"""

from typing import NamedTuple

DOORS = [1, 2, 3]


class Stage(NamedTuple):
    """Each field is a door, or 0 until it is chosen. They are chosen in this order."""

    car: int = 0
    picked: int = 0
    opened: int = 0
    kept: int = 0


class MontyHall:
    name = "Monty Hall"
    intro = (
        "One of three doors hides a car, and the others hide goats. You pick a door.\n"
        "The host, who knows where the car is, opens another door to show a goat.\n"
        "Then you stay with your door, or switch to the one that is left."
    )
    hidden = True  # You know only what you are shown and told.
    solitaire = True
    list_moves = True
    start = Stage()

    def turn(self, stage):
        if not stage.car or (stage.picked and not stage.opened):
            return "chance"
        return "X"

    def moves(self, stage):
        if not stage.car:
            return {door: stage._replace(car=door) for door in DOORS}
        if not stage.picked:
            return {door: stage._replace(picked=door) for door in DOORS}
        if not stage.opened:
            goats = [door for door in DOORS if door not in (stage.car, stage.picked)]
            return {door: stage._replace(opened=door) for door in goats}
        if not stage.kept:
            [other] = set(DOORS) - {stage.picked, stage.opened}
            return {
                "stay": stage._replace(kept=stage.picked),
                "switch": stage._replace(kept=other),
            }
        return {}

    def winner(self, stage):
        return "X" if stage.kept == stage.car else None

    def says(self, stage, move):
        """Announce the door that the host opens, and keep quiet about the car."""
        if stage.picked and not stage.opened:
            return f"The host opens door {move}: a goat."
        return None

    def show(self, stage):
        if stage.kept:
            return f"You open door {stage.kept}. The car is behind door {stage.car}."
        if stage.picked:
            return f"You have picked door {stage.picked}."
        return "[1] [2] [3]"


game = MontyHall
