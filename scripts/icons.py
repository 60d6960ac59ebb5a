"""Draws the PNG icons from web/icons/icon.svg. Run it with .venv's Python after changing that."""

from environment import ROOT
from playwright.sync_api import sync_playwright
from tools import chromium

ICONS = ROOT / "web/icons"
FELT = "#14533c"
# Name, pixels, background, and the share of the picture that the drawing takes. Phones cut their
# own corners from the opaque ones, and may keep only the middle 80% of a maskable one.
PICTURES = (
    ("icon-180.png", 180, FELT, 1.0),
    ("icon-192.png", 192, "transparent", 1.0),
    ("icon-512.png", 512, "transparent", 1.0),
    ("icon-maskable.png", 512, FELT, 0.85),
)


def main() -> None:
    drawing = (ICONS / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium()).new_page()
        for name, size, background, share in PICTURES:
            style = f"body{{margin:0;background:{background}}}svg{{display:block;scale:{share}}}"
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<!doctype html><style>{style}</style>{drawing}")
            page.screenshot(path=ICONS / name, omit_background=True)


if __name__ == "__main__":
    main()
