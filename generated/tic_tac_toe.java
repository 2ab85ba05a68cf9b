// A whole game in if statements (format 7). To play: java FILE
// Made by: ifprint generate --game tic-tac-toe --computer o --strategy averaged --decay 0.99 --language java --layout nested
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;

class Game {
    static final PrintStream OUT = new PrintStream(System.out, true, UTF_8);

    public static void main(String[] args) throws IOException {
        play();
    }

    static void say(String text) {
        OUT.print(text + '\n');
    }

    static boolean isSpace(int c) {
        return c == ' ' || c >= '\t' && c <= '\r';
    }

    static byte[] readMove() throws IOException {
        int c = System.in.read();
        if (c < 0) {
            say("");
            System.exit(1);
        }
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        int length = 0;
        for (; c >= 0 && c != '\n'; c = System.in.read()) {
            if (length > 0 || !isSpace(c)) line.write(c);
            if (!isSpace(c)) length = line.size();
        }
        say("");
        return Arrays.copyOf(line.toByteArray(), length);
    }

    static String ask(String moves) throws IOException {
        String[] legal = moves.split(" ");
        while (true) {
            OUT.print("Your move: ");
            OUT.flush();
            byte[] answer = readMove();
            for (String move : legal) {
                if (Arrays.equals(move.getBytes(UTF_8), answer)) return move;
            }
            say("Legal moves: " + String.join(", ", legal));
        }
    }

