class Race:
    name = "Race to 6"
    intro = (
        "The first to go six steps wins. Walk, and you go one step.\n"
        "Dash, and one time in three you go three steps, but otherwise none."
    )
    list_moves = True
    # X's steps, O's steps, who moves, and whether the die is in the air.
    start = (0, 0, "X", False)

    def turn(self, state):
        return "chance" if state[3] else state[2]

    def moves(self, state):
        x, o, side, is_thrown = state

        def after(steps):
            if side == "X":
                return x + steps, o, "O", False
            return x, o + steps, "X", False

        if max(x, o) >= 6:
            return {}
        if is_thrown:
            return {"0": after(0), "3": after(3)}
        return {"walk": after(1), "dash": (x, o, side, True)}

    def odds(self, state):
        return {"0": 2, "3": 1}

    def winner(self, state):
        return "X" if state[0] >= 6 else "O"

    def says(self, state, move):
        deeds = {
            "walk": "walks one step",
            "dash": "dashes",
            "0": "stumbles, and gets nowhere",
            "3": "gains three steps",
        }
        return f"{state[2]} {deeds[move]}."

    def show(self, state):
        x, o, side, is_thrown = state
        return f"X {x}, O {o}. {side} throws" if is_thrown else f"X {x}, O {o}"


game = Race()
