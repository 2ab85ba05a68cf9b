"""This marks a guess by Wordle's rule, with none of the product's code."""

from collections import Counter
from functools import cache


@cache
def marks(secret, guess):
    spare = Counter(own for own, letter in zip(secret, guess) if own != letter)
    answer = ""
    for own, letter in zip(secret, guess):
        if own == letter:
            answer += "g"
        else:
            answer += "y" if spare[letter] > 0 else "."
            spare[letter] -= 1
    return answer
