"""Takes the manual's picture of a game in progress: screenshot.py PROGRAM PICTURE."""
import os
import sys
import tempfile

from PIL import Image

from chromium import Window, start_browser
from served import Page, Server

MOVES = ("e1.4 e3.3 d3.3 e2.4 d3.4 d3.2 e3.4 e4.4 d5.3 d4.4 c5.4 d5.4 c4.4 c5.3 b5.4 b4.4 b5.3 "
         "a5.4 a5.3 b4.3 a4.4 e4.3 e5.3 e5.2 b4.5 a5.5 b5.5 d5.2 d4.3 e4.2")


def main(program, picture):
    server = Server(program, "--port", 0, "--preset", "trio", "--seats", "human,human,human",
                    "--names", "Ada,Ben,Cleo", "--clock", "10+5", "--moves", MOVES)
    browser = start_browser()
    try:
        others = [Page(link) for link in server.links[1:]]
        page = Window(browser, server.links[0], (1280, 720), dark=True, density=1.5)
        page.wait_for("h2").mouse("mouseMoved", page.cell("a4.3"))
        page.screenshot(picture)
        Image.open(picture).convert("RGB").save(picture, optimize=True)
        for other in others:
            other.close()
    finally:
        browser.quit()
        server.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as state:
        os.environ["XDG_STATE_HOME"] = state
        main(*sys.argv[1:])
