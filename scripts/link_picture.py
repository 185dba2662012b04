"""Draw the picture that a shared link shows for a game with no cover."""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from scripts.browser import find_chromium
from tickwright.arcade.api.pages import WEB
from tickwright.arcade.runs.link_previews import PLAIN_PICTURE

PAGE = """<style>
@font-face {{ font-family: Display; src: url(data:font/woff2;base64,{font}) }}
body {{ margin: 0; height: 100vh; display: grid; place-content: center; justify-items: center }}
body {{ background: #070806; color: #e4ddcc; font: 150px/1 Display; letter-spacing: 0.04em }}
svg {{ width: 260px }}
</style>{mark}TICKWRIGHT"""


def main() -> None:
    font = b64encode((WEB / "vendor/big-shoulders-stencil-display-800.woff2").read_bytes()).decode()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.set_content(PAGE.format(font=font, mark=(WEB / "favicon.svg").read_text()))
        page.screenshot(path=WEB / PLAIN_PICTURE.removeprefix("static/"))


if __name__ == "__main__":
    main()
