#!/usr/bin/env python3
# A whole game in if statements. To play: python3 FILE
# Made by: ifprint generate --game chess:kbK5/pp6/1P6/8/8/8/8/R7_w_-_- --horizon 3 --computer o --strategy quickest --decay 0.99 --language python --layout nested
import sys

for stream in sys.stdin, sys.stdout:
    if hasattr(stream, "reconfigure"):
        stream.reconfigure(encoding="utf-8", errors="surrogateescape", newline="\n")


def ask(moves):
    entries = [it.split("/") for it in moves.split(" ")]
    legal = [words[0] for words in entries]
    while True:
        try:
            move = input("Your move: ").strip(" \t\r\v\f").rstrip("+#!?")
        except (EOFError, KeyboardInterrupt):
            sys.exit(1)
        finally:
            print()
        if move in legal:
            return move
        # An answer counts in either letter case.
        typed = move.encode(errors="surrogateescape").lower()
        alike = [it[0] for it in entries if move in it]
        if not alike:
            alike = [it[0] for it in entries if typed in [s.encode().lower() for s in it]]
        if len(alike) == 1:
            return alike[0]
        print("Legal moves: " + ", ".join(legal))


print("Chess: White has 2 moves to give mate. You are White.\n8 k b K . . . . .\n7 p p . . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h")
move = ask("Kd7/c8d7 Kd8/c8d8 Ra2/a1a2 Ra3/a1a3 Ra4/a1a4 Ra5/a1a5 Ra6/a1a6 Rb1/a1b1 Rc1/a1c1 Rd1/a1d1 Re1/a1e1 Rf1/a1f1 Rg1/a1g1 Rh1/a1h1 Rxa7/a1a7 bxa7/b6a7")
if move == "Kd7":
    print("Black plays Bc7.\n8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h")
    move = ask("Kc8/d7c8 Ke6/d7e6 Ke7/d7e7 Ke8/d7e8 Kxc7/d7c7 Ra2/a1a2 Ra3/a1a3 Ra4/a1a4 Ra5/a1a5 Ra6/a1a6 Rb1/a1b1 Rc1/a1c1 Rd1/a1d1 Re1/a1e1 Rf1/a1f1 Rg1/a1g1 Rh1/a1h1 Rxa7/a1a7 bxa7/b6a7 bxc7/b6c7")
    if move == "Kc8":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ke6":
        print("8 k . . . . . . .\n7 p p b . . . . .\n6 . P . . K . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ke7":
        print("8 k . . . . . . .\n7 p p b . K . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ke8":
        print("8 k . . . K . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kxc7":
        print("8 k . . . . . . .\n7 p p K . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra2":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 R . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra3":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 R . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra4":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 R . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra5":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 R . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra6":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 R P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rb1":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . R . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc1":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . R . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd1":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . R . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re1":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . R . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf1":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . R . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg1":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . R .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh1":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . R\n  a b c d e f g h\nOut of moves.")
    elif move == "Rxa7":
        print("8 k . . . . . . .\n7 R p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "bxa7":
        print("8 k . . . . . . .\n7 P p b K . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "bxc7":
        print("8 k . . . . . . .\n7 p p P K . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
elif move == "Kd8":
    print("Black plays Bc7.\n8 k . . K . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h")
    move = ask("Kc8/d8c8 Kd7/d8d7 Ke7/d8e7 Ke8/d8e8 Kxc7/d8c7 bxc7/b6c7")
    if move == "Kc8":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kd7":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ke7":
        print("8 k . . . . . . .\n7 p p b . K . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ke8":
        print("8 k . . . K . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kxc7":
        print("8 k . . . . . . .\n7 p p K . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "bxc7":
        print("8 k . . K . . . .\n7 p p P . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
elif move == "Ra2":
    print("Black plays a5.\n8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 R . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h")
    move = ask("Kd7/c8d7 Kd8/c8d8 Ra1/a2a1 Ra3/a2a3 Ra4/a2a4 Rb2/a2b2 Rc2/a2c2 Rd2/a2d2 Re2/a2e2 Rf2/a2f2 Rg2/a2g2 Rh2/a2h2 Rxa5/a2a5")
    if move == "Kd7":
        print("8 k b . . . . . .\n7 . p . K . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 R . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kd8":
        print("8 k b . K . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 R . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra1":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra3":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 R . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra4":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 R . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rb2":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . R . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc2":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . R . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd2":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . R . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re2":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . R . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf2":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . R . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg2":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . R .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh2":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . R\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rxa5":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 R . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
elif move == "Ra3":
    print("Black plays a5.\n8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 R . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h")
    move = ask("Kd7/c8d7 Kd8/c8d8 Ra1/a3a1 Ra2/a3a2 Ra4/a3a4 Rb3/a3b3 Rc3/a3c3 Rd3/a3d3 Re3/a3e3 Rf3/a3f3 Rg3/a3g3 Rh3/a3h3 Rxa5/a3a5")
    if move == "Kd7":
        print("8 k b . . . . . .\n7 . p . K . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 R . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kd8":
        print("8 k b . K . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 R . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra1":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra2":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 R . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra4":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 R . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rb3":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . R . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc3":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . R . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd3":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . R . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re3":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . R . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf3":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . R . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg3":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . R .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh3":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . R\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rxa5":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 R . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
elif move == "Ra4":
    print("Black plays a5.\n8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 R . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h")
    move = ask("Kd7/c8d7 Kd8/c8d8 Ra1/a4a1 Ra2/a4a2 Ra3/a4a3 Rb4/a4b4 Rc4/a4c4 Rd4/a4d4 Re4/a4e4 Rf4/a4f4 Rg4/a4g4 Rh4/a4h4 Rxa5/a4a5")
    if move == "Kd7":
        print("8 k b . . . . . .\n7 . p . K . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 R . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kd8":
        print("8 k b . K . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 R . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra1":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra2":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 R . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra3":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . .\n3 R . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rb4":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . R . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc4":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . R . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd4":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . R . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re4":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . R . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf4":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . R . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg4":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . R .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh4":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 p . . . . . . .\n4 . . . . . . . R\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rxa5":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 . P . . . . . .\n5 R . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
elif move == "Ra5":
    print("Black plays a6.\n8 k b K . . . . .\n7 . p . . . . . .\n6 p P . . . . . .\n5 R . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h")
    move = ask("Kd7/c8d7 Kd8/c8d8 Ra1/a5a1 Ra2/a5a2 Ra3/a5a3 Ra4/a5a4 Rb5/a5b5 Rc5/a5c5 Rd5/a5d5 Re5/a5e5 Rf5/a5f5 Rg5/a5g5 Rh5/a5h5 Rxa6/a5a6")
    if move == "Kd7":
        print("8 k b . . . . . .\n7 . p . K . . . .\n6 p P . . . . . .\n5 R . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kd8":
        print("8 k b . K . . . .\n7 . p . . . . . .\n6 p P . . . . . .\n5 R . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra1":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 p P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra2":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 p P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 R . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra3":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 p P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 R . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra4":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 p P . . . . . .\n5 . . . . . . . .\n4 R . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rb5":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 p P . . . . . .\n5 . R . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc5":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 p P . . . . . .\n5 . . R . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd5":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 p P . . . . . .\n5 . . . R . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re5":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 p P . . . . . .\n5 . . . . R . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf5":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 p P . . . . . .\n5 . . . . . R . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg5":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 p P . . . . . .\n5 . . . . . . R .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh5":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 p P . . . . . .\n5 . . . . . . . R\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rxa6":
        print("8 k b K . . . . .\n7 . p . . . . . .\n6 R P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
elif move == "Ra6":
    print("Black plays Bc7.\n8 k . K . . . . .\n7 p p b . . . . .\n6 R P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h")
    move = ask("Kd7/c8d7 Kxc7/c8c7 Ra1/a6a1 Ra2/a6a2 Ra3/a6a3 Ra4/a6a4 Ra5/a6a5 Rxa7/a6a7 bxa7/b6a7 bxc7/b6c7")
    if move == "Kd7":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 R P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kxc7":
        print("8 k . . . . . . .\n7 p p K . . . . .\n6 R P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra2":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 R . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra3":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 R . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra4":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 R . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra5":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 R . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rxa7":
        print("8 k . K . . . . .\n7 R p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nWhite wins.")
    elif move == "bxa7":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 R . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "bxc7":
        print("8 k . K . . . . .\n7 p p P . . . . .\n6 R . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
elif move == "Rb1":
    print("Black plays Bc7.\n8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . R . . . . . .\n  a b c d e f g h")
    move = ask("Kd7/c8d7 Kxc7/c8c7 Ra1/b1a1 Rb2/b1b2 Rb3/b1b3 Rb4/b1b4 Rb5/b1b5 Rc1/b1c1 Rd1/b1d1 Re1/b1e1 Rf1/b1f1 Rg1/b1g1 Rh1/b1h1 bxa7/b6a7 bxc7/b6c7")
    if move == "Kd7":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . R . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kxc7":
        print("8 k . . . . . . .\n7 p p K . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . R . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rb2":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . R . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rb3":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . R . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rb4":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . R . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rb5":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . R . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . R . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . R . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . R . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . R . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . R .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . R\n  a b c d e f g h\nOut of moves.")
    elif move == "bxa7":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . R . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "bxc7":
        print("8 k . K . . . . .\n7 p p P . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . R . . . . . .\n  a b c d e f g h\nOut of moves.")
elif move == "Rc1":
    print("Black plays Bc7.\n8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . R . . . . .\n  a b c d e f g h")
    move = ask("Kd7/c8d7 Kxc7/c8c7 Ra1/c1a1 Rb1/c1b1 Rc2/c1c2 Rc3/c1c3 Rc4/c1c4 Rc5/c1c5 Rc6/c1c6 Rd1/c1d1 Re1/c1e1 Rf1/c1f1 Rg1/c1g1 Rh1/c1h1 Rxc7/c1c7 bxa7/b6a7 bxc7/b6c7")
    if move == "Kd7":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . R . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kxc7":
        print("8 k . . . . . . .\n7 p p K . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . R . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rb1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . R . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc2":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . R . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc3":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . R . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc4":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . R . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc5":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . R . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc6":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P R . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . R . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . R . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . R . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . R .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . R\n  a b c d e f g h\nOut of moves.")
    elif move == "Rxc7":
        print("8 k . K . . . . .\n7 p p R . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "bxa7":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . R . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "bxc7":
        print("8 k . K . . . . .\n7 p p P . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . R . . . . .\n  a b c d e f g h\nOut of moves.")
elif move == "Rd1":
    print("Black plays Bc7.\n8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . R . . . .\n  a b c d e f g h")
    move = ask("Kd7/c8d7 Kxc7/c8c7 Ra1/d1a1 Rb1/d1b1 Rc1/d1c1 Rd2/d1d2 Rd3/d1d3 Rd4/d1d4 Rd5/d1d5 Rd6/d1d6 Rd7/d1d7 Rd8/d1d8 Re1/d1e1 Rf1/d1f1 Rg1/d1g1 Rh1/d1h1 bxa7/b6a7 bxc7/b6c7")
    if move == "Kd7":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . R . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kxc7":
        print("8 k . . . . . . .\n7 p p K . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . R . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rb1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . R . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . R . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd2":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . R . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd3":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . R . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd4":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . R . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd5":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . R . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd6":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . R . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd7":
        print("8 k . K . . . . .\n7 p p b R . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd8":
        print("8 k . K R . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . R . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . R . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . R .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . R\n  a b c d e f g h\nOut of moves.")
    elif move == "bxa7":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . R . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "bxc7":
        print("8 k . K . . . . .\n7 p p P . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . R . . . .\n  a b c d e f g h\nOut of moves.")
elif move == "Re1":
    print("Black plays Bc7.\n8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . R . . .\n  a b c d e f g h")
    move = ask("Kd7/c8d7 Kxc7/c8c7 Ra1/e1a1 Rb1/e1b1 Rc1/e1c1 Rd1/e1d1 Re2/e1e2 Re3/e1e3 Re4/e1e4 Re5/e1e5 Re6/e1e6 Re7/e1e7 Re8/e1e8 Rf1/e1f1 Rg1/e1g1 Rh1/e1h1 bxa7/b6a7 bxc7/b6c7")
    if move == "Kd7":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . R . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kxc7":
        print("8 k . . . . . . .\n7 p p K . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . R . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rb1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . R . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . R . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . R . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re2":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . R . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re3":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . R . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re4":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . R . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re5":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . R . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re6":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . R . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re7":
        print("8 k . K . . . . .\n7 p p b . R . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re8":
        print("8 k . K . R . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . R . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . R .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . R\n  a b c d e f g h\nOut of moves.")
    elif move == "bxa7":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . R . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "bxc7":
        print("8 k . K . . . . .\n7 p p P . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . R . . .\n  a b c d e f g h\nOut of moves.")
elif move == "Rf1":
    print("Black plays Bc7.\n8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . R . .\n  a b c d e f g h")
    move = ask("Kd7/c8d7 Kxc7/c8c7 Ra1/f1a1 Rb1/f1b1 Rc1/f1c1 Rd1/f1d1 Re1/f1e1 Rf2/f1f2 Rf3/f1f3 Rf4/f1f4 Rf5/f1f5 Rf6/f1f6 Rf7/f1f7 Rf8/f1f8 Rg1/f1g1 Rh1/f1h1 bxa7/b6a7 bxc7/b6c7")
    if move == "Kd7":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . R . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kxc7":
        print("8 k . . . . . . .\n7 p p K . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . R . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rb1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . R . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . R . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . R . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . R . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf2":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . R . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf3":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . R . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf4":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . R . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf5":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . R . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf6":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . R . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf7":
        print("8 k . K . . . . .\n7 p p b . . R . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf8":
        print("8 k . K . . R . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . R .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . R\n  a b c d e f g h\nOut of moves.")
    elif move == "bxa7":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . R . .\n  a b c d e f g h\nOut of moves.")
    elif move == "bxc7":
        print("8 k . K . . . . .\n7 p p P . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . R . .\n  a b c d e f g h\nOut of moves.")
elif move == "Rg1":
    print("Black plays Bc7.\n8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . R .\n  a b c d e f g h")
    move = ask("Kd7/c8d7 Kxc7/c8c7 Ra1/g1a1 Rb1/g1b1 Rc1/g1c1 Rd1/g1d1 Re1/g1e1 Rf1/g1f1 Rg2/g1g2 Rg3/g1g3 Rg4/g1g4 Rg5/g1g5 Rg6/g1g6 Rg7/g1g7 Rg8/g1g8 Rh1/g1h1 bxa7/b6a7 bxc7/b6c7")
    if move == "Kd7":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . R .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kxc7":
        print("8 k . . . . . . .\n7 p p K . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . R .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rb1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . R . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . R . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . R . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . R . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . R . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg2":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . R .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg3":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . R .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg4":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . R .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg5":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . R .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg6":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . R .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg7":
        print("8 k . K . . . . .\n7 p p b . . . R .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg8":
        print("8 k . K . . . R .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . R\n  a b c d e f g h\nOut of moves.")
    elif move == "bxa7":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . R .\n  a b c d e f g h\nOut of moves.")
    elif move == "bxc7":
        print("8 k . K . . . . .\n7 p p P . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . R .\n  a b c d e f g h\nOut of moves.")
elif move == "Rh1":
    print("Black plays Bc7.\n8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . R\n  a b c d e f g h")
    move = ask("Kd7/c8d7 Kxc7/c8c7 Ra1/h1a1 Rb1/h1b1 Rc1/h1c1 Rd1/h1d1 Re1/h1e1 Rf1/h1f1 Rg1/h1g1 Rh2/h1h2 Rh3/h1h3 Rh4/h1h4 Rh5/h1h5 Rh6/h1h6 Rh7/h1h7 Rh8/h1h8 bxa7/b6a7 bxc7/b6c7")
    if move == "Kd7":
        print("8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . R\n  a b c d e f g h\nOut of moves.")
    elif move == "Kxc7":
        print("8 k . . . . . . .\n7 p p K . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . R\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rb1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . R . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . R . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . R . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . R . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . R . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg1":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . R .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh2":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . R\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh3":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . R\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh4":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . R\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh5":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . R\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh6":
        print("8 k . K . . . . .\n7 p p b . . . . .\n6 . P . . . . . R\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh7":
        print("8 k . K . . . . .\n7 p p b . . . . R\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh8":
        print("8 k . K . . . . R\n7 p p b . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "bxa7":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . R\n  a b c d e f g h\nOut of moves.")
    elif move == "bxc7":
        print("8 k . K . . . . .\n7 p p P . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . R\n  a b c d e f g h\nOut of moves.")
elif move == "Rxa7":
    print("Black plays Bxa7.\n8 k . K . . . . .\n7 b p . . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h")
    move = ask("Kc7/c8c7 Kd7/c8d7 Kd8/c8d8 bxa7/b6a7")
    if move == "Kc7":
        print("8 k . . . . . . .\n7 b p K . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kd7":
        print("8 k . . . . . . .\n7 b p . K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kd8":
        print("8 k . . K . . . .\n7 b p . . . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "bxa7":
        print("8 k . K . . . . .\n7 P p . . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
elif move == "bxa7":
    print("Black plays Bc7.\n8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h")
    move = ask("Kd7/c8d7 Kxc7/c8c7 Ra2/a1a2 Ra3/a1a3 Ra4/a1a4 Ra5/a1a5 Ra6/a1a6 Rb1/a1b1 Rc1/a1c1 Rd1/a1d1 Re1/a1e1 Rf1/a1f1 Rg1/a1g1 Rh1/a1h1")
    if move == "Kd7":
        print("8 k . . . . . . .\n7 P p b K . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Kxc7":
        print("8 k . . . . . . .\n7 P p K . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra2":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 R . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra3":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 R . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra4":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 R . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra5":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 R . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Ra6":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 R . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rb1":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . R . . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rc1":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . R . . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rd1":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . R . . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Re1":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . R . . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rf1":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . R . .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rg1":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . R .\n  a b c d e f g h\nOut of moves.")
    elif move == "Rh1":
        print("8 k . K . . . . .\n7 P p b . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . . . . R\n  a b c d e f g h\nOut of moves.")
