#!/usr/bin/env python3
# A whole game in if statements (format 7). To play: python3 FILE
# Made by: ifprint generate --game tic-tac-toe --computer x --strategy averaged --decay 0.99 --language python --layout nested
import sys

for stream in sys.stdin, sys.stdout:
    if hasattr(stream, "reconfigure"):
        stream.reconfigure(encoding="utf-8", errors="surrogateescape", newline="\n")


def ask(moves):
    legal = moves.split(" ")
    while True:
        try:
            move = input("Your move: ").strip(" \t\r\v\f")
        except (EOFError, KeyboardInterrupt):
            sys.exit(1)
        finally:
            print()
        if move in legal:
            return move
        print("Legal moves: " + ", ".join(legal))


print("Tic-tac-toe. You are O.\nX plays 5.\n1 | 2 | 3\n4 | X | 6\n7 | 8 | 9")
move = ask("1 2 3 4 6 7 8 9")
if move == "1":
    print("X plays 2.\nO | X | 3\n4 | X | 6\n7 | 8 | 9")
    move = ask("3 4 6 7 8 9")
    if move == "3":
        print("X plays 8.\nO | X | O\n4 | X | 6\n7 | X | 9\nX wins.")
    elif move == "4":
        print("X plays 8.\nO | X | 3\nO | X | 6\n7 | X | 9\nX wins.")
    elif move == "6":
        print("X plays 8.\nO | X | 3\n4 | X | O\n7 | X | 9\nX wins.")
    elif move == "7":
        print("X plays 8.\nO | X | 3\n4 | X | 6\nO | X | 9\nX wins.")
    elif move == "8":
        print("X plays 4.\nO | X | 3\nX | X | 6\n7 | O | 9")
        move = ask("3 6 7 9")
        if move == "3":
            print("X plays 6.\nO | X | O\nX | X | X\n7 | O | 9\nX wins.")
        elif move == "6":
            print("X plays 3.\nO | X | X\nX | X | O\n7 | O | 9")
            move = ask("7 9")
            if move == "7":
                print("X plays 9.\nO | X | X\nX | X | O\nO | O | X\nDraw.")
            elif move == "9":
                print("X plays 7.\nO | X | X\nX | X | O\nX | O | O\nX wins.")
        elif move == "7":
            print("X plays 6.\nO | X | 3\nX | X | X\nO | O | 9\nX wins.")
        elif move == "9":
            print("X plays 6.\nO | X | 3\nX | X | X\n7 | O | O\nX wins.")
    elif move == "9":
        print("X plays 8.\nO | X | 3\n4 | X | 6\n7 | X | O\nX wins.")
elif move == "2":
    print("X plays 1.\nX | O | 3\n4 | X | 6\n7 | 8 | 9")
    move = ask("3 4 6 7 8 9")
    if move == "3":
        print("X plays 9.\nX | O | O\n4 | X | 6\n7 | 8 | X\nX wins.")
    elif move == "4":
        print("X plays 9.\nX | O | 3\nO | X | 6\n7 | 8 | X\nX wins.")
    elif move == "6":
        print("X plays 9.\nX | O | 3\n4 | X | O\n7 | 8 | X\nX wins.")
    elif move == "7":
        print("X plays 9.\nX | O | 3\n4 | X | 6\nO | 8 | X\nX wins.")
    elif move == "8":
        print("X plays 9.\nX | O | 3\n4 | X | 6\n7 | O | X\nX wins.")
    elif move == "9":
        print("X plays 4.\nX | O | 3\nX | X | 6\n7 | 8 | O")
        move = ask("3 6 7 8")
        if move == "3":
            print("X plays 6.\nX | O | O\nX | X | X\n7 | 8 | O\nX wins.")
        elif move == "6":
            print("X plays 7.\nX | O | 3\nX | X | O\nX | 8 | O\nX wins.")
        elif move == "7":
            print("X plays 6.\nX | O | 3\nX | X | X\nO | 8 | O\nX wins.")
        elif move == "8":
            print("X plays 6.\nX | O | 3\nX | X | X\n7 | O | O\nX wins.")
