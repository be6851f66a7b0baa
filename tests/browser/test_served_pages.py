"""The pages of `ndhex serve`."""
import signal

import pytest
from selenium.webdriver import Keys

from chromium import PHONE
from served import Page, servers

QUICK = ("--playouts", 20, "--threads", 1)


@pytest.fixture
def serve(ndhex):
    for start in servers(ndhex.path):
        yield lambda *args, start=start: start("--port", 0, *args)


def by_slices(page, cell):
    page.tap(page.cell(cell))


def by_solid(page, cell):
    page.mouse("mouseMoved", page.cell(cell))
    page.tap(page.centre(".solid .pointed"))


def by_name(page, cell):
    page.keys(cell, Keys.ENTER)


def by_two_taps(page, cell):
    page.tap(page.cell(cell))
    page.wait_for(".confirm", cell)
    assert cell not in page.stones()
    page.tap(page.cell(cell))


def by_tap_and_button(page, cell):
    page.tap(page.cell(cell))
    page.click(f"Place {cell}")


def test_a_desk_a_phone_and_the_engine_play_a_game(ndhex, serve, window):
    server = serve("--size", "3x3x3", "--board", "lattice-facet", "--seats", "human,human,engine",
                   "--names", "<i>Ada</i>,Ben", "--clock", "30+3", "--seed", 1, *QUICK)
    desk = window(server.links[0]).wait_for("h2", "Waiting for Ben")
    phone = window(server.links[1], PHONE).wait_for("h2", "<i>Ada</i> to move")
    assert phone.run("return document.documentElement.scrollWidth") == PHONE[0]
    desk.choose("Pull apart", 3)
    referee = Page(server.watch)
    ways = {1: [by_solid, by_slices, by_name], 2: [by_two_taps, by_tap_and_button]}
    while player := referee.until(lambda page: page.position["to_move"] != 3).position["to_move"]:
        moves, taken = referee.position["moves"], sum(referee.position["stones"], [])
        cell = next(name for name in ["b2.2", *referee.events["board"]["cells"]]
                    if name not in taken)
        page = (desk, phone)[player - 1].wait_for("h2", "Your move")
        ways[player][moves // 3 % len(ways[player])](page, cell)
        referee.until(lambda page: page.position["moves"] > moves)
        assert referee.positions[moves + 1]["last"]["cell"] == cell
    stones = {cell: player for player, cells in enumerate(referee.position["stones"], 1)
              for cell in cells}
    assert len(stones) >= 7
    for page in desk, phone:
        page.until(lambda: page.stones() == stones)

    x, y = phone.centre(".solid")
    spread = "return document.querySelector('.solid svg g').getBBox().width"
    before = phone.run(spread)
    phone.fingers("touchStart", (x - 30, y), (x + 30, y))
    phone.fingers("touchMove", (x - 60, y), (x + 60, y))
    phone.fingers("touchEnd")
    phone.until(lambda: phone.run(spread) > 1.5 * before)

    desk.click("Review")
    phone.wait_for(".graph")
    assert len(desk.wait_for(".graph").texts(".graph polyline")) == 3
    phone.click("Rematch")
    desk.wait_for(".offer", "Ben asks for a rematch").click("Agree")
    assert phone.wait_for(".about", "game 2").texts(".graph") == []


def test_a_page_catches_up_by_itself(serve, window):
    server = serve("--size", 3, "--seats", "human,human", "--swap")
    page = window(server.links[1]).wait_for("h2", "Player 1 to move")
    Page(server.links[0]).act("move", move="b1")
    page.click("Swap")
    page.until(lambda: page.stones() == {"a2": 2})
    server.stop(signal.SIGKILL)
    page.wait_for(".trouble", "connection is lost")
    other = Page(serve("--resume").links[0])
    other.act("move", move="c3")
    page.wait_for("h2", "Your move")
    assert page.stones() == {"a2": 2, "c3": 1} and page.texts(".trouble") == [""]

    page.run("document.querySelector('.slices').focus()")
    page.keys(Keys.DOWN, Keys.UP, Keys.ENTER)
    other.at(4).act("take-back")
    assert other.position["last"]["cell"] == "b1"
    page.click("Agree")
    page.until(lambda: page.stones() == {"a2": 2})
    page.driver.refresh()
    page.click("Resign")
    page.click("Really resign?")
    page.wait_for("h2", "Player 1 wins")


def test_the_host_sets_up_a_game_and_learns(serve, window):
    server = serve(*QUICK)
    page = window(server.host)
    page.click("classic")
    page.choose("Seat 2", 0)
    page.click("Start the game")
    assert len(page.wait_for(".qr").texts(".qr")) == 3
    page.click("Play here")
    page.wait_for("h2", "Your move").click("New game")
    page.click("classic")
    page.click("Start the game")
    page.click("Hint")
    assert len(page.wait_for(".advised").texts(".advised")) == 1

    page.click("Learn")
    page.click("Show the answer")
    answer = page.wait_for(".comment", "Play").texts(".comment")[-1].split()[1].rstrip(".")
    by_slices(page, answer)
    page.wait_for(".actions .primary")
    assert page.texts(".comment.wrong") == []
