"""Grove's screens, on a tablet both ways up and on a phone, in light and dark."""

import pytest

from tests.browser.checks import assert_accessible, assert_fits_width, assert_touch_targets
from tests.browser.chromium import LANDSCAPE, PHONE, PORTRAIT, resize
from tests.browser.grove.tours import TOURS

# The list of cards scrolls by design. The keypad around it must not.
_OVERFLOW = "(pane) => pane.scrollHeight - pane.clientHeight"


@pytest.mark.parametrize("tour", TOURS)
def test_screens_fit_and_are_accessible(devices, stocked, long, tour):
    for screen, page in tour(devices, stocked):
        for size in (PHONE, PORTRAIT, LANDSCAPE):
            resize(page, size)
            try:
                assert_touch_targets(page)
                assert_fits_width(page)
                if screen.startswith(("keys", "result")) and size != PHONE:
                    assert page.locator(".keys").evaluate(_OVERFLOW) <= 1
                if long or size == LANDSCAPE:
                    assert_accessible(page)
            except AssertionError as failure:
                failure.add_note(f"On the screen '{screen}' at {size}")
                raise