elif move == "3":
    print("X plays 1.\nX | 2 | O\n4 | X | 6\n7 | 8 | 9")
    move = ask("2 4 6 7 8 9")
    if move == "2":
        print("X plays 9.\nX | O | O\n4 | X | 6\n7 | 8 | X\nX wins.")
    elif move == "4":
        print("X plays 9.\nX | 2 | O\nO | X | 6\n7 | 8 | X\nX wins.")
    elif move == "6":
        print("X plays 9.\nX | 2 | O\n4 | X | O\n7 | 8 | X\nX wins.")
    elif move == "7":
        print("X plays 9.\nX | 2 | O\n4 | X | 6\nO | 8 | X\nX wins.")
    elif move == "8":
        print("X plays 9.\nX | 2 | O\n4 | X | 6\n7 | O | X\nX wins.")
    elif move == "9":
        print("X plays 6.\nX | 2 | O\n4 | X | X\n7 | 8 | O")
        move = ask("2 4 7 8")
        if move == "2":
            print("X plays 4.\nX | O | O\nX | X | X\n7 | 8 | O\nX wins.")
        elif move == "4":
            print("X plays 2.\nX | X | O\nO | X | X\n7 | 8 | O")
            move = ask("7 8")
            if move == "7":
                print("X plays 8.\nX | X | O\nO | X | X\nO | X | O\nX wins.")
            elif move == "8":
                print("X plays 7.\nX | X | O\nO | X | X\nX | O | O\nDraw.")
        elif move == "7":
            print("X plays 4.\nX | 2 | O\nX | X | X\nO | 8 | O\nX wins.")
        elif move == "8":
            print("X plays 4.\nX | 2 | O\nX | X | X\n7 | O | O\nX wins.")
elif move == "4":
    print("X plays 1.\nX | 2 | 3\nO | X | 6\n7 | 8 | 9")
    move = ask("2 3 6 7 8 9")
    if move == "2":
        print("X plays 9.\nX | O | 3\nO | X | 6\n7 | 8 | X\nX wins.")
    elif move == "3":
        print("X plays 9.\nX | 2 | O\nO | X | 6\n7 | 8 | X\nX wins.")
    elif move == "6":
        print("X plays 9.\nX | 2 | 3\nO | X | O\n7 | 8 | X\nX wins.")
    elif move == "7":
        print("X plays 9.\nX | 2 | 3\nO | X | 6\nO | 8 | X\nX wins.")
    elif move == "8":
        print("X plays 9.\nX | 2 | 3\nO | X | 6\n7 | O | X\nX wins.")
    elif move == "9":
        print("X plays 2.\nX | X | 3\nO | X | 6\n7 | 8 | O")
        move = ask("3 6 7 8")
        if move == "3":
            print("X plays 8.\nX | X | O\nO | X | 6\n7 | X | O\nX wins.")
        elif move == "6":
            print("X plays 3.\nX | X | X\nO | X | O\n7 | 8 | O\nX wins.")
        elif move == "7":
            print("X plays 3.\nX | X | X\nO | X | 6\nO | 8 | O\nX wins.")
        elif move == "8":
            print("X plays 3.\nX | X | X\nO | X | 6\n7 | O | O\nX wins.")
elif move == "6":
    print("X plays 1.\nX | 2 | 3\n4 | X | O\n7 | 8 | 9")
    move = ask("2 3 4 7 8 9")
    if move == "2":
        print("X plays 9.\nX | O | 3\n4 | X | O\n7 | 8 | X\nX wins.")
    elif move == "3":
        print("X plays 9.\nX | 2 | O\n4 | X | O\n7 | 8 | X\nX wins.")
    elif move == "4":
        print("X plays 9.\nX | 2 | 3\nO | X | O\n7 | 8 | X\nX wins.")
    elif move == "7":
        print("X plays 9.\nX | 2 | 3\n4 | X | O\nO | 8 | X\nX wins.")
    elif move == "8":
        print("X plays 9.\nX | 2 | 3\n4 | X | O\n7 | O | X\nX wins.")
    elif move == "9":
        print("X plays 3.\nX | 2 | X\n4 | X | O\n7 | 8 | O")
        move = ask("2 4 7 8")
        if move == "2":
            print("X plays 7.\nX | O | X\n4 | X | O\nX | 8 | O\nX wins.")
        elif move == "4":
            print("X plays 2.\nX | X | X\nO | X | O\n7 | 8 | O\nX wins.")
        elif move == "7":
            print("X plays 2.\nX | X | X\n4 | X | O\nO | 8 | O\nX wins.")
        elif move == "8":
            print("X plays 2.\nX | X | X\n4 | X | O\n7 | O | O\nX wins.")
