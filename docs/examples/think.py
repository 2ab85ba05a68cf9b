"""Think of a number, and the computer finds it."""


class game:
    name = "Think of a number from 1 to 100"
    intro = "Say yes, or whether your number is higher or lower."
    secrets = range(1, 101)

    def answer(self, secret, question):
        if secret == question:
            return "yes"
        return "higher" if secret > question else "lower"
