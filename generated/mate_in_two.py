#!/usr/bin/env python3
# A whole game in if statements (format 7). To play: python3 FILE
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
move = ask("Kd7/c8d7/Kc8-d7/Kc8d7/Kcd7/K8d7 Kd8/c8d8/Kc8-d8/Kc8d8/Kcd8/K8d8 Ra2/a1a2/Ra1-a2/Ra1a2/Raa2/R1a2 Ra3/a1a3/Ra1-a3/Ra1a3/Raa3/R1a3 Ra4/a1a4/Ra1-a4/Ra1a4/Raa4/R1a4 Ra5/a1a5/Ra1-a5/Ra1a5/Raa5/R1a5 Ra6/a1a6/Ra1-a6/Ra1a6/Raa6/R1a6 Rb1/a1b1/Ra1-b1/Ra1b1/Rab1/R1b1 Rc1/a1c1/Ra1-c1/Ra1c1/Rac1/R1c1 Rd1/a1d1/Ra1-d1/Ra1d1/Rad1/R1d1 Re1/a1e1/Ra1-e1/Ra1e1/Rae1/R1e1 Rf1/a1f1/Ra1-f1/Ra1f1/Raf1/R1f1 Rg1/a1g1/Ra1-g1/Ra1g1/Rag1/R1g1 Rh1/a1h1/Ra1-h1/Ra1h1/Rah1/R1h1 Rxa7/a1a7/Ra1xa7/Ra1a7/Raxa7/R1xa7 bxa7/b6a7/b6xa7")  # fmt: skip
if move == "Kd7":
    print("Black plays Bc7.\n8 k . . . . . . .\n7 p p b K . . . .\n6 . P . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 R . . . . . . .\n  a b c d e f g h")
    move = ask("Kc8/d7c8/Kd7-c8/Kd7c8/Kdc8/K7c8 Ke6/d7e6/Kd7-e6/Kd7e6/Kde6/K7e6 Ke7/d7e7/Kd7-e7/Kd7e7/Kde7/K7e7 Ke8/d7e8/Kd7-e8/Kd7e8/Kde8/K7e8 Kxc7/d7c7/Kd7xc7/Kd7c7/Kdxc7/K7xc7 Ra2/a1a2/Ra1-a2/Ra1a2/Raa2/R1a2 Ra3/a1a3/Ra1-a3/Ra1a3/Raa3/R1a3 Ra4/a1a4/Ra1-a4/Ra1a4/Raa4/R1a4 Ra5/a1a5/Ra1-a5/Ra1a5/Raa5/R1a5 Ra6/a1a6/Ra1-a6/Ra1a6/Raa6/R1a6 Rb1/a1b1/Ra1-b1/Ra1b1/Rab1/R1b1 Rc1/a1c1/Ra1-c1/Ra1c1/Rac1/R1c1 Rd1/a1d1/Ra1-d1/Ra1d1/Rad1/R1d1 Re1/a1e1/Ra1-e1/Ra1e1/Rae1/R1e1 Rf1/a1f1/Ra1-f1/Ra1f1/Raf1/R1f1 Rg1/a1g1/Ra1-g1/Ra1g1/Rag1/R1g1 Rh1/a1h1/Ra1-h1/Ra1h1/Rah1/R1h1 Rxa7/a1a7/Ra1xa7/Ra1a7/Raxa7/R1xa7 bxa7/b6a7/b6xa7 bxc7/b6c7/b6xc7")  # fmt: skip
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
    move = ask("Kc8/d8c8/Kd8-c8/Kd8c8/Kdc8/K8c8 Kd7/d8d7/Kd8-d7/Kd8d7/Kdd7/K8d7 Ke7/d8e7/Kd8-e7/Kd8e7/Kde7/K8e7 Ke8/d8e8/Kd8-e8/Kd8e8/Kde8/K8e8 Kxc7/d8c7/Kd8xc7/Kd8c7/Kdxc7/K8xc7 bxc7/b6c7/b6xc7")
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
    move = ask("Kd7/c8d7/Kc8-d7/Kc8d7/Kcd7/K8d7 Kd8/c8d8/Kc8-d8/Kc8d8/Kcd8/K8d8 Ra1/a2a1/Ra2-a1/Ra2a1/Raa1/R2a1 Ra3/a2a3/Ra2-a3/Ra2a3/Raa3/R2a3 Ra4/a2a4/Ra2-a4/Ra2a4/Raa4/R2a4 Rb2/a2b2/Ra2-b2/Ra2b2/Rab2/R2b2 Rc2/a2c2/Ra2-c2/Ra2c2/Rac2/R2c2 Rd2/a2d2/Ra2-d2/Ra2d2/Rad2/R2d2 Re2/a2e2/Ra2-e2/Ra2e2/Rae2/R2e2 Rf2/a2f2/Ra2-f2/Ra2f2/Raf2/R2f2 Rg2/a2g2/Ra2-g2/Ra2g2/Rag2/R2g2 Rh2/a2h2/Ra2-h2/Ra2h2/Rah2/R2h2 Rxa5/a2a5/Ra2xa5/Ra2a5/Raxa5/R2xa5")  # fmt: skip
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
    move = ask("Kd7/c8d7/Kc8-d7/Kc8d7/Kcd7/K8d7 Kd8/c8d8/Kc8-d8/Kc8d8/Kcd8/K8d8 Ra1/a3a1/Ra3-a1/Ra3a1/Raa1/R3a1 Ra2/a3a2/Ra3-a2/Ra3a2/Raa2/R3a2 Ra4/a3a4/Ra3-a4/Ra3a4/Raa4/R3a4 Rb3/a3b3/Ra3-b3/Ra3b3/Rab3/R3b3 Rc3/a3c3/Ra3-c3/Ra3c3/Rac3/R3c3 Rd3/a3d3/Ra3-d3/Ra3d3/Rad3/R3d3 Re3/a3e3/Ra3-e3/Ra3e3/Rae3/R3e3 Rf3/a3f3/Ra3-f3/Ra3f3/Raf3/R3f3 Rg3/a3g3/Ra3-g3/Ra3g3/Rag3/R3g3 Rh3/a3h3/Ra3-h3/Ra3h3/Rah3/R3h3 Rxa5/a3a5/Ra3xa5/Ra3a5/Raxa5/R3xa5")  # fmt: skip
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
    move = ask("Kd7/c8d7/Kc8-d7/Kc8d7/Kcd7/K8d7 Kd8/c8d8/Kc8-d8/Kc8d8/Kcd8/K8d8 Ra1/a4a1/Ra4-a1/Ra4a1/Raa1/R4a1 Ra2/a4a2/Ra4-a2/Ra4a2/Raa2/R4a2 Ra3/a4a3/Ra4-a3/Ra4a3/Raa3/R4a3 Rb4/a4b4/Ra4-b4/Ra4b4/Rab4/R4b4 Rc4/a4c4/Ra4-c4/Ra4c4/Rac4/R4c4 Rd4/a4d4/Ra4-d4/Ra4d4/Rad4/R4d4 Re4/a4e4/Ra4-e4/Ra4e4/Rae4/R4e4 Rf4/a4f4/Ra4-f4/Ra4f4/Raf4/R4f4 Rg4/a4g4/Ra4-g4/Ra4g4/Rag4/R4g4 Rh4/a4h4/Ra4-h4/Ra4h4/Rah4/R4h4 Rxa5/a4a5/Ra4xa5/Ra4a5/Raxa5/R4xa5")  # fmt: skip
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
    move = ask("Kd7/c8d7/Kc8-d7/Kc8d7/Kcd7/K8d7 Kd8/c8d8/Kc8-d8/Kc8d8/Kcd8/K8d8 Ra1/a5a1/Ra5-a1/Ra5a1/Raa1/R5a1 Ra2/a5a2/Ra5-a2/Ra5a2/Raa2/R5a2 Ra3/a5a3/Ra5-a3/Ra5a3/Raa3/R5a3 Ra4/a5a4/Ra5-a4/Ra5a4/Raa4/R5a4 Rb5/a5b5/Ra5-b5/Ra5b5/Rab5/R5b5 Rc5/a5c5/Ra5-c5/Ra5c5/Rac5/R5c5 Rd5/a5d5/Ra5-d5/Ra5d5/Rad5/R5d5 Re5/a5e5/Ra5-e5/Ra5e5/Rae5/R5e5 Rf5/a5f5/Ra5-f5/Ra5f5/Raf5/R5f5 Rg5/a5g5/Ra5-g5/Ra5g5/Rag5/R5g5 Rh5/a5h5/Ra5-h5/Ra5h5/Rah5/R5h5 Rxa6/a5a6/Ra5xa6/Ra5a6/Raxa6/R5xa6")  # fmt: skip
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
    move = ask("Kd7/c8d7/Kc8-d7/Kc8d7/Kcd7/K8d7 Kxc7/c8c7/Kc8xc7/Kc8c7/Kcxc7/K8xc7 Ra1/a6a1/Ra6-a1/Ra6a1/Raa1/R6a1 Ra2/a6a2/Ra6-a2/Ra6a2/Raa2/R6a2 Ra3/a6a3/Ra6-a3/Ra6a3/Raa3/R6a3 Ra4/a6a4/Ra6-a4/Ra6a4/Raa4/R6a4 Ra5/a6a5/Ra6-a5/Ra6a5/Raa5/R6a5 Rxa7/a6a7/Ra6xa7/Ra6a7/Raxa7/R6xa7 bxa7/b6a7/b6xa7 bxc7/b6c7/b6xc7")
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
    move = ask("Kd7/c8d7/Kc8-d7/Kc8d7/Kcd7/K8d7 Kxc7/c8c7/Kc8xc7/Kc8c7/Kcxc7/K8xc7 Ra1/b1a1/Rb1-a1/Rb1a1/Rba1/R1a1 Rb2/b1b2/Rb1-b2/Rb1b2/Rbb2/R1b2 Rb3/b1b3/Rb1-b3/Rb1b3/Rbb3/R1b3 Rb4/b1b4/Rb1-b4/Rb1b4/Rbb4/R1b4 Rb5/b1b5/Rb1-b5/Rb1b5/Rbb5/R1b5 Rc1/b1c1/Rb1-c1/Rb1c1/Rbc1/R1c1 Rd1/b1d1/Rb1-d1/Rb1d1/Rbd1/R1d1 Re1/b1e1/Rb1-e1/Rb1e1/Rbe1/R1e1 Rf1/b1f1/Rb1-f1/Rb1f1/Rbf1/R1f1 Rg1/b1g1/Rb1-g1/Rb1g1/Rbg1/R1g1 Rh1/b1h1/Rb1-h1/Rb1h1/Rbh1/R1h1 bxa7/b6a7/b6xa7 bxc7/b6c7/b6xc7")  # fmt: skip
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
    move = ask("Kd7/c8d7/Kc8-d7/Kc8d7/Kcd7/K8d7 Kxc7/c8c7/Kc8xc7/Kc8c7/Kcxc7/K8xc7 Ra1/c1a1/Rc1-a1/Rc1a1/Rca1/R1a1 Rb1/c1b1/Rc1-b1/Rc1b1/Rcb1/R1b1 Rc2/c1c2/Rc1-c2/Rc1c2/Rcc2/R1c2 Rc3/c1c3/Rc1-c3/Rc1c3/Rcc3/R1c3 Rc4/c1c4/Rc1-c4/Rc1c4/Rcc4/R1c4 Rc5/c1c5/Rc1-c5/Rc1c5/Rcc5/R1c5 Rc6/c1c6/Rc1-c6/Rc1c6/Rcc6/R1c6 Rd1/c1d1/Rc1-d1/Rc1d1/Rcd1/R1d1 Re1/c1e1/Rc1-e1/Rc1e1/Rce1/R1e1 Rf1/c1f1/Rc1-f1/Rc1f1/Rcf1/R1f1 Rg1/c1g1/Rc1-g1/Rc1g1/Rcg1/R1g1 Rh1/c1h1/Rc1-h1/Rc1h1/Rch1/R1h1 Rxc7/c1c7/Rc1xc7/Rc1c7/Rcxc7/R1xc7 bxa7/b6a7/b6xa7 bxc7/b6c7/b6xc7")  # fmt: skip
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
    move = ask("Kd7/c8d7/Kc8-d7/Kc8d7/Kcd7/K8d7 Kxc7/c8c7/Kc8xc7/Kc8c7/Kcxc7/K8xc7 Ra1/d1a1/Rd1-a1/Rd1a1/Rda1/R1a1 Rb1/d1b1/Rd1-b1/Rd1b1/Rdb1/R1b1 Rc1/d1c1/Rd1-c1/Rd1c1/Rdc1/R1c1 Rd2/d1d2/Rd1-d2/Rd1d2/Rdd2/R1d2 Rd3/d1d3/Rd1-d3/Rd1d3/Rdd3/R1d3 Rd4/d1d4/Rd1-d4/Rd1d4/Rdd4/R1d4 Rd5/d1d5/Rd1-d5/Rd1d5/Rdd5/R1d5 Rd6/d1d6/Rd1-d6/Rd1d6/Rdd6/R1d6 Rd7/d1d7/Rd1-d7/Rd1d7/Rdd7/R1d7 Rd8/d1d8/Rd1-d8/Rd1d8/Rdd8/R1d8 Re1/d1e1/Rd1-e1/Rd1e1/Rde1/R1e1 Rf1/d1f1/Rd1-f1/Rd1f1/Rdf1/R1f1 Rg1/d1g1/Rd1-g1/Rd1g1/Rdg1/R1g1 Rh1/d1h1/Rd1-h1/Rd1h1/Rdh1/R1h1 bxa7/b6a7/b6xa7 bxc7/b6c7/b6xc7")  # fmt: skip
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
    move = ask("Kd7/c8d7/Kc8-d7/Kc8d7/Kcd7/K8d7 Kxc7/c8c7/Kc8xc7/Kc8c7/Kcxc7/K8xc7 Ra1/e1a1/Re1-a1/Re1a1/Rea1/R1a1 Rb1/e1b1/Re1-b1/Re1b1/Reb1/R1b1 Rc1/e1c1/Re1-c1/Re1c1/Rec1/R1c1 Rd1/e1d1/Re1-d1/Re1d1/Red1/R1d1 Re2/e1e2/Re1-e2/Re1e2/Ree2/R1e2 Re3/e1e3/Re1-e3/Re1e3/Ree3/R1e3 Re4/e1e4/Re1-e4/Re1e4/Ree4/R1e4 Re5/e1e5/Re1-e5/Re1e5/Ree5/R1e5 Re6/e1e6/Re1-e6/Re1e6/Ree6/R1e6 Re7/e1e7/Re1-e7/Re1e7/Ree7/R1e7 Re8/e1e8/Re1-e8/Re1e8/Ree8/R1e8 Rf1/e1f1/Re1-f1/Re1f1/Ref1/R1f1 Rg1/e1g1/Re1-g1/Re1g1/Reg1/R1g1 Rh1/e1h1/Re1-h1/Re1h1/Reh1/R1h1 bxa7/b6a7/b6xa7 bxc7/b6c7/b6xc7")  # fmt: skip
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
    move = ask("Kd7/c8d7/Kc8-d7/Kc8d7/Kcd7/K8d7 Kxc7/c8c7/Kc8xc7/Kc8c7/Kcxc7/K8xc7 Ra1/f1a1/Rf1-a1/Rf1a1/Rfa1/R1a1 Rb1/f1b1/Rf1-b1/Rf1b1/Rfb1/R1b1 Rc1/f1c1/Rf1-c1/Rf1c1/Rfc1/R1c1 Rd1/f1d1/Rf1-d1/Rf1d1/Rfd1/R1d1 Re1/f1e1/Rf1-e1/Rf1e1/Rfe1/R1e1 Rf2/f1f2/Rf1-f2/Rf1f2/Rff2/R1f2 Rf3/f1f3/Rf1-f3/Rf1f3/Rff3/R1f3 Rf4/f1f4/Rf1-f4/Rf1f4/Rff4/R1f4 Rf5/f1f5/Rf1-f5/Rf1f5/Rff5/R1f5 Rf6/f1f6/Rf1-f6/Rf1f6/Rff6/R1f6 Rf7/f1f7/Rf1-f7/Rf1f7/Rff7/R1f7 Rf8/f1f8/Rf1-f8/Rf1f8/Rff8/R1f8 Rg1/f1g1/Rf1-g1/Rf1g1/Rfg1/R1g1 Rh1/f1h1/Rf1-h1/Rf1h1/Rfh1/R1h1 bxa7/b6a7/b6xa7 bxc7/b6c7/b6xc7")  # fmt: skip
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
    move = ask("Kd7/c8d7/Kc8-d7/Kc8d7/Kcd7/K8d7 Kxc7/c8c7/Kc8xc7/Kc8c7/Kcxc7/K8xc7 Ra1/g1a1/Rg1-a1/Rg1a1/Rga1/R1a1 Rb1/g1b1/Rg1-b1/Rg1b1/Rgb1/R1b1 Rc1/g1c1/Rg1-c1/Rg1c1/Rgc1/R1c1 Rd1/g1d1/Rg1-d1/Rg1d1/Rgd1/R1d1 Re1/g1e1/Rg1-e1/Rg1e1/Rge1/R1e1 Rf1/g1f1/Rg1-f1/Rg1f1/Rgf1/R1f1 Rg2/g1g2/Rg1-g2/Rg1g2/Rgg2/R1g2 Rg3/g1g3/Rg1-g3/Rg1g3/Rgg3/R1g3 Rg4/g1g4/Rg1-g4/Rg1g4/Rgg4/R1g4 Rg5/g1g5/Rg1-g5/Rg1g5/Rgg5/R1g5 Rg6/g1g6/Rg1-g6/Rg1g6/Rgg6/R1g6 Rg7/g1g7/Rg1-g7/Rg1g7/Rgg7/R1g7 Rg8/g1g8/Rg1-g8/Rg1g8/Rgg8/R1g8 Rh1/g1h1/Rg1-h1/Rg1h1/Rgh1/R1h1 bxa7/b6a7/b6xa7 bxc7/b6c7/b6xc7")  # fmt: skip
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
    move = ask("Kd7/c8d7/Kc8-d7/Kc8d7/Kcd7/K8d7 Kxc7/c8c7/Kc8xc7/Kc8c7/Kcxc7/K8xc7 Ra1/h1a1/Rh1-a1/Rh1a1/Rha1/R1a1 Rb1/h1b1/Rh1-b1/Rh1b1/Rhb1/R1b1 Rc1/h1c1/Rh1-c1/Rh1c1/Rhc1/R1c1 Rd1/h1d1/Rh1-d1/Rh1d1/Rhd1/R1d1 Re1/h1e1/Rh1-e1/Rh1e1/Rhe1/R1e1 Rf1/h1f1/Rh1-f1/Rh1f1/Rhf1/R1f1 Rg1/h1g1/Rh1-g1/Rh1g1/Rhg1/R1g1 Rh2/h1h2/Rh1-h2/Rh1h2/Rhh2/R1h2 Rh3/h1h3/Rh1-h3/Rh1h3/Rhh3/R1h3 Rh4/h1h4/Rh1-h4/Rh1h4/Rhh4/R1h4 Rh5/h1h5/Rh1-h5/Rh1h5/Rhh5/R1h5 Rh6/h1h6/Rh1-h6/Rh1h6/Rhh6/R1h6 Rh7/h1h7/Rh1-h7/Rh1h7/Rhh7/R1h7 Rh8/h1h8/Rh1-h8/Rh1h8/Rhh8/R1h8 bxa7/b6a7/b6xa7 bxc7/b6c7/b6xc7")  # fmt: skip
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
    move = ask("Kc7/c8c7/Kc8-c7/Kc8c7/Kcc7/K8c7 Kd7/c8d7/Kc8-d7/Kc8d7/Kcd7/K8d7 Kd8/c8d8/Kc8-d8/Kc8d8/Kcd8/K8d8 bxa7/b6a7/b6xa7")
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
    move = ask("Kd7/c8d7/Kc8-d7/Kc8d7/Kcd7/K8d7 Kxc7/c8c7/Kc8xc7/Kc8c7/Kcxc7/K8xc7 Ra2/a1a2/Ra1-a2/Ra1a2/Raa2/R1a2 Ra3/a1a3/Ra1-a3/Ra1a3/Raa3/R1a3 Ra4/a1a4/Ra1-a4/Ra1a4/Raa4/R1a4 Ra5/a1a5/Ra1-a5/Ra1a5/Raa5/R1a5 Ra6/a1a6/Ra1-a6/Ra1a6/Raa6/R1a6 Rb1/a1b1/Ra1-b1/Ra1b1/Rab1/R1b1 Rc1/a1c1/Ra1-c1/Ra1c1/Rac1/R1c1 Rd1/a1d1/Ra1-d1/Ra1d1/Rad1/R1d1 Re1/a1e1/Ra1-e1/Ra1e1/Rae1/R1e1 Rf1/a1f1/Ra1-f1/Ra1f1/Raf1/R1f1 Rg1/a1g1/Ra1-g1/Ra1g1/Rag1/R1g1 Rh1/a1h1/Ra1-h1/Ra1h1/Rah1/R1h1")  # fmt: skip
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
