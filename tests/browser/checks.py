"""What every page must meet."""

from axe_playwright_python.sync_playwright import Axe

from tests.browser.chromium import LANDSCAPE, PHONE, PORTRAIT, resize

_WCAG_22_AA = {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
_COLOUR = {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}

_VIOLATIONS = """async (runOnly) => {
  const options = { runOnly, resultTypes: ["violations"], selectors: false, preload: false };
  const { violations } = await axe.run(options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""

_SMALL_TARGETS = """(least) => [...document.querySelectorAll(
    "button, a[href], input, select, textarea, summary")]
  .filter((control) => !control.closest("[aria-hidden=true], p") && control.getClientRects().length)
  .map((control) => [control, (control.closest("label") ?? control).getBoundingClientRect()])
  .filter(([, box]) => Math.min(box.width, box.height) < least - 0.5)
  .map(([control, box]) => `${box.width}x${box.height} ${control.outerHTML.slice(0, 120)}`)"""

_SCROLLING = """(sideways) => [document.documentElement, ...document.body.querySelectorAll("*")]
  .filter((box) => box === document.documentElement
    || (!sideways && /auto|scroll/.test(getComputedStyle(box).overflow)))
  .filter((box) => box.scrollWidth > box.clientWidth + 1
    || (!sideways && box.scrollHeight > box.clientHeight + 1))
  .map((box) => `${box.tagName}.${box.className} holds ${box.scrollWidth}x${box.scrollHeight}`)"""


def assert_accessible(page, schemes=("light", "dark")):
    """Schemes differ in nothing but colour, so after the first only colour is checked."""
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(Axe().axe_script)
    for scheme in schemes:
        page.emulate_media(color_scheme=scheme)
        violations = page.evaluate(_VIOLATIONS, _WCAG_22_AA if scheme == schemes[0] else _COLOUR)
        assert not violations, f"{scheme}:\n" + "\n".join(violations)
    page.emulate_media(color_scheme=schemes[0])


def assert_touch_targets(page, least=48):
    """Links within a sentence are exempt, as in WCAG."""
    small = page.evaluate(_SMALL_TARGETS, least)
    assert not small, small


def assert_no_scrolling(page):
    scrolling = page.evaluate(_SCROLLING, False)
    assert not scrolling, scrolling


def assert_fits_width(page):
    scrolling = page.evaluate(_SCROLLING, True)
    assert not scrolling, scrolling


def assert_tour_fits(tour, long, assert_keys_in_reach):
    """Each screen of the tour, on a phone and on a tablet both ways up."""
    for screen, page in tour:
        for size in (PHONE, PORTRAIT, LANDSCAPE):
            resize(page, size)
            try:
                assert_touch_targets(page)
                assert_fits_width(page)
                if screen.startswith(("keys", "result")) and size != PHONE:
                    assert_keys_in_reach(page)
                if long or size == LANDSCAPE:
                    assert_accessible(page)
            except AssertionError as failure:
                failure.add_note(f"On the screen '{screen}' at {size}")
                raise
