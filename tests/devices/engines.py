"""Firefox and WebKit in real windows. WebDriver loads and looks; xdotool is the mouse and keys."""

import base64
import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By

from tests.desktop.real_window import xdotool
from tests.web.browser import Visitor

# The system's file dialogs are out of WebDriver's reach, so the page's calls for them are noted.
_WATCH = """() => {
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  console.error = (error) => errors.push(String(error));
  addEventListener("mousemove", (event) => (window.mouse = [event.clientX, event.clientY]));
  document.querySelector("#file-chooser").addEventListener("click", (event) => {
    window.mayChoose = navigator.userActivation.isActive;
    event.preventDefault();
  });
}"""
_CATCH_DOWNLOAD = """() => {
  HTMLAnchorElement.prototype.click = async function () {
    const reader = new FileReader();
    reader.onload = () => (window.caught = [this.download, reader.result.split(",")[1]]);
    reader.readAsDataURL(await (await fetch(this.href)).blob());
  };
}"""


class DrivenTab(Visitor):
    def __init__(self, driver, display):
        self.driver, self.display = driver, display
        self._earlier_errors = []
        driver.set_window_rect(0, 0, 1280, 900)

    def open(self, url):
        self.driver.get(url)
        return self._started()

    def reload(self):
        self._earlier_errors = self.errors
        # Firefox's driver would make `refresh` a hard reload, which goes round the offline copy.
        self.driver.get(self.driver.current_url)
        return self._started()

    def _started(self):
        self.evaluate(_WATCH)
        # On a busy computer the page may say that it is taking too long, and then start after all.
        self.wait_for(lambda: self.final_state() == "ready" and self.screen, limit_s=300)
        if not self.evaluate("() => Boolean(window.errors)"):
            self.evaluate(_WATCH)  # The page has mended itself, by a reload.
        # Where the page lies on the display, below the browser's own bars.
        for x in (600, 601):
            xdotool(self.display, "mousemove", x, 500)
        self.wait_for(lambda: self.evaluate("() => window.mouse"))
        x, y = self.evaluate("() => window.mouse")
        self._corner = 601 - x, 500 - y
        return self

    @property
    def errors(self):
        return self._earlier_errors + self.evaluate("() => window.errors")

    def evaluate(self, function, value=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", value)

    def click_page(self, x, y):
        left, top = self._corner
        xdotool(self.display, "mousemove", round(left + x), round(top + y), "click", 1)

    def key(self, name):
        xdotool(self.display, "key", name.removeprefix("Arrow"))

    def upload(self, control_id, path):
        self.evaluate("() => { window.mayChoose = false; }")
        self.press(control_id)
        self.wait_for(lambda: self.evaluate("() => window.mayChoose"))
        self.driver.find_element(By.ID, "file-chooser").send_keys(str(path))


class Firefox(DrivenTab):
    def __init__(self, display, folder):
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
        options.set_preference("browser.download.folderList", 2)
        options.set_preference("browser.download.dir", str(folder))
        options.set_preference("browser.download.alwaysOpenPanel", False)
        service = webdriver.FirefoxService(_program("geckodriver"), env=_environment(display))
        super().__init__(webdriver.Firefox(options, service), display)

    def download(self, control_id, folder):
        self.press(control_id)
        files = folder.glob
        return self.wait_for(
            lambda: not any(files("*.part")) and next((f for f in files("*") if _is_full(f)), None)
        )


class WebKit(DrivenTab):
    def __init__(self, display, _folder):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=_environment(display))
        super().__init__(webdriver.WebKitGTK(options, service), display)

    def download(self, control_id, folder):
        """This browser would ask where to save it, so the file is taken from the link."""
        self.evaluate(_CATCH_DOWNLOAD)
        self.press(control_id)
        name, content = self.wait_for(lambda: self.evaluate("() => window.caught"))
        (folder / name).write_bytes(base64.b64decode(content))
        return folder / name


def _program(name):
    """Given no path, Selenium would go and download one."""
    path = shutil.which(name)
    assert path, f"there is no {name} on PATH"
    return path


def _environment(display):
    return os.environ | {"DISPLAY": display, "LANG": "C.UTF-8", "LANGUAGE": "en"}


def _is_full(path):
    return path.is_file() and path.stat().st_size > 0
