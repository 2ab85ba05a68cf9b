"""For a console game in Python, in which you are X and the program prints "I play 5".

It can only be played from the start, so each call types the moves so far. Grade it with
--computer o.
"""

import re
import subprocess
import sys


def choose(position, student):
    typed = "".join(f"{move}\n" for move in position.history[::2])
    command = [sys.executable, "-I", "-S", student.path]
    # It fails when the input ends, and by then it has answered.
    done = subprocess.run(command, input=typed, capture_output=True, text=True)
    return re.findall(r"I play (\d)", done.stdout)[len(position.history) // 2]
