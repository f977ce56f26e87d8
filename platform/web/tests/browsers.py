"""What differs between the browsers: starting one, its console, and scripts before a page's own."""

import json
import os
import re
import shutil
import subprocess
import zipfile

from selenium import webdriver
from selenium.webdriver.chrome.service import Service as ChromeService
from selenium.webdriver.firefox.service import Service as FirefoxService

CHROMIUM_FLAGS = (
    "--headless",
    "--enable-unsafe-swiftshader",
    "--window-size=800,640",
    "--disable-dev-shm-usage",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--force-prefers-reduced-motion",
)

FIREFOX_PREFERENCES = {
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "devtools.console.stdout.content": True,
    "media.cubeb.force_null_context": True,  # no audio device, on any machine
    "ui.prefersReducedMotion": 1,
    "webgl.force-enabled": True,
}

MARKED_ERRORS = "console.error = console.error.bind(console, 'page');"
# The one warning that is let pass says that some drivers do not soften a shadow's edge.
PAGE_ERROR = re.compile(
    r'^JavaScript error: http|^console.error: "page"|WebGL warning(?!.*Depth texture comparison)'
)

# With software WebGL, most of a test's time goes by the pixel.
COARSE_SCALE = 0.5


def on_path(*names):
    found = [path for path in map(shutil.which, names) if path]
    assert found, f"there is no {names[0]} on the PATH"
    return found[0]


class Chromium:
    def __init__(self, folder, downloads, sharp, flags):
        options = webdriver.ChromeOptions()
        options.binary_location = on_path("chromium", "chromium-browser")
        as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        scale = [] if sharp else [f"--force-device-scale-factor={COARSE_SCALE}"]
        profile = f"--user-data-dir={folder / 'profile'}"
        for flag in (*CHROMIUM_FLAGS, *as_root, *flags, *scale, profile):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        options.add_experimental_option(
            "prefs",
            {
                "download.default_directory": str(downloads),
                "profile.default_content_setting_values.automatic_downloads": 1,
            },
        )
        service = ChromeService(on_path("chromedriver"))
        self.driver = webdriver.Chrome(service=service, options=options)

    def quit(self):
        self.driver.quit()

    def errors(self):
        return [
            entry["message"]
            for entry in self.driver.get_log("browser")
            if entry["level"] == "SEVERE"
            or any(mark in entry["message"] for mark in ("INVALID_", "WebGL: ", "GL ERROR"))
        ]

    def before_each_page(self, script):
        self.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})


class Firefox:
    def __init__(self, folder, downloads, sharp, flags):
        self.folder = folder
        self.scripts = 0
        self.log = folder / "firefox.log"
        self.lines_read = 0
        options = webdriver.FirefoxOptions()
        options.binary_location = on_path("firefox-esr", "firefox")
        for flag in ("--headless", *flags):
            options.add_argument(flag)
        for name, value in FIREFOX_PREFERENCES.items():
            options.set_preference(name, value)
        options.set_preference("browser.download.dir", str(downloads))
        if not sharp:
            options.set_preference("layout.css.devPixelsPerPx", str(COARSE_SCALE))
        # Even headless, it has WebGL only by way of a display.
        self.display = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        try:
            variables = os.environ | {"DISPLAY": f":{self.display.stdout.readline().strip()}"}
            service = FirefoxService(on_path("geckodriver"), log_path=str(self.log), env=variables)
            self.driver = webdriver.Firefox(service=service, options=options)
        except BaseException:
            self.close_display()
            raise
        self.driver.set_window_size(800, 640)
        self.before_each_page(MARKED_ERRORS)

    def close_display(self):
        self.display.terminate()
        self.display.communicate()

    def quit(self):
        self.driver.quit()
        self.close_display()

    def errors(self):
        """Firefox prints its own console too, so only what comes from a page counts."""
        lines = self.log.read_text(errors="replace").splitlines()
        fresh, self.lines_read = lines[self.lines_read :], len(lines)
        return [line for line in fresh if PAGE_ERROR.search(line)]

    def before_each_page(self, script):
        """Selenium has no call for this in Firefox, so the script goes in as an add-on."""
        self.scripts += 1
        entry = {"matches": ["*://127.0.0.1/*"], "js": ["script.js"]}
        manifest = {
            "manifest_version": 2,
            "name": f"script {self.scripts}",
            "version": "1",
            "content_scripts": [entry | {"run_at": "document_start", "world": "MAIN"}],
        }
        path = self.folder / f"script-{self.scripts}.xpi"
        with zipfile.ZipFile(path, "w") as add_on:
            add_on.writestr("manifest.json", json.dumps(manifest))
            add_on.writestr("script.js", script)
        self.driver.install_addon(str(path), temporary=True)


BROWSERS = {"chromium": Chromium, "firefox": Firefox}
