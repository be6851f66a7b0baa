"""`ndhex serve`, without a browser. tests/browser has the pages."""
import json
import re
import signal
import socket
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from served import Page, connect, request, servers

PEOPLE = ("--size", 3, "--seats", "human,human")
QUICK = ("--playouts", 30, "--threads", 1)


@pytest.fixture
def serve(ndhex):
    for start in servers(ndhex.path):
        yield lambda *args, start=start: start("--port", 0, *args)


def play(pages, moves):
    for move in moves.split():
        count = pages[0].position["moves"]
        mover = next(page for page in pages if page.player() == page.position["to_move"])
        mover.act("move", move=move)
        for page in pages:
            page.at(count + 1)


def test_a_game_reaches_every_page_and_the_file(ndhex, serve):
    server = serve(*PEOPLE, "--save", "g.txt")
    assert len({*server.links, server.watch, server.host}) == 4
    for link in (*server.links, server.watch, server.host):
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[0-9a-f]{32}", link)
    pages, watcher = [Page(link) for link in server.links], Page(server.watch)
    play(pages, "a1 b1 a2 b2")
    assert pages[0].position["winning_cells"] == [["a3"], []]
    assert ndhex.json("check", "g.txt")["moves"] == 4
    play(pages, "a3")
    for page in watcher.at(5), Page(server.watch):
        assert [position["moves"] for position in page.positions] == [0, 1, 2, 3, 4, 5]
        assert page.position["chains"] == [["a1", "a2", "a3"]]
    assert ndhex.json("check", "-", stdin=request(server.watch, "/record")[1])["winner"] == 1


def test_the_engine_answers_and_gives_hints(serve):
    server = serve("--size", 3, "--seats", "human,engine", "--moves", "a1 b1 a2 b2", *QUICK)
    assert server.links[1] is None
    page, watcher = Page(server.links[0]), Page(server.watch)
    page.act("hint")
    assert page.until(lambda page: "hint" in page.table).table["hint"]["move"] == "a3"
    page.act("move", move="c3")
    assert page.at(6).position["last"]["player"] == 2
    assert "hint" not in page.table and "hint" not in watcher.at(6).table
    page.act("take-back")
    assert watcher.at(4).position["stones"] == [["a1", "a2"], ["b1", "b2"]]


def test_nobody_moves_for_another(serve):
    server = serve(*PEOPLE)
    first, second, watcher, host = map(Page, (*server.links, server.watch, server.host))
    second.act("move", move="a1", status=409)
    first.act("hint", status=409)
    first.act("review", status=409)
    first.act("new", preset="classic", status=403)
    host.act("move", move="a1", status=403)
    actions = "move resign name hint take-back rematch accept decline review new lesson"
    for action in actions.split():
        watcher.act(action, move="a1", status=403)
    for page in watcher, first:
        told = json.dumps(page.events) + request(page.link, "/record")[1]
        assert not re.search("[0-9a-f]{32}", told)
    second.act("name", name="Ben")
    second.act("move", move="resign:1")
    assert watcher.at(1).position["resigned"] == [2]
    assert [seat["name"] for seat in watcher.table["seats"]] == [None, "Ben"]


def test_a_stale_or_repeated_move_is_refused(serve):
    page = Page(serve(*PEOPLE, "--turns", "1,1,2").links[0])
    page.act("move", move="a1")
    assert "moved on" in page.act("move", move="b1", status=409)
    assert page.at(1).position["to_move"] == 1
    assert "a1" in page.act("move", move="a1", status=409)
    page.act("move", move="z9", status=400)


def test_a_take_back_and_a_rematch_need_everybody(serve):
    first, second = pages = [Page(link) for link in serve(*PEOPLE, "--names", "Ada,Ben").links]
    first.act("take-back", status=409)
    play(pages, "a1 b1")
    for answer in "decline", "accept":
        first.act("take-back")
        offer = second.until(lambda page: page.table["offer"]).table["offer"]
        assert (offer["kind"], offer["seat"], offer["asks_you"]) == ("take-back", 0, True)
        first.act("accept", version=offer["version"])
        assert Page(first.link).position["moves"] == 2
        second.act(answer, version=offer["version"])
        second.until(lambda page: not page.table["offer"])
        second.act("accept", version=offer["version"], status=409)
    first.at(0).act("rematch", status=409)
    second.at(0).act("resign")
    first.at(1).act("rematch")
    second.at(1).act("rematch")
    seats = first.at(0).table["seats"]
    assert [(seat["name"], seat["player"], seat["wins"]) for seat in seats] == [
        ("Ada", 2, 1), ("Ben", 1, 0)]