elif move == "7":
    print("X plays 1.\nX | 2 | 3\n4 | X | 6\nO | 8 | 9")
    move = ask("2 3 4 6 8 9")
    if move == "2":
        print("X plays 9.\nX | O | 3\n4 | X | 6\nO | 8 | X\nX wins.")
    elif move == "3":
        print("X plays 9.\nX | 2 | O\n4 | X | 6\nO | 8 | X\nX wins.")
    elif move == "4":
        print("X plays 9.\nX | 2 | 3\nO | X | 6\nO | 8 | X\nX wins.")
    elif move == "6":
        print("X plays 9.\nX | 2 | 3\n4 | X | O\nO | 8 | X\nX wins.")
    elif move == "8":
        print("X plays 9.\nX | 2 | 3\n4 | X | 6\nO | O | X\nX wins.")
    elif move == "9":
        print("X plays 8.\nX | 2 | 3\n4 | X | 6\nO | X | O")
        move = ask("2 3 4 6")
        if move == "2":
            print("X plays 4.\nX | O | 3\nX | X | 6\nO | X | O")
            move = ask("3 6")
            if move == "3":
                print("X plays 6.\nX | O | O\nX | X | X\nO | X | O\nX wins.")
            elif move == "6":
                print("X plays 3.\nX | O | X\nX | X | O\nO | X | O\nDraw.")
        elif move == "3":
            print("X plays 2.\nX | X | O\n4 | X | 6\nO | X | O\nX wins.")
        elif move == "4":
            print("X plays 2.\nX | X | 3\nO | X | 6\nO | X | O\nX wins.")
        elif move == "6":
            print("X plays 2.\nX | X | 3\n4 | X | O\nO | X | O\nX wins.")
elif move == "8":
    print("X plays 1.\nX | 2 | 3\n4 | X | 6\n7 | O | 9")
    move = ask("2 3 4 6 7 9")
    if move == "2":
        print("X plays 9.\nX | O | 3\n4 | X | 6\n7 | O | X\nX wins.")
    elif move == "3":
        print("X plays 9.\nX | 2 | O\n4 | X | 6\n7 | O | X\nX wins.")
    elif move == "4":
        print("X plays 9.\nX | 2 | 3\nO | X | 6\n7 | O | X\nX wins.")
    elif move == "6":
        print("X plays 9.\nX | 2 | 3\n4 | X | O\n7 | O | X\nX wins.")
    elif move == "7":
        print("X plays 9.\nX | 2 | 3\n4 | X | 6\nO | O | X\nX wins.")
    elif move == "9":
        print("X plays 7.\nX | 2 | 3\n4 | X | 6\nX | O | O")
        move = ask("2 3 4 6")
        if move == "2":
            print("X plays 3.\nX | O | X\n4 | X | 6\nX | O | O\nX wins.")
        elif move == "3":
            print("X plays 4.\nX | 2 | O\nX | X | 6\nX | O | O\nX wins.")
        elif move == "4":
            print("X plays 3.\nX | 2 | X\nO | X | 6\nX | O | O\nX wins.")
        elif move == "6":
            print("X plays 3.\nX | 2 | X\n4 | X | O\nX | O | O\nX wins.")
elif move == "9":
    print("X plays 3.\n1 | 2 | X\n4 | X | 6\n7 | 8 | O")
    move = ask("1 2 4 6 7 8")
    if move == "1":
        print("X plays 7.\nO | 2 | X\n4 | X | 6\nX | 8 | O\nX wins.")
    elif move == "2":
        print("X plays 7.\n1 | O | X\n4 | X | 6\nX | 8 | O\nX wins.")
    elif move == "4":
        print("X plays 7.\n1 | 2 | X\nO | X | 6\nX | 8 | O\nX wins.")
    elif move == "6":
        print("X plays 7.\n1 | 2 | X\n4 | X | O\nX | 8 | O\nX wins.")
    elif move == "7":
        print("X plays 8.\n1 | 2 | X\n4 | X | 6\nO | X | O")
        move = ask("1 2 4 6")
        if move == "1":
            print("X plays 2.\nO | X | X\n4 | X | 6\nO | X | O\nX wins.")
        elif move == "2":
            print("X plays 4.\n1 | O | X\nX | X | 6\nO | X | O")
            move = ask("1 6")
            if move == "1":
                print("X plays 6.\nO | O | X\nX | X | X\nO | X | O\nX wins.")
            elif move == "6":
                print("X plays 1.\nX | O | X\nX | X | O\nO | X | O\nDraw.")
        elif move == "4":
            print("X plays 2.\n1 | X | X\nO | X | 6\nO | X | O\nX wins.")
        elif move == "6":
            print("X plays 2.\n1 | X | X\n4 | X | O\nO | X | O\nX wins.")
    elif move == "8":
        print("X plays 7.\n1 | 2 | X\n4 | X | 6\nX | O | O\nX wins.")
