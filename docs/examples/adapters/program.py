"""For compiled programs that read a board, such as X...O...., and print a cell from 1."""

import subprocess


def choose(position, student):
    program = student.path / "player" if student.path.is_dir() else student.path
    board = position.board + "\n"
    done = subprocess.run(
        [program], input=board, capture_output=True, text=True, check=True
    )
    return done.stdout.split()[-1]