def test_a_link_stays_with_its_person_through_a_swap(serve):
    first, second = pages = [Page(link) for link in serve(*PEOPLE, "--swap").links]
    play(pages, "b1")
    assert (first.table["may_swap"], second.table["may_swap"]) == (False, True)
    play(pages, "swap-sides")
    second.act("move", move="a1", status=409)
    first.act("move", move="a1")
    assert second.at(3).position["stones"] == [["b1"], ["a1"]]


def test_the_clocks_wait_for_everybody(serve):
    server = serve(*PEOPLE, "--clock", "5+3")
    first = Page(server.links[0])
    assert first.table["paused"]
    assert [seat["away"] for seat in first.table["seats"]] == [False, True]
    first.act("move", move="a1", status=409)
    second = Page(server.links[1])
    assert first.until(lambda page: not page.table["paused"]).table["running"] == 0
    first.act("move", move="a1")
    assert second.at(1).table["running"] == 1


def test_a_killed_server_resumes_with_the_same_links(ndhex, serve):
    server = serve(*PEOPLE)
    pages = [Page(link) for link in server.links]
    play(pages, "a1 b1")
    server.stop(signal.SIGKILL)
    again = serve("--resume")
    assert (again.links, again.watch, again.host) == (server.links, server.watch, server.host)
    pages[0].act("move", move="a2", status=409)
    play([Page(link) for link in again.links], "a2")
    assert "in use" in ndhex.error("play", "--resume", status=1)
    again.stop()
    ndhex("play", "--resume", stdin="b2\n")
    assert Page(serve("--resume").links[0]).position["stones"] == [["a1", "a2"], ["b1", "b2"]]
    token = urlsplit(server.links[0]).path[1:]
    holders = [path for path in Path("state").rglob("*") if path.is_file()
               and token in path.read_text()]
    assert holders and all(path.stat().st_mode & 0o077 == 0 for path in holders)


def test_the_host_sets_games_up(serve):
    server = serve(*QUICK)
    host = Page(server.host)
    assert server.links == [] and host.positions == []
    assert "classic" in [preset["name"] for preset in host.events["welcome"]["presets"]]
    host.act("new", preset="../game.txt", status=400)
    host.act("new", preset="classic", seats=[{}], status=400)
    name = "a,htp:touch 'x\\"
    [token] = host.act("new", preset="classic", seats=[{"name": name}, {"level": 2}])["tokens"]
    seats = host.until(lambda page: page.positions).table["seats"]
    assert [(seat["kind"], seat["name"]) for seat in seats] == [("human", name), ("engine", None)]
    seat, watch = host.events["invitations"]["links"]
    assert seat["url"].endswith(token) and watch["url"] == server.watch
    assert seat["qr"][0].startswith("11111110") and len(seat["qr"]) == len(seat["qr"][0])
    page = Page(seat["url"])
    host.act("new", preset="classic", seats=[{}, {}])
    page.act("move", move="a1", status=404)
    assert b"event: board" not in page.stream.read()


def test_a_finished_game_is_reviewed(serve):
    server = serve(*PEOPLE, "--moves", "b2 b1 c1 a3 a1 b3 a2 c3", *QUICK)
    Page(server.links[0]).act("review")
    review = Page(server.watch).until(lambda page: page.table["reviewed"]).events["review"]
    assert len(review["moves"]) == 8 and review["moves"][-1]["chances"] == [0, 1]
    assert review["mistakes"][0] == 5
    assert review["lines"][0]["better"][0]["last"] == {"name": "b3", "player": 1, "cell": "b3"}


def test_a_lesson_can_be_finished(serve):
    page = Page(serve().host)
    state = page.act("lesson")
    while state["stage"] != "finished":
        asking = state["stage"] == "asking"
        state = page.act("answer", move=page.act("solutions")["solutions"][0] if asking else "")
    assert [lesson["done"] for lesson in state["lessons"][:2]] == [True, False]
    assert Page(serve().host).act("lesson")["lesson"] == 1
    page.act("lesson", lesson="none", status=400)


