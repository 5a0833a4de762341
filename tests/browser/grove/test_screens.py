"""Grove's screens, on a tablet both ways up and on a phone, in light and dark."""

import pytest

from tests.browser.checks import assert_tour_fits
from tests.browser.grove.tours import TOURS


def assert_keypad_stands_still(page):
    """The list of cards scrolls by design. The keypad around it must not."""
    assert page.locator(".keys").evaluate("(pane) => pane.scrollHeight - pane.clientHeight") <= 1


@pytest.mark.parametrize("tour", TOURS)
def test_screens_fit_and_are_accessible(devices, stocked, long, tour):
    assert_tour_fits(tour(devices, stocked), long, assert_keypad_stands_still)
