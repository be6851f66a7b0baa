"""Takes the manual's picture of a game in progress: screenshot.py PROGRAM PICTURE."""
import os
import sys
import tempfile

from PIL import Image

from chromium import Window, start_browser
from served import Page, Server

MOVES = ("c3.3 c2.3 b3.3 c4.2 d2.3 b3.4 d2.2 b2.3 b4.2 c5.2 d3.3 b4.1 d4.2 a3.3 c3.4 c3.2 e2.3 "
         "b3.5")


def main(program, picture):
    server = Server(program, "--port", 0, "--preset", "trio", "--seats", "human,human,human",
                    "--names", "Ada,Ben,Cleo", "--clock", "10+5", "--moves", MOVES)
    browser = start_browser()
    try:
        others = [Page(link) for link in server.links[1:]]
        page = Window(browser, server.links[0], (1280, 720), dark=True, density=1.5)
        page.wait_for("h2").screenshot(picture)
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