def test_bad_requests_are_refused_and_change_nothing(serve):
    server = serve(*PEOPLE)
    link, page = server.links[0], Page(server.links[0])
    move = json.dumps({"action": "move", "move": "a1", "version": page.table["version"]})
    own = urlsplit(link).netloc
    for status, path, body, headers in [
        (403, "", None, {"Host": "example.org"}),
        (403, "/events", None, {"Host": own + "0"}),
        (403, "/act", move, {"Origin": "http://example.org"}),
        (403, "/act", move, {"Origin": "null"}),
        (403, "/act", move, {"Origin": f"https://{own}"}),
        (404, "0/act", move, {}),
        (404, "/../../etc/passwd", None, {}),
        (405, "/act", None, {}),
        (411, "/act", "", {"Transfer-Encoding": "chunked"}),
        (413, "/act", "", {"Content-Length": "4097"}),
        (415, "/act", move, {"Content-Type": "text/plain"}),
        *[(400, "/act", text, {}) for text in (
            "", "[]", move[:-1], move + move, "[" * 999, '{"action": 1}', '{"action": "save"}',
            move.replace("a1", "a1\\u0000"), '{"action": "move", "version": -1}')],
    ]:
        assert request(link, path, body, **headers)[0] == status, (path, body, headers)
    assert request(link[:-32])[0] == request(link[:-32] + "0" * 32)[0] == 404
    assert "script-src 'self';" in request(link)[2]["Content-Security-Policy"]
    assert request(link, "/act", move.ljust(4096), Origin=f"http://{own}")[0] == 200
    assert page.at(1).position["stones"] == [["a1"], []]


def test_limits_on_one_link_leave_the_others_alone(serve):
    server = serve(*PEOPLE)
    pages = [Page(server.links[1]) for _ in range(16)]
    assert request(server.links[1], "/events")[0] == 503
    started = time.monotonic()
    served = 0
    while (status := request(server.links[1])[0]) == 200 and served < 5000:
        served += 1
    assert status == 429 and 80 <= served <= 100 + 25 * (time.monotonic() - started)
    silent = [connect(server.watch) for _ in range(900)]
    for connection in silent:
        connection.connect()
    Page(server.links[0]).act("move", move="a1")
    assert all(page.at(1).position["to_move"] == 2 for page in pages)
    assert silent[0].sock.recv(1) == b""


def test_watchers_past_the_limit_are_refused(serve):
    server = serve(*PEOPLE)
    watchers = [Page(server.watch) for _ in range(400)]
    assert request(server.watch, "/events")[0] == 503
    Page(server.links[0]).act("move", move="b2")
    assert all(page.at(1).position["stones"] == [["b2"], []] for page in watchers)


def test_computers_play_a_series_to_its_end(serve):
    page = Page(serve("--size", 2, "--seats", "random,random", "--games", 3).watch)
    page.until(lambda page: sum(seat["wins"] for seat in page.table["seats"]) == 3)
    assert page.table["round"] == 3


def test_the_game_goes_on_when_nothing_can_be_saved(serve):
    Path("state").write_text("not a folder")
    server = serve(*PEOPLE)
    play([Page(link) for link in server.links], "a1 b1")
    assert "not saved" in server.stop()


def test_a_proxy_gets_its_own_links(serve):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    server = serve(*PEOPLE, "--url", "https://example.org:443/hex", "--port", port)
    assert re.fullmatch(r"https://example\.org:443/hex/[0-9a-f]{32}", server.watch)
    direct = f"http://127.0.0.1:{port}/{server.watch[-32:]}"
    assert request(direct, Host="example.org", Origin="https://example.org")[0] == 200
    assert request(direct, Host="example.org", Origin="http://example.org")[0] == 403


def test_bad_options_are_explained(ndhex, serve):
    port = urlsplit(serve().host).port
    assert "--port 0" in ndhex.error("serve", "--port", port, status=1)
    assert "0.0.0.0" in ndhex.error("serve", "--listen", "everywhere", status=2)
    assert "https://" in ndhex.error("serve", "--port", 0, "--url", "example.org", status=2)
    assert "1024 cells" in ndhex.error("serve", "--port", 0, *PEOPLE, "--size", 33, status=2)
