"""For students who hand in an easyAI player: a file that defines `ai`, such as Negamax(6)."""

from easyAI.games import TicTacToe


def choose(position, student):
    game = TicTacToe([None, None])
    game.board = [".XO".index(mark) for mark in position.board]
    game.current_player = ".XO".index(position.turn)
    return student.load().ai(game)