    static void play() throws IOException {
        say("Tic-tac-toe. You are X.\n1 | 2 | 3\n4 | 5 | 6\n7 | 8 | 9");
        String move = ask("1 2 3 4 5 6 7 8 9");
        if (move.equals("1")) {
            say("O plays 5.\nX | 2 | 3\n4 | O | 6\n7 | 8 | 9");
            move = ask("2 3 4 6 7 8 9");
            if (move.equals("2")) {
                say("O plays 3.\nX | X | O\n4 | O | 6\n7 | 8 | 9");
                move = ask("4 6 7 8 9");
                if (move.equals("4")) {
                    say("O plays 7.\nX | X | O\nX | O | 6\nO | 8 | 9\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 7.\nX | X | O\n4 | O | X\nO | 8 | 9\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 4.\nX | X | O\nO | O | 6\nX | 8 | 9");
                    move = ask("6 8 9");
                    if (move.equals("6")) {
                        say("O plays 8.\nX | X | O\nO | O | X\nX | O | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("X | X | O\nO | O | X\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("8")) {
                        say("O plays 6.\nX | X | O\nO | O | O\nX | X | 9\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 6.\nX | X | O\nO | O | O\nX | 8 | X\nO wins.");
                    }
                } else if (move.equals("8")) {
                    say("O plays 7.\nX | X | O\n4 | O | 6\nO | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 7.\nX | X | O\n4 | O | 6\nO | 8 | X\nO wins.");
                }
            } else if (move.equals("3")) {
                say("O plays 2.\nX | O | X\n4 | O | 6\n7 | 8 | 9");
                move = ask("4 6 7 8 9");
                if (move.equals("4")) {
                    say("O plays 8.\nX | O | X\nX | O | 6\n7 | O | 9\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 8.\nX | O | X\n4 | O | X\n7 | O | 9\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 8.\nX | O | X\n4 | O | 6\nX | O | 9\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 4.\nX | O | X\nO | O | 6\n7 | X | 9");
                    move = ask("6 7 9");
                    if (move.equals("6")) {
                        say("O plays 9.\nX | O | X\nO | O | X\n7 | X | O");
                        move = ask("7");
                        if (move.equals("7")) {
                            say("X | O | X\nO | O | X\nX | X | O\nDraw.");
                        }
                    } else if (move.equals("7")) {
                        say("O plays 6.\nX | O | X\nO | O | O\nX | X | 9\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 6.\nX | O | X\nO | O | O\n7 | X | X\nO wins.");
                    }
                } else if (move.equals("9")) {
                    say("O plays 8.\nX | O | X\n4 | O | 6\n7 | O | X\nO wins.");
                }
            } else if (move.equals("4")) {
                say("O plays 7.\nX | 2 | 3\nX | O | 6\nO | 8 | 9");
                move = ask("2 3 6 8 9");
                if (move.equals("2")) {
                    say("O plays 3.\nX | X | O\nX | O | 6\nO | 8 | 9\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 2.\nX | O | X\nX | O | 6\nO | 8 | 9");
                    move = ask("6 8 9");
                    if (move.equals("6")) {
                        say("O plays 8.\nX | O | X\nX | O | X\nO | O | 9\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 6.\nX | O | X\nX | O | O\nO | X | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("X | O | X\nX | O | O\nO | X | X\nDraw.");
                        }
                    } else if (move.equals("9")) {
                        say("O plays 8.\nX | O | X\nX | O | 6\nO | O | X\nO wins.");
                    }
                } else if (move.equals("6")) {
                    say("O plays 3.\nX | 2 | O\nX | O | X\nO | 8 | 9\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 3.\nX | 2 | O\nX | O | 6\nO | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 3.\nX | 2 | O\nX | O | 6\nO | 8 | X\nO wins.");
                }
            } else if (move.equals("6")) {
                say("O plays 2.\nX | O | 3\n4 | O | X\n7 | 8 | 9");
                move = ask("3 4 7 8 9");
                if (move.equals("3")) {
                    say("O plays 8.\nX | O | X\n4 | O | X\n7 | O | 9\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 8.\nX | O | 3\nX | O | X\n7 | O | 9\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 8.\nX | O | 3\n4 | O | X\nX | O | 9\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 7.\nX | O | 3\n4 | O | X\nO | X | 9");
                    move = ask("3 4 9");
                    if (move.equals("3")) {
                        say("O plays 9.\nX | O | X\n4 | O | X\nO | X | O");
                        move = ask("4");
                        if (move.equals("4")) {
                            say("X | O | X\nX | O | X\nO | X | O\nDraw.");
                        }
                    } else if (move.equals("4")) {
                        say("O plays 3.\nX | O | O\nX | O | X\nO | X | 9\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 3.\nX | O | O\n4 | O | X\nO | X | X\nO wins.");
                    }
                } else if (move.equals("9")) {
                    say("O plays 8.\nX | O | 3\n4 | O | X\n7 | O | X\nO wins.");
                }
            } else if (move.equals("7")) {
                say("O plays 4.\nX | 2 | 3\nO | O | 6\nX | 8 | 9");
                move = ask("2 3 6 8 9");
                if (move.equals("2")) {
                    say("O plays 6.\nX | X | 3\nO | O | O\nX | 8 | 9\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 6.\nX | 2 | X\nO | O | O\nX | 8 | 9\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 2.\nX | O | 3\nO | O | X\nX | 8 | 9");
                    move = ask("3 8 9");
                    if (move.equals("3")) {
                        say("O plays 8.\nX | O | X\nO | O | X\nX | O | 9\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 9.\nX | O | 3\nO | O | X\nX | X | O");
                        move = ask("3");
                        if (move.equals("3")) {
                            say("X | O | X\nO | O | X\nX | X | O\nDraw.");
                        }
                    } else if (move.equals("9")) {
                        say("O plays 8.\nX | O | 3\nO | O | X\nX | O | X\nO wins.");
                    }
                } else if (move.equals("8")) {
                    say("O plays 6.\nX | 2 | 3\nO | O | O\nX | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 6.\nX | 2 | 3\nO | O | O\nX | 8 | X\nO wins.");
                }
            } else if (move.equals("8")) {
                say("O plays 4.\nX | 2 | 3\nO | O | 6\n7 | X | 9");
                move = ask("2 3 6 7 9");
                if (move.equals("2")) {
                    say("O plays 6.\nX | X | 3\nO | O | O\n7 | X | 9\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 6.\nX | 2 | X\nO | O | O\n7 | X | 9\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 3.\nX | 2 | O\nO | O | X\n7 | X | 9");
                    move = ask("2 7 9");
                    if (move.equals("2")) {
                        say("O plays 7.\nX | X | O\nO | O | X\nO | X | 9\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 9.\nX | 2 | O\nO | O | X\nX | X | O");
                        move = ask("2");
                        if (move.equals("2")) {
                            say("X | X | O\nO | O | X\nX | X | O\nDraw.");
                        }
                    } else if (move.equals("9")) {
                        say("O plays 7.\nX | 2 | O\nO | O | X\nO | X | X\nO wins.");
                    }
                } else if (move.equals("7")) {
                    say("O plays 6.\nX | 2 | 3\nO | O | O\nX | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 6.\nX | 2 | 3\nO | O | O\n7 | X | X\nO wins.");
                }
            } else if (move.equals("9")) {
                say("O plays 2.\nX | O | 3\n4 | O | 6\n7 | 8 | X");
                move = ask("3 4 6 7 8");
                if (move.equals("3")) {
                    say("O plays 8.\nX | O | X\n4 | O | 6\n7 | O | X\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 8.\nX | O | 3\nX | O | 6\n7 | O | X\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 8.\nX | O | 3\n4 | O | X\n7 | O | X\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 8.\nX | O | 3\n4 | O | 6\nX | O | X\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 7.\nX | O | 3\n4 | O | 6\nO | X | X");
                    move = ask("3 4 6");
                    if (move.equals("3")) {
                        say("O plays 6.\nX | O | X\n4 | O | O\nO | X | X");
                        move = ask("4");
                        if (move.equals("4")) {
                            say("X | O | X\nX | O | O\nO | X | X\nDraw.");
                        }
                    } else if (move.equals("4")) {
                        say("O plays 3.\nX | O | O\nX | O | 6\nO | X | X\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 3.\nX | O | O\n4 | O | X\nO | X | X\nO wins.");
                    }
                }
            }
        } else if (move.equals("2")) {
            say("O plays 5.\n1 | X | 3\n4 | O | 6\n7 | 8 | 9");
            move = ask("1 3 4 6 7 8 9");
            if (move.equals("1")) {
                say("O plays 3.\nX | X | O\n4 | O | 6\n7 | 8 | 9");
                move = ask("4 6 7 8 9");
                if (move.equals("4")) {
                    say("O plays 7.\nX | X | O\nX | O | 6\nO | 8 | 9\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 7.\nX | X | O\n4 | O | X\nO | 8 | 9\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 4.\nX | X | O\nO | O | 6\nX | 8 | 9");
                    move = ask("6 8 9");
                    if (move.equals("6")) {
                        say("O plays 8.\nX | X | O\nO | O | X\nX | O | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("X | X | O\nO | O | X\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("8")) {
                        say("O plays 6.\nX | X | O\nO | O | O\nX | X | 9\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 6.\nX | X | O\nO | O | O\nX | 8 | X\nO wins.");
                    }
                } else if (move.equals("8")) {
                    say("O plays 7.\nX | X | O\n4 | O | 6\nO | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 7.\nX | X | O\n4 | O | 6\nO | 8 | X\nO wins.");
                }
            } else if (move.equals("3")) {
                say("O plays 1.\nO | X | X\n4 | O | 6\n7 | 8 | 9");
                move = ask("4 6 7 8 9");
                if (move.equals("4")) {
                    say("O plays 9.\nO | X | X\nX | O | 6\n7 | 8 | O\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 9.\nO | X | X\n4 | O | X\n7 | 8 | O\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 9.\nO | X | X\n4 | O | 6\nX | 8 | O\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 9.\nO | X | X\n4 | O | 6\n7 | X | O\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 6.\nO | X | X\n4 | O | O\n7 | 8 | X");
                    move = ask("4 7 8");
                    if (move.equals("4")) {
                        say("O plays 7.\nO | X | X\nX | O | O\nO | 8 | X");
                        move = ask("8");
                        if (move.equals("8")) {
                            say("O | X | X\nX | O | O\nO | X | X\nDraw.");
                        }
                    } else if (move.equals("7")) {
                        say("O plays 4.\nO | X | X\nO | O | O\nX | 8 | X\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 4.\nO | X | X\nO | O | O\n7 | X | X\nO wins.");
                    }
                }
            } else if (move.equals("4")) {
                say("O plays 1.\nO | X | 3\nX | O | 6\n7 | 8 | 9");
                move = ask("3 6 7 8 9");
                if (move.equals("3")) {
                    say("O plays 9.\nO | X | X\nX | O | 6\n7 | 8 | O\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 9.\nO | X | 3\nX | O | X\n7 | 8 | O\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 9.\nO | X | 3\nX | O | 6\nX | 8 | O\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 9.\nO | X | 3\nX | O | 6\n7 | X | O\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 3.\nO | X | O\nX | O | 6\n7 | 8 | X");
                    move = ask("6 7 8");
                    if (move.equals("6")) {
                        say("O plays 7.\nO | X | O\nX | O | X\nO | 8 | X\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 8.\nO | X | O\nX | O | 6\nX | O | X");
                        move = ask("6");
                        if (move.equals("6")) {
                            say("O | X | O\nX | O | X\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("8")) {
                        say("O plays 7.\nO | X | O\nX | O | 6\nO | X | X\nO wins.");
                    }
                }
            } else if (move.equals("6")) {
                say("O plays 3.\n1 | X | O\n4 | O | X\n7 | 8 | 9");
                move = ask("1 4 7 8 9");
                if (move.equals("1")) {
                    say("O plays 7.\nX | X | O\n4 | O | X\nO | 8 | 9\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 7.\n1 | X | O\nX | O | X\nO | 8 | 9\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 1.\nO | X | O\n4 | O | X\nX | 8 | 9");
                    move = ask("4 8 9");
                    if (move.equals("4")) {
                        say("O plays 9.\nO | X | O\nX | O | X\nX | 8 | O\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 9.\nO | X | O\n4 | O | X\nX | X | O\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 8.\nO | X | O\n4 | O | X\nX | O | X");
                        move = ask("4");
                        if (move.equals("4")) {
                            say("O | X | O\nX | O | X\nX | O | X\nDraw.");
                        }
                    }
                } else if (move.equals("8")) {
                    say("O plays 7.\n1 | X | O\n4 | O | X\nO | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 7.\n1 | X | O\n4 | O | X\nO | 8 | X\nO wins.");
                }
            } else if (move.equals("7")) {
                say("O plays 4.\n1 | X | 3\nO | O | 6\nX | 8 | 9");
                move = ask("1 3 6 8 9");
                if (move.equals("1")) {
                    say("O plays 6.\nX | X | 3\nO | O | O\nX | 8 | 9\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 6.\n1 | X | X\nO | O | O\nX | 8 | 9\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 9.\n1 | X | 3\nO | O | X\nX | 8 | O");
                    move = ask("1 3 8");
                    if (move.equals("1")) {
                        say("O plays 3.\nX | X | O\nO | O | X\nX | 8 | O");
                        move = ask("8");
                        if (move.equals("8")) {
                            say("X | X | O\nO | O | X\nX | X | O\nDraw.");
                        }
                    } else if (move.equals("3")) {
                        say("O plays 1.\nO | X | X\nO | O | X\nX | 8 | O\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 1.\nO | X | 3\nO | O | X\nX | X | O\nO wins.");
                    }
                } else if (move.equals("8")) {
                    say("O plays 6.\n1 | X | 3\nO | O | O\nX | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 6.\n1 | X | 3\nO | O | O\nX | 8 | X\nO wins.");
                }
            } else if (move.equals("8")) {
                say("O plays 1.\nO | X | 3\n4 | O | 6\n7 | X | 9");
                move = ask("3 4 6 7 9");
                if (move.equals("3")) {
                    say("O plays 9.\nO | X | X\n4 | O | 6\n7 | X | O\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 9.\nO | X | 3\nX | O | 6\n7 | X | O\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 9.\nO | X | 3\n4 | O | X\n7 | X | O\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 9.\nO | X | 3\n4 | O | 6\nX | X | O\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 7.\nO | X | 3\n4 | O | 6\nO | X | X");
                    move = ask("3 4 6");
                    if (move.equals("3")) {
                        say("O plays 4.\nO | X | X\nO | O | 6\nO | X | X\nO wins.");
                    } else if (move.equals("4")) {
                        say("O plays 3.\nO | X | O\nX | O | 6\nO | X | X\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 3.\nO | X | O\n4 | O | X\nO | X | X\nO wins.");
                    }
                }
            } else if (move.equals("9")) {
                say("O plays 6.\n1 | X | 3\n4 | O | O\n7 | 8 | X");
                move = ask("1 3 4 7 8");
                if (move.equals("1")) {
                    say("O plays 4.\nX | X | 3\nO | O | O\n7 | 8 | X\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 4.\n1 | X | X\nO | O | O\n7 | 8 | X\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 7.\n1 | X | 3\nX | O | O\nO | 8 | X");
                    move = ask("1 3 8");
                    if (move.equals("1")) {
                        say("O plays 3.\nX | X | O\nX | O | O\nO | 8 | X\nO wins.");
                    } else if (move.equals("3")) {
                        say("O plays 1.\nO | X | X\nX | O | O\nO | 8 | X");
                        move = ask("8");
                        if (move.equals("8")) {
                            say("O | X | X\nX | O | O\nO | X | X\nDraw.");
                        }
                    } else if (move.equals("8")) {
                        say("O plays 3.\n1 | X | O\nX | O | O\nO | X | X\nO wins.");
                    }
                } else if (move.equals("7")) {
                    say("O plays 4.\n1 | X | 3\nO | O | O\nX | 8 | X\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 4.\n1 | X | 3\nO | O | O\n7 | X | X\nO wins.");
                }
            }
        } else if (move.equals("3")) {
            say("O plays 5.\n1 | 2 | X\n4 | O | 6\n7 | 8 | 9");
            move = ask("1 2 4 6 7 8 9");
            if (move.equals("1")) {
                say("O plays 2.\nX | O | X\n4 | O | 6\n7 | 8 | 9");
                move = ask("4 6 7 8 9");
                if (move.equals("4")) {
                    say("O plays 8.\nX | O | X\nX | O | 6\n7 | O | 9\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 8.\nX | O | X\n4 | O | X\n7 | O | 9\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 8.\nX | O | X\n4 | O | 6\nX | O | 9\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 4.\nX | O | X\nO | O | 6\n7 | X | 9");
                    move = ask("6 7 9");
                    if (move.equals("6")) {
                        say("O plays 9.\nX | O | X\nO | O | X\n7 | X | O");
                        move = ask("7");
                        if (move.equals("7")) {
                            say("X | O | X\nO | O | X\nX | X | O\nDraw.");
                        }
                    } else if (move.equals("7")) {
                        say("O plays 6.\nX | O | X\nO | O | O\nX | X | 9\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 6.\nX | O | X\nO | O | O\n7 | X | X\nO wins.");
                    }
                } else if (move.equals("9")) {
                    say("O plays 8.\nX | O | X\n4 | O | 6\n7 | O | X\nO wins.");
                }
            } else if (move.equals("2")) {
                say("O plays 1.\nO | X | X\n4 | O | 6\n7 | 8 | 9");
                move = ask("4 6 7 8 9");
                if (move.equals("4")) {
                    say("O plays 9.\nO | X | X\nX | O | 6\n7 | 8 | O\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 9.\nO | X | X\n4 | O | X\n7 | 8 | O\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 9.\nO | X | X\n4 | O | 6\nX | 8 | O\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 9.\nO | X | X\n4 | O | 6\n7 | X | O\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 6.\nO | X | X\n4 | O | O\n7 | 8 | X");
                    move = ask("4 7 8");
                    if (move.equals("4")) {
                        say("O plays 7.\nO | X | X\nX | O | O\nO | 8 | X");
                        move = ask("8");
                        if (move.equals("8")) {
                            say("O | X | X\nX | O | O\nO | X | X\nDraw.");
                        }
                    } else if (move.equals("7")) {
                        say("O plays 4.\nO | X | X\nO | O | O\nX | 8 | X\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 4.\nO | X | X\nO | O | O\n7 | X | X\nO wins.");
                    }
                }
            } else if (move.equals("4")) {
                say("O plays 2.\n1 | O | X\nX | O | 6\n7 | 8 | 9");
                move = ask("1 6 7 8 9");
                if (move.equals("1")) {
                    say("O plays 8.\nX | O | X\nX | O | 6\n7 | O | 9\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 8.\n1 | O | X\nX | O | X\n7 | O | 9\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 8.\n1 | O | X\nX | O | 6\nX | O | 9\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 9.\n1 | O | X\nX | O | 6\n7 | X | O");
                    move = ask("1 6 7");
                    if (move.equals("1")) {
                        say("O plays 7.\nX | O | X\nX | O | 6\nO | X | O");
                        move = ask("6");
                        if (move.equals("6")) {
                            say("X | O | X\nX | O | X\nO | X | O\nDraw.");
                        }
                    } else if (move.equals("6")) {
                        say("O plays 1.\nO | O | X\nX | O | X\n7 | X | O\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 1.\nO | O | X\nX | O | 6\nX | X | O\nO wins.");
                    }
                } else if (move.equals("9")) {
                    say("O plays 8.\n1 | O | X\nX | O | 6\n7 | O | X\nO wins.");
                }
            } else if (move.equals("6")) {
                say("O plays 9.\n1 | 2 | X\n4 | O | X\n7 | 8 | O");
                move = ask("1 2 4 7 8");
                if (move.equals("1")) {
                    say("O plays 2.\nX | O | X\n4 | O | X\n7 | 8 | O");
                    move = ask("4 7 8");
                    if (move.equals("4")) {
                        say("O plays 8.\nX | O | X\nX | O | X\n7 | O | O\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 8.\nX | O | X\n4 | O | X\nX | O | O\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 4.\nX | O | X\nO | O | X\n7 | X | O");
                        move = ask("7");
                        if (move.equals("7")) {
                            say("X | O | X\nO | O | X\nX | X | O\nDraw.");
                        }
                    }
                } else if (move.equals("2")) {
                    say("O plays 1.\nO | X | X\n4 | O | X\n7 | 8 | O\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 1.\nO | 2 | X\nX | O | X\n7 | 8 | O\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 1.\nO | 2 | X\n4 | O | X\nX | 8 | O\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 1.\nO | 2 | X\n4 | O | X\n7 | X | O\nO wins.");
                }
            } else if (move.equals("7")) {
                say("O plays 2.\n1 | O | X\n4 | O | 6\nX | 8 | 9");
                move = ask("1 4 6 8 9");
                if (move.equals("1")) {
                    say("O plays 8.\nX | O | X\n4 | O | 6\nX | O | 9\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 8.\n1 | O | X\nX | O | 6\nX | O | 9\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 8.\n1 | O | X\n4 | O | X\nX | O | 9\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 9.\n1 | O | X\n4 | O | 6\nX | X | O");
                    move = ask("1 4 6");
                    if (move.equals("1")) {
                        say("O plays 4.\nX | O | X\nO | O | 6\nX | X | O");
                        move = ask("6");
                        if (move.equals("6")) {
                            say("X | O | X\nO | O | X\nX | X | O\nDraw.");
                        }
                    } else if (move.equals("4")) {
                        say("O plays 1.\nO | O | X\nX | O | 6\nX | X | O\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 1.\nO | O | X\n4 | O | X\nX | X | O\nO wins.");
                    }
                } else if (move.equals("9")) {
                    say("O plays 8.\n1 | O | X\n4 | O | 6\nX | O | X\nO wins.");
                }
            } else if (move.equals("8")) {
                say("O plays 6.\n1 | 2 | X\n4 | O | O\n7 | X | 9");
                move = ask("1 2 4 7 9");
                if (move.equals("1")) {
                    say("O plays 4.\nX | 2 | X\nO | O | O\n7 | X | 9\nO wins.");
                } else if (move.equals("2")) {
                    say("O plays 4.\n1 | X | X\nO | O | O\n7 | X | 9\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 1.\nO | 2 | X\nX | O | O\n7 | X | 9");
                    move = ask("2 7 9");
                    if (move.equals("2")) {
                        say("O plays 9.\nO | X | X\nX | O | O\n7 | X | O\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 9.\nO | 2 | X\nX | O | O\nX | X | O\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 7.\nO | 2 | X\nX | O | O\nO | X | X");
                        move = ask("2");
                        if (move.equals("2")) {
                            say("O | X | X\nX | O | O\nO | X | X\nDraw.");
                        }
                    }
                } else if (move.equals("7")) {
                    say("O plays 4.\n1 | 2 | X\nO | O | O\nX | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 4.\n1 | 2 | X\nO | O | O\n7 | X | X\nO wins.");
                }
            } else if (move.equals("9")) {
                say("O plays 6.\n1 | 2 | X\n4 | O | O\n7 | 8 | X");
                move = ask("1 2 4 7 8");
                if (move.equals("1")) {
                    say("O plays 4.\nX | 2 | X\nO | O | O\n7 | 8 | X\nO wins.");
                } else if (move.equals("2")) {
                    say("O plays 4.\n1 | X | X\nO | O | O\n7 | 8 | X\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 2.\n1 | O | X\nX | O | O\n7 | 8 | X");
                    move = ask("1 7 8");
                    if (move.equals("1")) {
                        say("O plays 8.\nX | O | X\nX | O | O\n7 | O | X\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 8.\n1 | O | X\nX | O | O\nX | O | X\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 7.\n1 | O | X\nX | O | O\nO | X | X");
                        move = ask("1");
                        if (move.equals("1")) {
                            say("X | O | X\nX | O | O\nO | X | X\nDraw.");
                        }
                    }
                } else if (move.equals("7")) {
                    say("O plays 4.\n1 | 2 | X\nO | O | O\nX | 8 | X\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 4.\n1 | 2 | X\nO | O | O\n7 | X | X\nO wins.");
                }
            }
        } else if (move.equals("4")) {
            say("O plays 5.\n1 | 2 | 3\nX | O | 6\n7 | 8 | 9");
            move = ask("1 2 3 6 7 8 9");
            if (move.equals("1")) {
                say("O plays 7.\nX | 2 | 3\nX | O | 6\nO | 8 | 9");
                move = ask("2 3 6 8 9");
                if (move.equals("2")) {
                    say("O plays 3.\nX | X | O\nX | O | 6\nO | 8 | 9\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 2.\nX | O | X\nX | O | 6\nO | 8 | 9");
                    move = ask("6 8 9");
                    if (move.equals("6")) {
                        say("O plays 8.\nX | O | X\nX | O | X\nO | O | 9\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 6.\nX | O | X\nX | O | O\nO | X | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("X | O | X\nX | O | O\nO | X | X\nDraw.");
                        }
                    } else if (move.equals("9")) {
                        say("O plays 8.\nX | O | X\nX | O | 6\nO | O | X\nO wins.");
                    }
                } else if (move.equals("6")) {
                    say("O plays 3.\nX | 2 | O\nX | O | X\nO | 8 | 9\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 3.\nX | 2 | O\nX | O | 6\nO | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 3.\nX | 2 | O\nX | O | 6\nO | 8 | X\nO wins.");
                }
            } else if (move.equals("2")) {
                say("O plays 1.\nO | X | 3\nX | O | 6\n7 | 8 | 9");
                move = ask("3 6 7 8 9");
                if (move.equals("3")) {
                    say("O plays 9.\nO | X | X\nX | O | 6\n7 | 8 | O\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 9.\nO | X | 3\nX | O | X\n7 | 8 | O\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 9.\nO | X | 3\nX | O | 6\nX | 8 | O\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 9.\nO | X | 3\nX | O | 6\n7 | X | O\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 3.\nO | X | O\nX | O | 6\n7 | 8 | X");
                    move = ask("6 7 8");
                    if (move.equals("6")) {
                        say("O plays 7.\nO | X | O\nX | O | X\nO | 8 | X\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 8.\nO | X | O\nX | O | 6\nX | O | X");
                        move = ask("6");
                        if (move.equals("6")) {
                            say("O | X | O\nX | O | X\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("8")) {
                        say("O plays 7.\nO | X | O\nX | O | 6\nO | X | X\nO wins.");
                    }
                }
            } else if (move.equals("3")) {
                say("O plays 2.\n1 | O | X\nX | O | 6\n7 | 8 | 9");
                move = ask("1 6 7 8 9");
                if (move.equals("1")) {
                    say("O plays 8.\nX | O | X\nX | O | 6\n7 | O | 9\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 8.\n1 | O | X\nX | O | X\n7 | O | 9\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 8.\n1 | O | X\nX | O | 6\nX | O | 9\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 9.\n1 | O | X\nX | O | 6\n7 | X | O");
                    move = ask("1 6 7");
                    if (move.equals("1")) {
                        say("O plays 7.\nX | O | X\nX | O | 6\nO | X | O");
                        move = ask("6");
                        if (move.equals("6")) {
                            say("X | O | X\nX | O | X\nO | X | O\nDraw.");
                        }
                    } else if (move.equals("6")) {
                        say("O plays 1.\nO | O | X\nX | O | X\n7 | X | O\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 1.\nO | O | X\nX | O | 6\nX | X | O\nO wins.");
                    }
                } else if (move.equals("9")) {
                    say("O plays 8.\n1 | O | X\nX | O | 6\n7 | O | X\nO wins.");
                }
            } else if (move.equals("6")) {
                say("O plays 1.\nO | 2 | 3\nX | O | X\n7 | 8 | 9");
                move = ask("2 3 7 8 9");
                if (move.equals("2")) {
                    say("O plays 9.\nO | X | 3\nX | O | X\n7 | 8 | O\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 9.\nO | 2 | X\nX | O | X\n7 | 8 | O\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 9.\nO | 2 | 3\nX | O | X\nX | 8 | O\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 9.\nO | 2 | 3\nX | O | X\n7 | X | O\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 3.\nO | 2 | O\nX | O | X\n7 | 8 | X");
                    move = ask("2 7 8");
                    if (move.equals("2")) {
                        say("O plays 7.\nO | X | O\nX | O | X\nO | 8 | X\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 2.\nO | O | O\nX | O | X\nX | 8 | X\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 2.\nO | O | O\nX | O | X\n7 | X | X\nO wins.");
                    }
                }
            } else if (move.equals("7")) {
                say("O plays 1.\nO | 2 | 3\nX | O | 6\nX | 8 | 9");
                move = ask("2 3 6 8 9");
                if (move.equals("2")) {
                    say("O plays 9.\nO | X | 3\nX | O | 6\nX | 8 | O\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 9.\nO | 2 | X\nX | O | 6\nX | 8 | O\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 9.\nO | 2 | 3\nX | O | X\nX | 8 | O\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 9.\nO | 2 | 3\nX | O | 6\nX | X | O\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 8.\nO | 2 | 3\nX | O | 6\nX | O | X");
                    move = ask("2 3 6");
                    if (move.equals("2")) {
                        say("O plays 3.\nO | X | O\nX | O | 6\nX | O | X");
                        move = ask("6");
                        if (move.equals("6")) {
                            say("O | X | O\nX | O | X\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("3")) {
                        say("O plays 2.\nO | O | X\nX | O | 6\nX | O | X\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 2.\nO | O | 3\nX | O | X\nX | O | X\nO wins.");
                    }
                }
            } else if (move.equals("8")) {
                say("O plays 7.\n1 | 2 | 3\nX | O | 6\nO | X | 9");
                move = ask("1 2 3 6 9");
                if (move.equals("1")) {
                    say("O plays 3.\nX | 2 | O\nX | O | 6\nO | X | 9\nO wins.");
                } else if (move.equals("2")) {
                    say("O plays 3.\n1 | X | O\nX | O | 6\nO | X | 9\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 1.\nO | 2 | X\nX | O | 6\nO | X | 9");
                    move = ask("2 6 9");
                    if (move.equals("2")) {
                        say("O plays 9.\nO | X | X\nX | O | 6\nO | X | O\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 9.\nO | 2 | X\nX | O | X\nO | X | O\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 6.\nO | 2 | X\nX | O | O\nO | X | X");
                        move = ask("2");
                        if (move.equals("2")) {
                            say("O | X | X\nX | O | O\nO | X | X\nDraw.");
                        }
                    }
                } else if (move.equals("6")) {
                    say("O plays 3.\n1 | 2 | O\nX | O | X\nO | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 3.\n1 | 2 | O\nX | O | 6\nO | X | X\nO wins.");
                }
            } else if (move.equals("9")) {
                say("O plays 8.\n1 | 2 | 3\nX | O | 6\n7 | O | X");
                move = ask("1 2 3 6 7");
                if (move.equals("1")) {
                    say("O plays 2.\nX | O | 3\nX | O | 6\n7 | O | X\nO wins.");
                } else if (move.equals("2")) {
                    say("O plays 3.\n1 | X | O\nX | O | 6\n7 | O | X");
                    move = ask("1 6 7");
                    if (move.equals("1")) {
                        say("O plays 7.\nX | X | O\nX | O | 6\nO | O | X\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 7.\n1 | X | O\nX | O | X\nO | O | X\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 1.\nO | X | O\nX | O | 6\nX | O | X");
                        move = ask("6");
                        if (move.equals("6")) {
                            say("O | X | O\nX | O | X\nX | O | X\nDraw.");
                        }
                    }
                } else if (move.equals("3")) {
                    say("O plays 2.\n1 | O | X\nX | O | 6\n7 | O | X\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 2.\n1 | O | 3\nX | O | X\n7 | O | X\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 2.\n1 | O | 3\nX | O | 6\nX | O | X\nO wins.");
                }
            }
        } else if (move.equals("5")) {
            say("O plays 1.\nO | 2 | 3\n4 | X | 6\n7 | 8 | 9");
            move = ask("2 3 4 6 7 8 9");
            if (move.equals("2")) {
                say("O plays 8.\nO | X | 3\n4 | X | 6\n7 | O | 9");
                move = ask("3 4 6 7 9");
                if (move.equals("3")) {
                    say("O plays 7.\nO | X | X\n4 | X | 6\nO | O | 9");
                    move = ask("4 6 9");
                    if (move.equals("4")) {
                        say("O plays 9.\nO | X | X\nX | X | 6\nO | O | O\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 4.\nO | X | X\nO | X | X\nO | O | 9\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 4.\nO | X | X\nO | X | 6\nO | O | X\nO wins.");
                    }
                } else if (move.equals("4")) {
                    say("O plays 6.\nO | X | 3\nX | X | O\n7 | O | 9");
                    move = ask("3 7 9");
                    if (move.equals("3")) {
                        say("O plays 7.\nO | X | X\nX | X | O\nO | O | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("O | X | X\nX | X | O\nO | O | X\nDraw.");
                        }
                    } else if (move.equals("7")) {
                        say("O plays 3.\nO | X | O\nX | X | O\nX | O | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("O | X | O\nX | X | O\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("9")) {
                        say("O plays 3.\nO | X | O\nX | X | O\n7 | O | X");
                        move = ask("7");
                        if (move.equals("7")) {
                            say("O | X | O\nX | X | O\nX | O | X\nDraw.");
                        }
                    }
                } else if (move.equals("6")) {
                    say("O plays 4.\nO | X | 3\nO | X | X\n7 | O | 9");
                    move = ask("3 7 9");
                    if (move.equals("3")) {
                        say("O plays 7.\nO | X | X\nO | X | X\nO | O | 9\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 3.\nO | X | O\nO | X | X\nX | O | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("O | X | O\nO | X | X\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("9")) {
                        say("O plays 7.\nO | X | 3\nO | X | X\nO | O | X\nO wins.");
                    }
                } else if (move.equals("7")) {
                    say("O plays 3.\nO | X | O\n4 | X | 6\nX | O | 9");
                    move = ask("4 6 9");
                    if (move.equals("4")) {
                        say("O plays 6.\nO | X | O\nX | X | O\nX | O | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("O | X | O\nX | X | O\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("6")) {
                        say("O plays 4.\nO | X | O\nO | X | X\nX | O | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("O | X | O\nO | X | X\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("9")) {
                        say("O plays 4.\nO | X | O\nO | X | 6\nX | O | X");
                        move = ask("6");
                        if (move.equals("6")) {
                            say("O | X | O\nO | X | X\nX | O | X\nDraw.");
                        }
                    }
                } else if (move.equals("9")) {
                    say("O plays 4.\nO | X | 3\nO | X | 6\n7 | O | X");
                    move = ask("3 6 7");
                    if (move.equals("3")) {
                        say("O plays 7.\nO | X | X\nO | X | 6\nO | O | X\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 7.\nO | X | 3\nO | X | X\nO | O | X\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 3.\nO | X | O\nO | X | 6\nX | O | X");
                        move = ask("6");
                        if (move.equals("6")) {
                            say("O | X | O\nO | X | X\nX | O | X\nDraw.");
                        }
                    }
                }
            } else if (move.equals("3")) {
                say("O plays 7.\nO | 2 | X\n4 | X | 6\nO | 8 | 9");
                move = ask("2 4 6 8 9");
                if (move.equals("2")) {
                    say("O plays 4.\nO | X | X\nO | X | 6\nO | 8 | 9\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 6.\nO | 2 | X\nX | X | O\nO | 8 | 9");
                    move = ask("2 8 9");
                    if (move.equals("2")) {
                        say("O plays 8.\nO | X | X\nX | X | O\nO | O | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("O | X | X\nX | X | O\nO | O | X\nDraw.");
                        }
                    } else if (move.equals("8")) {
                        say("O plays 2.\nO | O | X\nX | X | O\nO | X | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("O | O | X\nX | X | O\nO | X | X\nDraw.");
                        }
                    } else if (move.equals("9")) {
                        say("O plays 2.\nO | O | X\nX | X | O\nO | 8 | X");
                        move = ask("8");
                        if (move.equals("8")) {
                            say("O | O | X\nX | X | O\nO | X | X\nDraw.");
                        }
                    }
                } else if (move.equals("6")) {
                    say("O plays 4.\nO | 2 | X\nO | X | X\nO | 8 | 9\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 4.\nO | 2 | X\nO | X | 6\nO | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 4.\nO | 2 | X\nO | X | 6\nO | 8 | X\nO wins.");
                }
            } else if (move.equals("4")) {
                say("O plays 6.\nO | 2 | 3\nX | X | O\n7 | 8 | 9");
                move = ask("2 3 7 8 9");
                if (move.equals("2")) {
                    say("O plays 8.\nO | X | 3\nX | X | O\n7 | O | 9");
                    move = ask("3 7 9");
                    if (move.equals("3")) {
                        say("O plays 7.\nO | X | X\nX | X | O\nO | O | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("O | X | X\nX | X | O\nO | O | X\nDraw.");
                        }
                    } else if (move.equals("7")) {
                        say("O plays 3.\nO | X | O\nX | X | O\nX | O | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("O | X | O\nX | X | O\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("9")) {
                        say("O plays 3.\nO | X | O\nX | X | O\n7 | O | X");
                        move = ask("7");
                        if (move.equals("7")) {
                            say("O | X | O\nX | X | O\nX | O | X\nDraw.");
                        }
                    }
                } else if (move.equals("3")) {
                    say("O plays 7.\nO | 2 | X\nX | X | O\nO | 8 | 9");
                    move = ask("2 8 9");
                    if (move.equals("2")) {
                        say("O plays 8.\nO | X | X\nX | X | O\nO | O | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("O | X | X\nX | X | O\nO | O | X\nDraw.");
                        }
                    } else if (move.equals("8")) {
                        say("O plays 2.\nO | O | X\nX | X | O\nO | X | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("O | O | X\nX | X | O\nO | X | X\nDraw.");
                        }
                    } else if (move.equals("9")) {
                        say("O plays 2.\nO | O | X\nX | X | O\nO | 8 | X");
                        move = ask("8");
                        if (move.equals("8")) {
                            say("O | O | X\nX | X | O\nO | X | X\nDraw.");
                        }
                    }
                } else if (move.equals("7")) {
                    say("O plays 3.\nO | 2 | O\nX | X | O\nX | 8 | 9");
                    move = ask("2 8 9");
                    if (move.equals("2")) {
                        say("O plays 9.\nO | X | O\nX | X | O\nX | 8 | O\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 2.\nO | O | O\nX | X | O\nX | X | 9\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 2.\nO | O | O\nX | X | O\nX | 8 | X\nO wins.");
                    }
                } else if (move.equals("8")) {
                    say("O plays 2.\nO | O | 3\nX | X | O\n7 | X | 9");
                    move = ask("3 7 9");
                    if (move.equals("3")) {
                        say("O plays 7.\nO | O | X\nX | X | O\nO | X | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("O | O | X\nX | X | O\nO | X | X\nDraw.");
                        }
                    } else if (move.equals("7")) {
                        say("O plays 3.\nO | O | O\nX | X | O\nX | X | 9\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 3.\nO | O | O\nX | X | O\n7 | X | X\nO wins.");
                    }
                } else if (move.equals("9")) {
                    say("O plays 2.\nO | O | 3\nX | X | O\n7 | 8 | X");
                    move = ask("3 7 8");
                    if (move.equals("3")) {
                        say("O plays 7.\nO | O | X\nX | X | O\nO | 8 | X");
                        move = ask("8");
                        if (move.equals("8")) {
                            say("O | O | X\nX | X | O\nO | X | X\nDraw.");
                        }
                    } else if (move.equals("7")) {
                        say("O plays 3.\nO | O | O\nX | X | O\nX | 8 | X\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 3.\nO | O | O\nX | X | O\n7 | X | X\nO wins.");
                    }
                }
            } else if (move.equals("6")) {
                say("O plays 4.\nO | 2 | 3\nO | X | X\n7 | 8 | 9");
                move = ask("2 3 7 8 9");
                if (move.equals("2")) {
                    say("O plays 7.\nO | X | 3\nO | X | X\nO | 8 | 9\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 7.\nO | 2 | X\nO | X | X\nO | 8 | 9\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 3.\nO | 2 | O\nO | X | X\nX | 8 | 9");
                    move = ask("2 8 9");
                    if (move.equals("2")) {
                        say("O plays 8.\nO | X | O\nO | X | X\nX | O | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("O | X | O\nO | X | X\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("8")) {
                        say("O plays 2.\nO | O | O\nO | X | X\nX | X | 9\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 2.\nO | O | O\nO | X | X\nX | 8 | X\nO wins.");
                    }
                } else if (move.equals("8")) {
                    say("O plays 7.\nO | 2 | 3\nO | X | X\nO | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 7.\nO | 2 | 3\nO | X | X\nO | 8 | X\nO wins.");
                }
            } else if (move.equals("7")) {
                say("O plays 3.\nO | 2 | O\n4 | X | 6\nX | 8 | 9");
                move = ask("2 4 6 8 9");
                if (move.equals("2")) {
                    say("O plays 8.\nO | X | O\n4 | X | 6\nX | O | 9");
                    move = ask("4 6 9");
                    if (move.equals("4")) {
                        say("O plays 6.\nO | X | O\nX | X | O\nX | O | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("O | X | O\nX | X | O\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("6")) {
                        say("O plays 4.\nO | X | O\nO | X | X\nX | O | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("O | X | O\nO | X | X\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("9")) {
                        say("O plays 4.\nO | X | O\nO | X | 6\nX | O | X");
                        move = ask("6");
                        if (move.equals("6")) {
                            say("O | X | O\nO | X | X\nX | O | X\nDraw.");
                        }
                    }
                } else if (move.equals("4")) {
                    say("O plays 2.\nO | O | O\nX | X | 6\nX | 8 | 9\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 2.\nO | O | O\n4 | X | X\nX | 8 | 9\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 2.\nO | O | O\n4 | X | 6\nX | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 2.\nO | O | O\n4 | X | 6\nX | 8 | X\nO wins.");
                }
            } else if (move.equals("8")) {
                say("O plays 2.\nO | O | 3\n4 | X | 6\n7 | X | 9");
                move = ask("3 4 6 7 9");
                if (move.equals("3")) {
                    say("O plays 7.\nO | O | X\n4 | X | 6\nO | X | 9");
                    move = ask("4 6 9");
                    if (move.equals("4")) {
                        say("O plays 6.\nO | O | X\nX | X | O\nO | X | 9");
                        move = ask("9");
                        if (move.equals("9")) {
                            say("O | O | X\nX | X | O\nO | X | X\nDraw.");
                        }
                    } else if (move.equals("6")) {
                        say("O plays 4.\nO | O | X\nO | X | X\nO | X | 9\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 4.\nO | O | X\nO | X | 6\nO | X | X\nO wins.");
                    }
                } else if (move.equals("4")) {
                    say("O plays 3.\nO | O | O\nX | X | 6\n7 | X | 9\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 3.\nO | O | O\n4 | X | X\n7 | X | 9\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 3.\nO | O | O\n4 | X | 6\nX | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 3.\nO | O | O\n4 | X | 6\n7 | X | X\nO wins.");
                }
            } else if (move.equals("9")) {
                say("O plays 3.\nO | 2 | O\n4 | X | 6\n7 | 8 | X");
                move = ask("2 4 6 7 8");
                if (move.equals("2")) {
                    say("O plays 8.\nO | X | O\n4 | X | 6\n7 | O | X");
                    move = ask("4 6 7");
                    if (move.equals("4")) {
                        say("O plays 6.\nO | X | O\nX | X | O\n7 | O | X");
                        move = ask("7");
                        if (move.equals("7")) {
                            say("O | X | O\nX | X | O\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("6")) {
                        say("O plays 4.\nO | X | O\nO | X | X\n7 | O | X");
                        move = ask("7");
                        if (move.equals("7")) {
                            say("O | X | O\nO | X | X\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("7")) {
                        say("O plays 4.\nO | X | O\nO | X | 6\nX | O | X");
                        move = ask("6");
                        if (move.equals("6")) {
                            say("O | X | O\nO | X | X\nX | O | X\nDraw.");
                        }
                    }
                } else if (move.equals("4")) {
                    say("O plays 2.\nO | O | O\nX | X | 6\n7 | 8 | X\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 2.\nO | O | O\n4 | X | X\n7 | 8 | X\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 2.\nO | O | O\n4 | X | 6\nX | 8 | X\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 2.\nO | O | O\n4 | X | 6\n7 | X | X\nO wins.");
                }
            }
        } else if (move.equals("6")) {
            say("O plays 5.\n1 | 2 | 3\n4 | O | X\n7 | 8 | 9");
            move = ask("1 2 3 4 7 8 9");
            if (move.equals("1")) {
                say("O plays 2.\nX | O | 3\n4 | O | X\n7 | 8 | 9");
                move = ask("3 4 7 8 9");
                if (move.equals("3")) {
                    say("O plays 8.\nX | O | X\n4 | O | X\n7 | O | 9\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 8.\nX | O | 3\nX | O | X\n7 | O | 9\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 8.\nX | O | 3\n4 | O | X\nX | O | 9\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 7.\nX | O | 3\n4 | O | X\nO | X | 9");
                    move = ask("3 4 9");
                    if (move.equals("3")) {
                        say("O plays 9.\nX | O | X\n4 | O | X\nO | X | O");
                        move = ask("4");
                        if (move.equals("4")) {
                            say("X | O | X\nX | O | X\nO | X | O\nDraw.");
                        }
                    } else if (move.equals("4")) {
                        say("O plays 3.\nX | O | O\nX | O | X\nO | X | 9\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 3.\nX | O | O\n4 | O | X\nO | X | X\nO wins.");
                    }
                } else if (move.equals("9")) {
                    say("O plays 8.\nX | O | 3\n4 | O | X\n7 | O | X\nO wins.");
                }
            } else if (move.equals("2")) {
                say("O plays 3.\n1 | X | O\n4 | O | X\n7 | 8 | 9");
                move = ask("1 4 7 8 9");
                if (move.equals("1")) {
                    say("O plays 7.\nX | X | O\n4 | O | X\nO | 8 | 9\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 7.\n1 | X | O\nX | O | X\nO | 8 | 9\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 1.\nO | X | O\n4 | O | X\nX | 8 | 9");
                    move = ask("4 8 9");
                    if (move.equals("4")) {
                        say("O plays 9.\nO | X | O\nX | O | X\nX | 8 | O\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 9.\nO | X | O\n4 | O | X\nX | X | O\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 8.\nO | X | O\n4 | O | X\nX | O | X");
                        move = ask("4");
                        if (move.equals("4")) {
                            say("O | X | O\nX | O | X\nX | O | X\nDraw.");
                        }
                    }
                } else if (move.equals("8")) {
                    say("O plays 7.\n1 | X | O\n4 | O | X\nO | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 7.\n1 | X | O\n4 | O | X\nO | 8 | X\nO wins.");
                }
            } else if (move.equals("3")) {
                say("O plays 9.\n1 | 2 | X\n4 | O | X\n7 | 8 | O");
                move = ask("1 2 4 7 8");
                if (move.equals("1")) {
                    say("O plays 2.\nX | O | X\n4 | O | X\n7 | 8 | O");
                    move = ask("4 7 8");
                    if (move.equals("4")) {
                        say("O plays 8.\nX | O | X\nX | O | X\n7 | O | O\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 8.\nX | O | X\n4 | O | X\nX | O | O\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 4.\nX | O | X\nO | O | X\n7 | X | O");
                        move = ask("7");
                        if (move.equals("7")) {
                            say("X | O | X\nO | O | X\nX | X | O\nDraw.");
                        }
                    }
                } else if (move.equals("2")) {
                    say("O plays 1.\nO | X | X\n4 | O | X\n7 | 8 | O\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 1.\nO | 2 | X\nX | O | X\n7 | 8 | O\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 1.\nO | 2 | X\n4 | O | X\nX | 8 | O\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 1.\nO | 2 | X\n4 | O | X\n7 | X | O\nO wins.");
                }
            } else if (move.equals("4")) {
                say("O plays 1.\nO | 2 | 3\nX | O | X\n7 | 8 | 9");
                move = ask("2 3 7 8 9");
                if (move.equals("2")) {
                    say("O plays 9.\nO | X | 3\nX | O | X\n7 | 8 | O\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 9.\nO | 2 | X\nX | O | X\n7 | 8 | O\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 9.\nO | 2 | 3\nX | O | X\nX | 8 | O\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 9.\nO | 2 | 3\nX | O | X\n7 | X | O\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 3.\nO | 2 | O\nX | O | X\n7 | 8 | X");
                    move = ask("2 7 8");
                    if (move.equals("2")) {
                        say("O plays 7.\nO | X | O\nX | O | X\nO | 8 | X\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 2.\nO | O | O\nX | O | X\nX | 8 | X\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 2.\nO | O | O\nX | O | X\n7 | X | X\nO wins.");
                    }
                }
            } else if (move.equals("7")) {
                say("O plays 8.\n1 | 2 | 3\n4 | O | X\nX | O | 9");
                move = ask("1 2 3 4 9");
                if (move.equals("1")) {
                    say("O plays 2.\nX | O | 3\n4 | O | X\nX | O | 9\nO wins.");
                } else if (move.equals("2")) {
                    say("O plays 1.\nO | X | 3\n4 | O | X\nX | O | 9");
                    move = ask("3 4 9");
                    if (move.equals("3")) {
                        say("O plays 9.\nO | X | X\n4 | O | X\nX | O | O\nO wins.");
                    } else if (move.equals("4")) {
                        say("O plays 9.\nO | X | 3\nX | O | X\nX | O | O\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 3.\nO | X | O\n4 | O | X\nX | O | X");
                        move = ask("4");
                        if (move.equals("4")) {
                            say("O | X | O\nX | O | X\nX | O | X\nDraw.");
                        }
                    }
                } else if (move.equals("3")) {
                    say("O plays 2.\n1 | O | X\n4 | O | X\nX | O | 9\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 2.\n1 | O | 3\nX | O | X\nX | O | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 2.\n1 | O | 3\n4 | O | X\nX | O | X\nO wins.");
                }
            } else if (move.equals("8")) {
                say("O plays 9.\n1 | 2 | 3\n4 | O | X\n7 | X | O");
                move = ask("1 2 3 4 7");
                if (move.equals("1")) {
                    say("O plays 3.\nX | 2 | O\n4 | O | X\n7 | X | O");
                    move = ask("2 4 7");
                    if (move.equals("2")) {
                        say("O plays 7.\nX | X | O\n4 | O | X\nO | X | O\nO wins.");
                    } else if (move.equals("4")) {
                        say("O plays 7.\nX | 2 | O\nX | O | X\nO | X | O\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 4.\nX | 2 | O\nO | O | X\nX | X | O");
                        move = ask("2");
                        if (move.equals("2")) {
                            say("X | X | O\nO | O | X\nX | X | O\nDraw.");
                        }
                    }
                } else if (move.equals("2")) {
                    say("O plays 1.\nO | X | 3\n4 | O | X\n7 | X | O\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 1.\nO | 2 | X\n4 | O | X\n7 | X | O\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 1.\nO | 2 | 3\nX | O | X\n7 | X | O\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 1.\nO | 2 | 3\n4 | O | X\nX | X | O\nO wins.");
                }
            } else if (move.equals("9")) {
                say("O plays 3.\n1 | 2 | O\n4 | O | X\n7 | 8 | X");
                move = ask("1 2 4 7 8");
                if (move.equals("1")) {
                    say("O plays 7.\nX | 2 | O\n4 | O | X\nO | 8 | X\nO wins.");
                } else if (move.equals("2")) {
                    say("O plays 7.\n1 | X | O\n4 | O | X\nO | 8 | X\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 7.\n1 | 2 | O\nX | O | X\nO | 8 | X\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 8.\n1 | 2 | O\n4 | O | X\nX | O | X");
                    move = ask("1 2 4");
                    if (move.equals("1")) {
                        say("O plays 2.\nX | O | O\n4 | O | X\nX | O | X\nO wins.");
                    } else if (move.equals("2")) {
                        say("O plays 1.\nO | X | O\n4 | O | X\nX | O | X");
                        move = ask("4");
                        if (move.equals("4")) {
                            say("O | X | O\nX | O | X\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("4")) {
                        say("O plays 2.\n1 | O | O\nX | O | X\nX | O | X\nO wins.");
                    }
                } else if (move.equals("8")) {
                    say("O plays 7.\n1 | 2 | O\n4 | O | X\nO | X | X\nO wins.");
                }
            }
        } else if (move.equals("7")) {
            say("O plays 5.\n1 | 2 | 3\n4 | O | 6\nX | 8 | 9");
            move = ask("1 2 3 4 6 8 9");
            if (move.equals("1")) {
                say("O plays 4.\nX | 2 | 3\nO | O | 6\nX | 8 | 9");
                move = ask("2 3 6 8 9");
                if (move.equals("2")) {
                    say("O plays 6.\nX | X | 3\nO | O | O\nX | 8 | 9\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 6.\nX | 2 | X\nO | O | O\nX | 8 | 9\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 2.\nX | O | 3\nO | O | X\nX | 8 | 9");
                    move = ask("3 8 9");
                    if (move.equals("3")) {
                        say("O plays 8.\nX | O | X\nO | O | X\nX | O | 9\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 9.\nX | O | 3\nO | O | X\nX | X | O");
                        move = ask("3");
                        if (move.equals("3")) {
                            say("X | O | X\nO | O | X\nX | X | O\nDraw.");
                        }
                    } else if (move.equals("9")) {
                        say("O plays 8.\nX | O | 3\nO | O | X\nX | O | X\nO wins.");
                    }
                } else if (move.equals("8")) {
                    say("O plays 6.\nX | 2 | 3\nO | O | O\nX | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 6.\nX | 2 | 3\nO | O | O\nX | 8 | X\nO wins.");
                }
            } else if (move.equals("2")) {
                say("O plays 4.\n1 | X | 3\nO | O | 6\nX | 8 | 9");
                move = ask("1 3 6 8 9");
                if (move.equals("1")) {
                    say("O plays 6.\nX | X | 3\nO | O | O\nX | 8 | 9\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 6.\n1 | X | X\nO | O | O\nX | 8 | 9\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 9.\n1 | X | 3\nO | O | X\nX | 8 | O");
                    move = ask("1 3 8");
                    if (move.equals("1")) {
                        say("O plays 3.\nX | X | O\nO | O | X\nX | 8 | O");
                        move = ask("8");
                        if (move.equals("8")) {
                            say("X | X | O\nO | O | X\nX | X | O\nDraw.");
                        }
                    } else if (move.equals("3")) {
                        say("O plays 1.\nO | X | X\nO | O | X\nX | 8 | O\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 1.\nO | X | 3\nO | O | X\nX | X | O\nO wins.");
                    }
                } else if (move.equals("8")) {
                    say("O plays 6.\n1 | X | 3\nO | O | O\nX | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 6.\n1 | X | 3\nO | O | O\nX | 8 | X\nO wins.");
                }
            } else if (move.equals("3")) {
                say("O plays 2.\n1 | O | X\n4 | O | 6\nX | 8 | 9");
                move = ask("1 4 6 8 9");
                if (move.equals("1")) {
                    say("O plays 8.\nX | O | X\n4 | O | 6\nX | O | 9\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 8.\n1 | O | X\nX | O | 6\nX | O | 9\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 8.\n1 | O | X\n4 | O | X\nX | O | 9\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 9.\n1 | O | X\n4 | O | 6\nX | X | O");
                    move = ask("1 4 6");
                    if (move.equals("1")) {
                        say("O plays 4.\nX | O | X\nO | O | 6\nX | X | O");
                        move = ask("6");
                        if (move.equals("6")) {
                            say("X | O | X\nO | O | X\nX | X | O\nDraw.");
                        }
                    } else if (move.equals("4")) {
                        say("O plays 1.\nO | O | X\nX | O | 6\nX | X | O\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 1.\nO | O | X\n4 | O | X\nX | X | O\nO wins.");
                    }
                } else if (move.equals("9")) {
                    say("O plays 8.\n1 | O | X\n4 | O | 6\nX | O | X\nO wins.");
                }
            } else if (move.equals("4")) {
                say("O plays 1.\nO | 2 | 3\nX | O | 6\nX | 8 | 9");
                move = ask("2 3 6 8 9");
                if (move.equals("2")) {
                    say("O plays 9.\nO | X | 3\nX | O | 6\nX | 8 | O\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 9.\nO | 2 | X\nX | O | 6\nX | 8 | O\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 9.\nO | 2 | 3\nX | O | X\nX | 8 | O\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 9.\nO | 2 | 3\nX | O | 6\nX | X | O\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 8.\nO | 2 | 3\nX | O | 6\nX | O | X");
                    move = ask("2 3 6");
                    if (move.equals("2")) {
                        say("O plays 3.\nO | X | O\nX | O | 6\nX | O | X");
                        move = ask("6");
                        if (move.equals("6")) {
                            say("O | X | O\nX | O | X\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("3")) {
                        say("O plays 2.\nO | O | X\nX | O | 6\nX | O | X\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 2.\nO | O | 3\nX | O | X\nX | O | X\nO wins.");
                    }
                }
            } else if (move.equals("6")) {
                say("O plays 8.\n1 | 2 | 3\n4 | O | X\nX | O | 9");
                move = ask("1 2 3 4 9");
                if (move.equals("1")) {
                    say("O plays 2.\nX | O | 3\n4 | O | X\nX | O | 9\nO wins.");
                } else if (move.equals("2")) {
                    say("O plays 1.\nO | X | 3\n4 | O | X\nX | O | 9");
                    move = ask("3 4 9");
                    if (move.equals("3")) {
                        say("O plays 9.\nO | X | X\n4 | O | X\nX | O | O\nO wins.");
                    } else if (move.equals("4")) {
                        say("O plays 9.\nO | X | 3\nX | O | X\nX | O | O\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 3.\nO | X | O\n4 | O | X\nX | O | X");
                        move = ask("4");
                        if (move.equals("4")) {
                            say("O | X | O\nX | O | X\nX | O | X\nDraw.");
                        }
                    }
                } else if (move.equals("3")) {
                    say("O plays 2.\n1 | O | X\n4 | O | X\nX | O | 9\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 2.\n1 | O | 3\nX | O | X\nX | O | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 2.\n1 | O | 3\n4 | O | X\nX | O | X\nO wins.");
                }
            } else if (move.equals("8")) {
                say("O plays 9.\n1 | 2 | 3\n4 | O | 6\nX | X | O");
                move = ask("1 2 3 4 6");
                if (move.equals("1")) {
                    say("O plays 4.\nX | 2 | 3\nO | O | 6\nX | X | O");
                    move = ask("2 3 6");
                    if (move.equals("2")) {
                        say("O plays 6.\nX | X | 3\nO | O | O\nX | X | O\nO wins.");
                    } else if (move.equals("3")) {
                        say("O plays 6.\nX | 2 | X\nO | O | O\nX | X | O\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 2.\nX | O | 3\nO | O | X\nX | X | O");
                        move = ask("3");
                        if (move.equals("3")) {
                            say("X | O | X\nO | O | X\nX | X | O\nDraw.");
                        }
                    }
                } else if (move.equals("2")) {
                    say("O plays 1.\nO | X | 3\n4 | O | 6\nX | X | O\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 1.\nO | 2 | X\n4 | O | 6\nX | X | O\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 1.\nO | 2 | 3\nX | O | 6\nX | X | O\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 1.\nO | 2 | 3\n4 | O | X\nX | X | O\nO wins.");
                }
            } else if (move.equals("9")) {
                say("O plays 8.\n1 | 2 | 3\n4 | O | 6\nX | O | X");
                move = ask("1 2 3 4 6");
                if (move.equals("1")) {
                    say("O plays 2.\nX | O | 3\n4 | O | 6\nX | O | X\nO wins.");
                } else if (move.equals("2")) {
                    say("O plays 4.\n1 | X | 3\nO | O | 6\nX | O | X");
                    move = ask("1 3 6");
                    if (move.equals("1")) {
                        say("O plays 6.\nX | X | 3\nO | O | O\nX | O | X\nO wins.");
                    } else if (move.equals("3")) {
                        say("O plays 6.\n1 | X | X\nO | O | O\nX | O | X\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 3.\n1 | X | O\nO | O | X\nX | O | X");
                        move = ask("1");
                        if (move.equals("1")) {
                            say("X | X | O\nO | O | X\nX | O | X\nDraw.");
                        }
                    }
                } else if (move.equals("3")) {
                    say("O plays 2.\n1 | O | X\n4 | O | 6\nX | O | X\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 2.\n1 | O | 3\nX | O | 6\nX | O | X\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 2.\n1 | O | 3\n4 | O | X\nX | O | X\nO wins.");
                }
            }
        } else if (move.equals("8")) {
            say("O plays 5.\n1 | 2 | 3\n4 | O | 6\n7 | X | 9");
            move = ask("1 2 3 4 6 7 9");
            if (move.equals("1")) {
                say("O plays 4.\nX | 2 | 3\nO | O | 6\n7 | X | 9");
                move = ask("2 3 6 7 9");
                if (move.equals("2")) {
                    say("O plays 6.\nX | X | 3\nO | O | O\n7 | X | 9\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 6.\nX | 2 | X\nO | O | O\n7 | X | 9\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 3.\nX | 2 | O\nO | O | X\n7 | X | 9");
                    move = ask("2 7 9");
                    if (move.equals("2")) {
                        say("O plays 7.\nX | X | O\nO | O | X\nO | X | 9\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 9.\nX | 2 | O\nO | O | X\nX | X | O");
                        move = ask("2");
                        if (move.equals("2")) {
                            say("X | X | O\nO | O | X\nX | X | O\nDraw.");
                        }
                    } else if (move.equals("9")) {
                        say("O plays 7.\nX | 2 | O\nO | O | X\nO | X | X\nO wins.");
                    }
                } else if (move.equals("7")) {
                    say("O plays 6.\nX | 2 | 3\nO | O | O\nX | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 6.\nX | 2 | 3\nO | O | O\n7 | X | X\nO wins.");
                }
            } else if (move.equals("2")) {
                say("O plays 1.\nO | X | 3\n4 | O | 6\n7 | X | 9");
                move = ask("3 4 6 7 9");
                if (move.equals("3")) {
                    say("O plays 9.\nO | X | X\n4 | O | 6\n7 | X | O\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 9.\nO | X | 3\nX | O | 6\n7 | X | O\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 9.\nO | X | 3\n4 | O | X\n7 | X | O\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 9.\nO | X | 3\n4 | O | 6\nX | X | O\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 7.\nO | X | 3\n4 | O | 6\nO | X | X");
                    move = ask("3 4 6");
                    if (move.equals("3")) {
                        say("O plays 4.\nO | X | X\nO | O | 6\nO | X | X\nO wins.");
                    } else if (move.equals("4")) {
                        say("O plays 3.\nO | X | O\nX | O | 6\nO | X | X\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 3.\nO | X | O\n4 | O | X\nO | X | X\nO wins.");
                    }
                }
            } else if (move.equals("3")) {
                say("O plays 6.\n1 | 2 | X\n4 | O | O\n7 | X | 9");
                move = ask("1 2 4 7 9");
                if (move.equals("1")) {
                    say("O plays 4.\nX | 2 | X\nO | O | O\n7 | X | 9\nO wins.");
                } else if (move.equals("2")) {
                    say("O plays 4.\n1 | X | X\nO | O | O\n7 | X | 9\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 1.\nO | 2 | X\nX | O | O\n7 | X | 9");
                    move = ask("2 7 9");
                    if (move.equals("2")) {
                        say("O plays 9.\nO | X | X\nX | O | O\n7 | X | O\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 9.\nO | 2 | X\nX | O | O\nX | X | O\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 7.\nO | 2 | X\nX | O | O\nO | X | X");
                        move = ask("2");
                        if (move.equals("2")) {
                            say("O | X | X\nX | O | O\nO | X | X\nDraw.");
                        }
                    }
                } else if (move.equals("7")) {
                    say("O plays 4.\n1 | 2 | X\nO | O | O\nX | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 4.\n1 | 2 | X\nO | O | O\n7 | X | X\nO wins.");
                }
            } else if (move.equals("4")) {
                say("O plays 7.\n1 | 2 | 3\nX | O | 6\nO | X | 9");
                move = ask("1 2 3 6 9");
                if (move.equals("1")) {
                    say("O plays 3.\nX | 2 | O\nX | O | 6\nO | X | 9\nO wins.");
                } else if (move.equals("2")) {
                    say("O plays 3.\n1 | X | O\nX | O | 6\nO | X | 9\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 1.\nO | 2 | X\nX | O | 6\nO | X | 9");
                    move = ask("2 6 9");
                    if (move.equals("2")) {
                        say("O plays 9.\nO | X | X\nX | O | 6\nO | X | O\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 9.\nO | 2 | X\nX | O | X\nO | X | O\nO wins.");
                    } else if (move.equals("9")) {
                        say("O plays 6.\nO | 2 | X\nX | O | O\nO | X | X");
                        move = ask("2");
                        if (move.equals("2")) {
                            say("O | X | X\nX | O | O\nO | X | X\nDraw.");
                        }
                    }
                } else if (move.equals("6")) {
                    say("O plays 3.\n1 | 2 | O\nX | O | X\nO | X | 9\nO wins.");
                } else if (move.equals("9")) {
                    say("O plays 3.\n1 | 2 | O\nX | O | 6\nO | X | X\nO wins.");
                }
            } else if (move.equals("6")) {
                say("O plays 9.\n1 | 2 | 3\n4 | O | X\n7 | X | O");
                move = ask("1 2 3 4 7");
                if (move.equals("1")) {
                    say("O plays 3.\nX | 2 | O\n4 | O | X\n7 | X | O");
                    move = ask("2 4 7");
                    if (move.equals("2")) {
                        say("O plays 7.\nX | X | O\n4 | O | X\nO | X | O\nO wins.");
                    } else if (move.equals("4")) {
                        say("O plays 7.\nX | 2 | O\nX | O | X\nO | X | O\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 4.\nX | 2 | O\nO | O | X\nX | X | O");
                        move = ask("2");
                        if (move.equals("2")) {
                            say("X | X | O\nO | O | X\nX | X | O\nDraw.");
                        }
                    }
                } else if (move.equals("2")) {
                    say("O plays 1.\nO | X | 3\n4 | O | X\n7 | X | O\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 1.\nO | 2 | X\n4 | O | X\n7 | X | O\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 1.\nO | 2 | 3\nX | O | X\n7 | X | O\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 1.\nO | 2 | 3\n4 | O | X\nX | X | O\nO wins.");
                }
            } else if (move.equals("7")) {
                say("O plays 9.\n1 | 2 | 3\n4 | O | 6\nX | X | O");
                move = ask("1 2 3 4 6");
                if (move.equals("1")) {
                    say("O plays 4.\nX | 2 | 3\nO | O | 6\nX | X | O");
                    move = ask("2 3 6");
                    if (move.equals("2")) {
                        say("O plays 6.\nX | X | 3\nO | O | O\nX | X | O\nO wins.");
                    } else if (move.equals("3")) {
                        say("O plays 6.\nX | 2 | X\nO | O | O\nX | X | O\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 2.\nX | O | 3\nO | O | X\nX | X | O");
                        move = ask("3");
                        if (move.equals("3")) {
                            say("X | O | X\nO | O | X\nX | X | O\nDraw.");
                        }
                    }
                } else if (move.equals("2")) {
                    say("O plays 1.\nO | X | 3\n4 | O | 6\nX | X | O\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 1.\nO | 2 | X\n4 | O | 6\nX | X | O\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 1.\nO | 2 | 3\nX | O | 6\nX | X | O\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 1.\nO | 2 | 3\n4 | O | X\nX | X | O\nO wins.");
                }
            } else if (move.equals("9")) {
                say("O plays 7.\n1 | 2 | 3\n4 | O | 6\nO | X | X");
                move = ask("1 2 3 4 6");
                if (move.equals("1")) {
                    say("O plays 3.\nX | 2 | O\n4 | O | 6\nO | X | X\nO wins.");
                } else if (move.equals("2")) {
                    say("O plays 3.\n1 | X | O\n4 | O | 6\nO | X | X\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 6.\n1 | 2 | X\n4 | O | O\nO | X | X");
                    move = ask("1 2 4");
                    if (move.equals("1")) {
                        say("O plays 4.\nX | 2 | X\nO | O | O\nO | X | X\nO wins.");
                    } else if (move.equals("2")) {
                        say("O plays 4.\n1 | X | X\nO | O | O\nO | X | X\nO wins.");
                    } else if (move.equals("4")) {
                        say("O plays 1.\nO | 2 | X\nX | O | O\nO | X | X");
                        move = ask("2");
                        if (move.equals("2")) {
                            say("O | X | X\nX | O | O\nO | X | X\nDraw.");
                        }
                    }
                } else if (move.equals("4")) {
                    say("O plays 3.\n1 | 2 | O\nX | O | 6\nO | X | X\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 3.\n1 | 2 | O\n4 | O | X\nO | X | X\nO wins.");
                }
            }
        } else if (move.equals("9")) {
            say("O plays 5.\n1 | 2 | 3\n4 | O | 6\n7 | 8 | X");
            move = ask("1 2 3 4 6 7 8");
            if (move.equals("1")) {
                say("O plays 2.\nX | O | 3\n4 | O | 6\n7 | 8 | X");
                move = ask("3 4 6 7 8");
                if (move.equals("3")) {
                    say("O plays 8.\nX | O | X\n4 | O | 6\n7 | O | X\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 8.\nX | O | 3\nX | O | 6\n7 | O | X\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 8.\nX | O | 3\n4 | O | X\n7 | O | X\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 8.\nX | O | 3\n4 | O | 6\nX | O | X\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 7.\nX | O | 3\n4 | O | 6\nO | X | X");
                    move = ask("3 4 6");
                    if (move.equals("3")) {
                        say("O plays 6.\nX | O | X\n4 | O | O\nO | X | X");
                        move = ask("4");
                        if (move.equals("4")) {
                            say("X | O | X\nX | O | O\nO | X | X\nDraw.");
                        }
                    } else if (move.equals("4")) {
                        say("O plays 3.\nX | O | O\nX | O | 6\nO | X | X\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 3.\nX | O | O\n4 | O | X\nO | X | X\nO wins.");
                    }
                }
            } else if (move.equals("2")) {
                say("O plays 6.\n1 | X | 3\n4 | O | O\n7 | 8 | X");
                move = ask("1 3 4 7 8");
                if (move.equals("1")) {
                    say("O plays 4.\nX | X | 3\nO | O | O\n7 | 8 | X\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 4.\n1 | X | X\nO | O | O\n7 | 8 | X\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 7.\n1 | X | 3\nX | O | O\nO | 8 | X");
                    move = ask("1 3 8");
                    if (move.equals("1")) {
                        say("O plays 3.\nX | X | O\nX | O | O\nO | 8 | X\nO wins.");
                    } else if (move.equals("3")) {
                        say("O plays 1.\nO | X | X\nX | O | O\nO | 8 | X");
                        move = ask("8");
                        if (move.equals("8")) {
                            say("O | X | X\nX | O | O\nO | X | X\nDraw.");
                        }
                    } else if (move.equals("8")) {
                        say("O plays 3.\n1 | X | O\nX | O | O\nO | X | X\nO wins.");
                    }
                } else if (move.equals("7")) {
                    say("O plays 4.\n1 | X | 3\nO | O | O\nX | 8 | X\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 4.\n1 | X | 3\nO | O | O\n7 | X | X\nO wins.");
                }
            } else if (move.equals("3")) {
                say("O plays 6.\n1 | 2 | X\n4 | O | O\n7 | 8 | X");
                move = ask("1 2 4 7 8");
                if (move.equals("1")) {
                    say("O plays 4.\nX | 2 | X\nO | O | O\n7 | 8 | X\nO wins.");
                } else if (move.equals("2")) {
                    say("O plays 4.\n1 | X | X\nO | O | O\n7 | 8 | X\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 2.\n1 | O | X\nX | O | O\n7 | 8 | X");
                    move = ask("1 7 8");
                    if (move.equals("1")) {
                        say("O plays 8.\nX | O | X\nX | O | O\n7 | O | X\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 8.\n1 | O | X\nX | O | O\nX | O | X\nO wins.");
                    } else if (move.equals("8")) {
                        say("O plays 7.\n1 | O | X\nX | O | O\nO | X | X");
                        move = ask("1");
                        if (move.equals("1")) {
                            say("X | O | X\nX | O | O\nO | X | X\nDraw.");
                        }
                    }
                } else if (move.equals("7")) {
                    say("O plays 4.\n1 | 2 | X\nO | O | O\nX | 8 | X\nO wins.");
                } else if (move.equals("8")) {
                    say("O plays 4.\n1 | 2 | X\nO | O | O\n7 | X | X\nO wins.");
                }
            } else if (move.equals("4")) {
                say("O plays 8.\n1 | 2 | 3\nX | O | 6\n7 | O | X");
                move = ask("1 2 3 6 7");
                if (move.equals("1")) {
                    say("O plays 2.\nX | O | 3\nX | O | 6\n7 | O | X\nO wins.");
                } else if (move.equals("2")) {
                    say("O plays 3.\n1 | X | O\nX | O | 6\n7 | O | X");
                    move = ask("1 6 7");
                    if (move.equals("1")) {
                        say("O plays 7.\nX | X | O\nX | O | 6\nO | O | X\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 7.\n1 | X | O\nX | O | X\nO | O | X\nO wins.");
                    } else if (move.equals("7")) {
                        say("O plays 1.\nO | X | O\nX | O | 6\nX | O | X");
                        move = ask("6");
                        if (move.equals("6")) {
                            say("O | X | O\nX | O | X\nX | O | X\nDraw.");
                        }
                    }
                } else if (move.equals("3")) {
                    say("O plays 2.\n1 | O | X\nX | O | 6\n7 | O | X\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 2.\n1 | O | 3\nX | O | X\n7 | O | X\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 2.\n1 | O | 3\nX | O | 6\nX | O | X\nO wins.");
                }
            } else if (move.equals("6")) {
                say("O plays 3.\n1 | 2 | O\n4 | O | X\n7 | 8 | X");
                move = ask("1 2 4 7 8");
                if (move.equals("1")) {
                    say("O plays 7.\nX | 2 | O\n4 | O | X\nO | 8 | X\nO wins.");
                } else if (move.equals("2")) {
                    say("O plays 7.\n1 | X | O\n4 | O | X\nO | 8 | X\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 7.\n1 | 2 | O\nX | O | X\nO | 8 | X\nO wins.");
                } else if (move.equals("7")) {
                    say("O plays 8.\n1 | 2 | O\n4 | O | X\nX | O | X");
                    move = ask("1 2 4");
                    if (move.equals("1")) {
                        say("O plays 2.\nX | O | O\n4 | O | X\nX | O | X\nO wins.");
                    } else if (move.equals("2")) {
                        say("O plays 1.\nO | X | O\n4 | O | X\nX | O | X");
                        move = ask("4");
                        if (move.equals("4")) {
                            say("O | X | O\nX | O | X\nX | O | X\nDraw.");
                        }
                    } else if (move.equals("4")) {
                        say("O plays 2.\n1 | O | O\nX | O | X\nX | O | X\nO wins.");
                    }
                } else if (move.equals("8")) {
                    say("O plays 7.\n1 | 2 | O\n4 | O | X\nO | X | X\nO wins.");
                }
            } else if (move.equals("7")) {
                say("O plays 8.\n1 | 2 | 3\n4 | O | 6\nX | O | X");
                move = ask("1 2 3 4 6");
                if (move.equals("1")) {
                    say("O plays 2.\nX | O | 3\n4 | O | 6\nX | O | X\nO wins.");
                } else if (move.equals("2")) {
                    say("O plays 4.\n1 | X | 3\nO | O | 6\nX | O | X");
                    move = ask("1 3 6");
                    if (move.equals("1")) {
                        say("O plays 6.\nX | X | 3\nO | O | O\nX | O | X\nO wins.");
                    } else if (move.equals("3")) {
                        say("O plays 6.\n1 | X | X\nO | O | O\nX | O | X\nO wins.");
                    } else if (move.equals("6")) {
                        say("O plays 3.\n1 | X | O\nO | O | X\nX | O | X");
                        move = ask("1");
                        if (move.equals("1")) {
                            say("X | X | O\nO | O | X\nX | O | X\nDraw.");
                        }
                    }
                } else if (move.equals("3")) {
                    say("O plays 2.\n1 | O | X\n4 | O | 6\nX | O | X\nO wins.");
                } else if (move.equals("4")) {
                    say("O plays 2.\n1 | O | 3\nX | O | 6\nX | O | X\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 2.\n1 | O | 3\n4 | O | X\nX | O | X\nO wins.");
                }
            } else if (move.equals("8")) {
                say("O plays 7.\n1 | 2 | 3\n4 | O | 6\nO | X | X");
                move = ask("1 2 3 4 6");
                if (move.equals("1")) {
                    say("O plays 3.\nX | 2 | O\n4 | O | 6\nO | X | X\nO wins.");
                } else if (move.equals("2")) {
                    say("O plays 3.\n1 | X | O\n4 | O | 6\nO | X | X\nO wins.");
                } else if (move.equals("3")) {
                    say("O plays 6.\n1 | 2 | X\n4 | O | O\nO | X | X");
                    move = ask("1 2 4");
                    if (move.equals("1")) {
                        say("O plays 4.\nX | 2 | X\nO | O | O\nO | X | X\nO wins.");
                    } else if (move.equals("2")) {
                        say("O plays 4.\n1 | X | X\nO | O | O\nO | X | X\nO wins.");
                    } else if (move.equals("4")) {
                        say("O plays 1.\nO | 2 | X\nX | O | O\nO | X | X");
                        move = ask("2");
                        if (move.equals("2")) {
                            say("O | X | X\nX | O | O\nO | X | X\nDraw.");
                        }
                    }
                } else if (move.equals("4")) {
                    say("O plays 3.\n1 | 2 | O\nX | O | 6\nO | X | X\nO wins.");
                } else if (move.equals("6")) {
                    say("O plays 3.\n1 | 2 | O\n4 | O | X\nO | X | X\nO wins.");
                }
            }
        }
    }
}
