"""A program on a real pseudo-terminal, seen through a terminal emulator."""
import fcntl
import os
import select
import struct
import subprocess
import termios

import pyte

UP, DOWN, RIGHT, LEFT = "\x1bOA", "\x1bOB", "\x1bOC", "\x1bOD"


class Screen(pyte.Screen):
    """Adds the code that repeats a character, which xterm has and pyte lacks."""
    last = " "

    def draw(self, data):
        self.last = data[-1]
        super().draw(data)

    def repeat(self, count=1, **_):
        self.draw(self.last * count)


class Stream(pyte.ByteStream):
    csi = {**pyte.ByteStream.csi, "b": "repeat"}
    events = pyte.ByteStream.events | {"repeat"}


class Terminal:
    def __init__(self, command, columns=80, lines=24, **variables):
        self.master, self.slave = os.openpty()
        self.modes = termios.tcgetattr(self.slave)
        self.screen = Screen(columns, lines)
        self.stream = Stream(self.screen)
        self.output = b""
        self.resize(columns, lines)
        ignored = ("NO_COLOR", "COLORTERM", "COLUMNS", "LINES")
        environment = {name: value for name, value in os.environ.items() if name not in ignored}
        environment.update({"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", **variables})
        self.process = subprocess.Popen(
            [str(word) for word in command], stdin=self.slave, stdout=self.slave, stderr=self.slave,
            env=environment, start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))

    def read(self, seconds):
        ready = select.select([self.master], [], [], seconds)[0]
        if ready:
            data = os.read(self.master, 65536)
            self.output += data
            self.stream.feed(data)
        return bool(ready)

    def text(self):
        return "\n".join(self.screen.display)

    def wait(self, condition):
        """Counts quiet spells and not seconds, so that a slow machine has all the time it needs."""
        for _ in range(3000):
            if not self.read(0.02) and condition():
                return
        raise AssertionError(self.text())

    def send(self, keys, expected=""):
        os.write(self.master, keys.encode())
        self.wait(lambda: expected in self.text())

    def cells(self, test):
        """The places of the characters that pass a test."""
        return [(x, y) for y in range(self.screen.lines) for x in range(self.screen.columns)
                if test(self.screen.buffer[y][x])]

    def finish(self):
        self.wait(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        assert b"Sanitizer" not in self.output and b"runtime error" not in self.output
        return self.process.returncode

    def is_restored(self):
        switches = [(b"?1049h", b"?1049l"), (b"?1003h", b"?1003l"), (b"[?1h", b"[?1l")]
        return (termios.tcgetattr(self.slave) == self.modes and
                all(0 <= self.output.rfind(on) < self.output.rfind(off) for on, off in switches))

    def hang_up(self):
        os.close(self.master)
        self.master = None

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.slave)
        if self.master is not None:
            self.hang_up()
