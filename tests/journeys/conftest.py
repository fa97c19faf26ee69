"""A real server and a real browser. Any page that misbehaves fails its test."""

from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests import chromium
from tests.journeys import seeded
from tests.needs import missing
from tests.proxy import behind_nginx
from tests.server import Server

# A whole Chromium loads two pages of its own for each window's address bar, which no test sees.
# This switch replaces Playwright's own, so it repeats those features that would disturb a test.
UNWANTED = [
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades"),
    *("LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PaintHolding", "PreconnectToSearch", "ThirdPartyStoragePartitioning"),
]
SWITCHES = [*chromium.QUIET, "--disable-gpu", f"--disable-features={','.join(UNWANTED)}"]
PATIENCE_MS = 15_000
# A page has loaded when its portraits have, and a new server takes a while to draw its first.
LOADING_MS = 60_000
REPORT_VIOLATIONS = """
document.addEventListener("securitypolicyviolation", (event) => console.error(
  `CSP violation: ${event.violatedDirective} ${event.blockedURI} at ${event.sourceFile}`));
"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), command=seeded.COMMAND) as running:
        yield running


@pytest.fixture
def start_server(start_server):
    return partial(start_server, command=seeded.COMMAND)


@pytest.fixture
def proxy(tmp_path_factory):
    """A server behind nginx. A page needs `base_url=proxy.url, ignore_https_errors=True`."""
    with behind_nginx(tmp_path_factory.mktemp("nginx"), seeded.COMMAND) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Django mistakes Playwright's event loop for async code of our own.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        launched = launch(playwright.chromium)
        yield launched
        launched.close()


def launch(browser_type):
    choices = [{"executable_path": path} for path in chromium.installed()]
    for choice in [*choices, {"channel": "chrome"}, {"channel": "msedge"}, {}]:
        with suppress(Error):
            return browser_type.launch(args=SWITCHES, **choice)
    return missing("Browser tests need Chromium, Chrome or Edge, and none would start.")


@pytest.fixture
def page_faults():
    """What went wrong in this test's pages. A test that provokes a fault checks and clears it."""
    return []


@pytest.fixture
def new_page(browser, server, page_faults, luck):
    """Open a page with cookies of its own. Pass `base_url` to use another server.

    A test's first page at a server gives that server the test's seed, unless `seeds` is false.
    """
    contexts, printed, visited = [], len(server.output), set()

    def open_page(width=1280, height=800, seeds=True, **options):
        options = {"base_url": server.url, "viewport": {"width": width, "height": height}} | options
        context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.set_default_navigation_timeout(LOADING_MS)
        if seeds and options["base_url"] not in visited:
            visited.add(options["base_url"])
            expect(context.request.get(seeded.address(luck))).to_be_ok()
        watch(context, urlsplit(options["base_url"]).netloc, page_faults)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    print(server.output[printed:], end="")
    assert not page_faults, "\n".join(page_faults)


def watch(context, site, faults):
    def check_address(address):
        url = urlsplit(address)
        if url.scheme in ("http", "https", "ws", "wss") and url.netloc != site:
            faults.append(f"Request to another site: {address}")

    def check_response(response):
        if response.status >= 500:
            faults.append(f"{response.status} from {response.url}")

    def check_console(message):
        if message.text.startswith("CSP violation"):
            faults.append(message.text)

    context.add_init_script(REPORT_VIOLATIONS)
    context.on("weberror", lambda error: faults.append(f"Page error: {error.error.stack}"))
    context.on("console", check_console)
    context.on("request", lambda request: check_address(request.url))
    context.on("response", check_response)
    context.on("page", lambda page: page.on("websocket", lambda ws: check_address(ws.url)))
