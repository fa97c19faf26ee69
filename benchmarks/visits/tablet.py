"""One person's browser, with a cache of its own."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.async_api import Browser, CDPSession, Page, Playwright, ViewportSize

from benchmarks.cast import Person
from benchmarks.client.http import LOOPBACK
from tests import chromium

PATIENCE_MS = 60_000
TABLET = ViewportSize(width=768, height=1024)
LAPTOP = ViewportSize(width=1280, height=800)


async def launch(playwright: Playwright) -> Browser:
    """With none installed, it tries Playwright's own."""
    path = next(iter(chromium.installed()), None)
    return await playwright.chromium.launch(executable_path=path, args=chromium.QUIET)


@dataclass(frozen=True)
class Tablet:
    page: Page
    tools: CDPSession
    table: str

    async def visit(self) -> None:
        """Ends when all has loaded, and the socket has answered."""
        await self.page.goto(self.table, wait_until="networkidle")
        await self.page.wait_for_selector("[data-presence][data-state=here]", state="attached")

    async def watched(self, name: str) -> float:
        """Waits for something that watch.js notes."""
        return float(await self.page.evaluate(_WHEN_NOTED % (name, PATIENCE_MS)))


_WHEN_NOTED = """new Promise((resolve, reject) => {
  const look = () => { const noted = watched.%s; noted ? resolve(noted) : setTimeout(look, 50); };
  look();
  setTimeout(() => reject(new Error("The page never showed it")), %d);
})"""


@asynccontextmanager
async def tablet(
    browser: Browser, port: int, person: Person, slowed: int = 1, is_gm: bool = False
) -> AsyncIterator[Tablet]:
    site = f"http://{LOOPBACK}:{port}"
    async with await browser.new_context(viewport=LAPTOP if is_gm else TABLET) as context:
        context.set_default_timeout(PATIENCE_MS)
        await context.add_cookies([{"name": "hearthroll", "value": person.cookie, "url": site}])
        await context.add_init_script(path=Path(__file__).with_name("watch.js"))
        page = await context.new_page()
        tools = await context.new_cdp_session(page)
        await tools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        yield Tablet(page, tools, f"{site}/{'tables' if is_gm else 'seats'}/{person.key}/")
