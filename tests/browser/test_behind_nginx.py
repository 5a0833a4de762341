"""The pages under TLS and a path prefix, set up as docs/deployment.md shows."""

from playwright.sync_api import expect

from tests.browser.chromium import HOST, device_options
from tests.deployment import Deployment
from tests.events import Event


def test_every_page_finds_its_files_and_the_api_under_the_prefix(devices, tmp_path):
    with Deployment(tmp_path, HOST) as deployed:
        event = Event(deployed.start().admin, ["Anaïs", "Benno"], [{"game": "grinch-dice"}])
        event.open(1)
        root, [table] = f"{deployed.origin}/cup", event.desk.get(f"{event.path}/tables")["tables"]
        shown = {
            table["url"]: "Anaïs",
            f"{root}/desk#{event.key}": "Winter Cup",
            f"{root}/e/{event.id}": "Winter Cup",
            f"{root}/e/{event.id}/projector": "Anaïs",
            f"{root}/docs": "/api/v1/games",
        }
        context = devices.browser.new_context(**device_options(), ignore_https_errors=True)
        page, answers = devices.watch(context).new_page(), []
        page.on("response", lambda answer: answers.append((answer.status, answer.url)))
        for link, words in shown.items():
            page.goto(link)
            expect(page.locator("body")).to_contain_text(words)
            links = page.locator("a[href]").evaluate_all("(all) => all.map((it) => it.href)")
            own = [it for it in links if it.startswith(deployed.origin)]
            assert [it for it in own if not it.startswith(f"{root}/")] == []
        page.close()
    fetched = [(status, url) for status, url in answers if url.startswith("https:")]
    assert [(it, url) for it, url in fetched if it >= 400 or not url.startswith(root)] == []
