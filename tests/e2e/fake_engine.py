"""An HTP engine that answers genmove from its arguments, and logs what it is sent.

Besides a move, an answer may be: die, hang, refuse, or wait (for "# interrupt", then play on).
Among the known commands, "-NAME" is one that it refuses, and "square" makes boardsize
take one number.
"""
import os
import sys

log_path, known, *answers = sys.argv[1:]
print("A greeting that is not part of the protocol", flush=True)
with open(log_path, "a", buffering=1) as log:
    log.write(f"pid {os.getpid()}\n")
    for line in sys.stdin:
        log.write(line)
        name, reply = line.split()[0], "= "
        if name == "list_commands":
            reply += known.replace("+", "\r\n")
        elif f"-{name}" in known.split("+"):
            reply = "? unknown command"
        elif name == "boardsize" and len(line.split()) > (2 if "square" in known else 3):
            reply = "? too many arguments"
        elif name == "genmove":
            sys.stderr.write("thinking\n" * 20000)
            answer = answers.pop(0)
            if answer == "die":
                sys.exit("out of \x1b[31mideas")
            if answer in ("hang", "wait"):
                log.write(sys.stdin.readline())
                answer = answers.pop(0)
            reply = "? no" if answer == "refuse" else reply + answer
        print(reply, end="\r\n\r\n", flush=True)
