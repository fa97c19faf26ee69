"""What a visit to the table transfers, headers and socket included, and how far the page moves."""

from collections import Counter
from typing import Any
from urllib.parse import urlsplit

from benchmarks.figures import Figures
from benchmarks.visits.tablet import Tablet


class Meter:
    def __init__(self) -> None:
        self.bytes: Counter[str] = Counter()
        self._names: dict[str, str] = {}
        # All that had been asked for when the scripts had run, and so the buttons worked.
        self.early: set[str] = set()

    def asked(self, event: dict[str, Any]) -> None:
        if (url := urlsplit(event["request"]["url"])).scheme == "http":
            self._names[event["requestId"]] = url.path

    def loaded(self, event: dict[str, Any]) -> None:
        if name := self._names.get(event["requestId"]):
            self.bytes[name] += int(event["encodedDataLength"])

    def ready(self, event: dict[str, Any]) -> None:
        self.early = set(self._names.values())

    def clear(self) -> None:
        self.bytes.clear()
        self._names.clear()

    def greeted(self, event: dict[str, Any]) -> None:
        self.bytes["socket"] += len(event["response"].get("headersText", ""))

    def pushed(self, event: dict[str, Any]) -> None:
        self.bytes["socket"] += len(event["response"]["payloadData"].encode())


async def first_and_later(tablet: Tablet) -> Figures:
    meter = Meter()
    tablet.tools.on("Network.requestWillBeSent", meter.asked)
    tablet.tools.on("Network.loadingFinished", meter.loaded)
    tablet.tools.on("Network.webSocketHandshakeResponseReceived", meter.greeted)
    tablet.tools.on("Network.webSocketFrameReceived", meter.pushed)
    tablet.tools.on("Page.domContentEventFired", meter.ready)
    await tablet.tools.send("Network.enable")
    await tablet.tools.send("Page.enable")
    return {name: await _visit(tablet, meter) for name in ("first_visit", "later_visit")}


async def _visit(tablet: Tablet, meter: Meter) -> Figures:
    await tablet.page.goto("about:blank")
    meter.clear()
    await tablet.visit()
    # Pictures that load lazily count too.
    await tablet.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    await tablet.page.wait_for_timeout(1000)
    loaded = await tablet.page.evaluate("performance.getEntriesByType('navigation')[0].duration")
    return {
        "kb": round(meter.bytes.total() / 1000, 1),
        "kb_before_buttons": round(sum(meter.bytes[name] for name in meter.early) / 1000, 1),
        "layout_shift": round(
            await tablet.page.evaluate("watched.shift + watched.shiftAfterInput"), 4
        ),
        "moved": await tablet.page.evaluate("[...new Set(watched.moved)]"),
        "loaded_ms": round(loaded),
        "bytes": dict((+meter.bytes).most_common()),
    }
