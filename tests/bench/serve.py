"""Times a move from the sending of its request until the last watcher has it.

A person plays two stones a turn against the engine. The second stone sets the engine thinking on
every core, and the first is sent while it searches for a hint, so both travel on a busy server.
"""
import os
import re
import selectors
import socket
import statistics
import sys
import tempfile
import time
from urllib.parse import urlsplit

from served import Page, Server

TURNS = 15


def watch(link: str) -> socket.socket:
    address = urlsplit(link)
    watcher = socket.create_connection((address.hostname, address.port or 80))
    request = f"GET {address.path}/events HTTP/1.1\r\nHost: {address.netloc}\r\n\r\n"
    watcher.sendall(request.encode())
    return watcher


def wait_for(watchers: selectors.BaseSelector, positions: int) -> None:
    """Returns when every watcher has been told of that many positions."""
    unheard = {key.fd: b"" for key in watchers.get_map().values()}
    while unheard:
        ready = watchers.select(timeout=30)
        if not ready:
            sys.exit(f"{len(unheard)} watchers never heard of position {positions}")
        for key, _ in ready:
            text = unheard.pop(key.fd, None)
            news = os.read(key.fd, 1 << 20)
            if text is not None and not any(
                    int(count) >= positions
                    for count in re.findall(rb'"positions":(\d+),', text + news)):
                unheard[key.fd] = text + news


def measure(server: Server, count: int) -> list[float]:
    page = Page(server.links[0])
    watchers = selectors.DefaultSelector()
    for _ in range(count):
        watchers.register(watch(server.watch), selectors.EVENT_READ)
    wait_for(watchers, 1)
    times = []
    for _ in range(2 * TURNS):
        page.until(lambda page: page.position["to_move"] != 2)
        position = page.position
        if position["to_move"] is None:
            break
        if position["turn"]["made"] == 0:
            page.act("hint")
        time.sleep(0.1)
        taken = {name for names in position["stones"] for name in names}
        cell = next(name for name in page.events["board"]["cells"] if name not in taken)
        started = time.perf_counter()
        page.act("move", move=cell)
        wait_for(watchers, position["moves"] + 2)
        times.append(time.perf_counter() - started)
        page.until(lambda page: page.position["moves"] > position["moves"])
    return times


def main() -> None:
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 200
    with tempfile.TemporaryDirectory() as state:
        os.environ["XDG_STATE_HOME"] = state
        server = Server(sys.argv[1], "--port", 0, "--size", "7x7x7", "--board", "lattice-facet",
                        "--players", 2, "--turns", "1,1,2", "--seats", "human,engine",
                        "--time", 0.4)
        try:
            times = measure(server, count)
        finally:
            server.stop()
    for kind, own in ("cuts a hint short", times[::2]), ("sets the engine thinking", times[1::2]):
        print(f"A move that {kind} reaches the last of {count} watchers in "
              f"{1000 * statistics.median(own):.1f} ms (median of {len(own)}), "
              f"{1000 * max(own):.1f} ms at worst")


if __name__ == "__main__":
    main()
