"""Headless Chromium, with windows that are used as a person would: by mouse, finger and keys."""
import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.wait import WebDriverWait

DESK, PHONE = (1280, 760), (390, 844)
FLAGS = ["--headless", "--no-first-run", "--disable-background-networking", "--disable-sync",
         "--disable-component-update", "--disable-quic", "--disable-dev-shm-usage",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
         # WebGL in software, and nothing else through it, which would be several times slower.
         "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing"]


def start_browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Window:
    def __init__(self, browser, url, size=DESK, dark=False, density=1):
        browser.switch_to.new_window("window")
        self.browser, self.handle = browser, browser.current_window_handle
        self.touch = size == PHONE
        self.command("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                     deviceScaleFactor=density, mobile=self.touch)
        self.command("Emulation.setTouchEmulationEnabled", enabled=self.touch)
        self.command("Emulation.setFocusEmulationEnabled", enabled=True)
        self.command("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}])
        browser.get(url)

    @property
    def driver(self):
        if getattr(self.browser, "front", None) is not self:
            self.browser.switch_to.window(self.handle)
            self.browser.front = self
        return self.browser

    def command(self, name, **fields):
        return self.driver.execute_cdp_cmd(name, fields)

    def run(self, script, *args):
        """Runs a function's body once the page has drawn what is due."""
        return self.driver.execute_script(
            f"return new Promise(requestAnimationFrame).then(() => {{ {script} }})", *args)

    def until(self, condition):
        return WebDriverWait(self.driver, 60, 0.05).until(lambda _: condition())

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])]"
                        ".map((element) => element.textContent)", selector)

    def wait_for(self, selector, text=""):
        self.until(lambda: any(text in found for found in self.texts(selector)))
        return self

    def centre(self, selector, text=""):
        return self.until(lambda: self.run("""
            const element = [...document.querySelectorAll(arguments[0])].find((found) => (
              found.textContent.includes(arguments[1]) && !found.disabled && !found.hidden));
            if (!element) return null;
            const place = () => {
              const box = element.getBoundingClientRect();
              return [box.x + box.width / 2, box.y + box.height / 2];
            };
            if (place()[1] < 0 || place()[1] > innerHeight - 60 * (innerWidth < 860)) {
              element.scrollIntoView({block: 'center'});
            }
            return place();""", selector, text))

    def mouse(self, kind, point, **fields):
        self.command("Input.dispatchMouseEvent", type=kind, x=point[0], y=point[1], **fields)

    def fingers(self, kind, *points):
        self.command("Input.dispatchTouchEvent", type=kind, touchPoints=[
            {"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)])

    def tap(self, point):
        if self.touch:
            self.fingers("touchStart", point)
            self.fingers("touchEnd")
        else:
            self.mouse("mouseMoved", point)
            self.mouse("mousePressed", point, button="left", clickCount=1)
            self.mouse("mouseReleased", point, button="left", clickCount=1)

    def drag(self, point, right, down):
        end = (point[0] + right, point[1] + down)
        self.mouse("mousePressed", point, button="left", clickCount=1)
        self.mouse("mouseMoved", end, button="left")
        self.mouse("mouseReleased", end, button="left", clickCount=1)

    def click(self, text, selector="button, a, label"):
        self.tap(self.centre(selector, text))

    def keys(self, *keys):
        webdriver.ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def choose(self, label, value):
        """Sets a menu or a slider."""
        self.run("""const field = document.querySelector(`[aria-label="${arguments[0]}"]`);
            field.value = arguments[1];
            field.dispatchEvent(new Event('input'));
            field.dispatchEvent(new Event('change'));""", label, value)

    def cell(self, name):
        """Where the slices show a cell."""
        return self.centre(f'[data-cell="{name}"]')

    def stones(self):
        return self.run("""return Object.fromEntries([...document.querySelectorAll('[data-stone]')]
            .map(({dataset}) => [dataset.stone, Number(dataset.player)]))""")

    def screenshot(self, path):
        self.run("")
        self.driver.save_screenshot(str(path))
