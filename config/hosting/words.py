"""What the host is told about a tunnel, on a page and in the terminal alike."""

import sys

from django.utils.translation import gettext as _

from config.hosting.tunnel import STARTING_SECONDS, Phase, Status

DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"


def headline(status: Status) -> str:
    return {
        Phase.MISSING: _("Other homes needs a free program, cloudflared, which is not here yet."),
        Phase.STARTING: _("Starting a tunnel to other homes. This takes a few seconds."),
        Phase.READY: _("Ready. Players in other homes go to %s") % status.url,
        Phase.INTERRUPTED: _("The tunnel has lost the internet, and is trying to connect again."),
        Phase.TOO_SLOW: _("The tunnel failed: it did not connect in %d seconds.")
        % STARTING_SECONDS,
        Phase.REFUSED: _("The tunnel failed to start."),
        Phase.DIED: _("The tunnel has stopped, so other homes cannot reach the table."),
    }[status.phase]


def advice(status: Status) -> str:
    match status.phase:
        case Phase.MISSING:
            return _how_to_install()
        case Phase.DIED:
            return _("Nothing is lost. A new tunnel has a new address, so send new links.")
        case Phase.REFUSED if "429" in status.cause or "unmarshal" in status.cause:
            return _("Cloudflare may be too busy. Try again in a few minutes.")
        case Phase.REFUSED | Phase.TOO_SLOW:
            return _("Check this computer's internet. Some work and school networks block tunnels.")
    return ""


def _how_to_install() -> str:
    if sys.platform == "win32":
        return _("To install it, open PowerShell and paste this:")
    if sys.platform == "darwin":
        return _("To install it with Homebrew, open Terminal and paste this:")
    return _("To install it, download the .deb or .rpm file for this computer, and open it:")


def install_with() -> str:
    """A command to paste, or where there is none for every system, an address to visit."""
    commands = {
        "win32": "winget install --id Cloudflare.cloudflared",
        "darwin": "brew install cloudflared",
    }
    return commands.get(sys.platform, DOWNLOADS)


def for_terminal(status: Status) -> str:
    last = install_with() if status.phase == Phase.MISSING else ""
    cause = status.cause and _("cloudflared said: %s") % status.cause
    return "\n".join(filter(None, [headline(status), cause, advice(status), last]))
