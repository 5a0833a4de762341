"""What the pictures of the desk and of the hall are both made with."""

from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.chromium import Devices, launch_options
from tests.servers import ROOT, Server


def screenshot(page):
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def save_picture(image, name):
    image.quantize(256, Image.Quantize.FASTOCTREE).save(
        ROOT / "docs" / "images" / f"{name}.png", optimize=True
    )


def on_a_fresh_server(draw):
    with (
        TemporaryDirectory() as folder,
        Server(folder, SCOREPAD_PUBLIC_URL="http://192.168.1.20:8080") as hall,
        sync_playwright() as playwright,
    ):
        draw(Devices(playwright.chromium.launch(**launch_options())), hall)
