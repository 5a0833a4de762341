"""What earlier releases left on a tablet, which every later one must still send.

Each file in outboxes/ is a tablet's IndexedDB as one version of it was, with placeholders for
keys and ids. Never edit one. A new step in sync/storage.js gets a new file of the same evening:
a table's hands, a correction, a swap and half a hand, and a family's dice match begun offline.
"""

import json
from pathlib import Path
from string import Template

import pytest

from tests.browser.chromium import address
from tests.browser.pad.tablet import HEART, NAMES, Match, Tablet, event_of, home_key

OUTBOXES = sorted((Path(__file__).parent / "outboxes").glob("*.json"))

STORE = """({ version, stores }) => new Promise((resolve, reject) => {
  const request = indexedDB.open("scorepad", version);
  request.onupgradeneeded = () => {
    for (const [name, { indexes, records, ...options }] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name, options);
      indexes.forEach((index) => store.createIndex(index, index));
      records.forEach(([key, value]) => store.put(value, options.keyPath ? undefined : key));
    }
  };
  request.onsuccess = () => resolve(request.result.close());
  request.onerror = () => reject(request.error);
})"""

VERSION = """() => new Promise((resolve) => {
  indexedDB.open("scorepad").onsuccess = ({ target }) => resolve(target.result.version);
})"""


@pytest.mark.parametrize("outbox", OUTBOXES, ids=lambda outbox: outbox.stem)
def test_what_an_earlier_release_stored_is_sent(devices, hall, outbox):
    event = event_of(hall, NAMES[:2], HEART)
    match = Match.at(event, event.open(1, ["Ana", "Ben"]))
    ana, ben = event.names
    stored = Template(outbox.read_text(encoding="utf-8")).substitute(
        home_key=home_key(hall),
        table_key=match.key,
        event=event.id,
        match=match.id,
        ana=ana,
        ben=ben,
    )
    tablet = Tablet(devices.open(hall, "/"))
    tablet.page.evaluate(STORE, json.loads(stored))

    tablet.page.goto(address(hall, "/t"))
    tablet.hand("W6 N1 N2", "match")
    tablet.expect_totals(40, 15)
    tablet.expect_saved()
    table, family = match.read(), Match.newest(hall)
    assert (table["players"], table["options"]["first_grinch"]) == ([ben, ana], 2)
    assert match.totals() == [40, 15]
    assert (family.read()["players"], family.totals()) == (["Mum", "Bo"], [19, 3])
    assert (OUTBOXES[0].parent / f"{tablet.page.evaluate(VERSION)}.json").exists()
