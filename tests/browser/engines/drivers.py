"""Firefox and WebKit under Selenium, since Playwright drives only its own builds of them.

Each driver is named by its path, so Selenium never runs its manager, which downloads and sends statistics.
"""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from scripts.other_browsers import geckodriver, program_of
from tickwright.llm.progress import no_report

FIREFOX_SETTINGS = {
    # Nothing in the background: no name is looked up, and the usual services are off.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "media.gmp-manager.updateEnabled": False,
    "dom.push.connection.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
}


def environment(folder):
    """Whatever a browser keeps goes in `folder`."""
    return os.environ | {f"XDG_{kind}_HOME": str(folder / kind) for kind in ("CACHE", "CONFIG", "DATA")}


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program_of("firefox-esr")
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in FIREFOX_SETTINGS.items():
        options.set_preference(name, value)
    # Without this, a release of Firefox ignores `services.settings.server`.
    env = environment(folder) | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    service = webdriver.FirefoxService(
        str(geckodriver(no_report)), log_output=str(folder / "driver.log"), env=env
    )
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def virtual_screen():
    command = [program_of("xvfb"), "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            number = screen.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    options = webdriver.WebKitGTKOptions()
    # Its toolbar would keep the window wider than a phone.
    (folder / "CONFIG/gtk-3.0").mkdir(parents=True)
    (folder / "CONFIG/gtk-3.0/gtk.css").write_text(
        "button, entry, toolbar { min-width: 0; padding: 0; margin: 0; border: 0; font-size: 1px; }"
    )
    with virtual_screen() as display:
        env = environment(folder) | {"DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        service = webdriver.WebKitGTKService(
            program_of("webkit2gtk-driver"), log_output=str(folder / "driver.log"), env=env
        )
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver
