"""Who can join: this computer, the home network, or other homes too.

The choice is kept in memory alone, so that every start begins with the gate shut.
"""

import threading
import zlib
from asyncio import AbstractEventLoop
from contextlib import suppress
from dataclasses import replace

from django.conf import settings
from django.db.models import TextChoices
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from characters.rules.refusal import Refused
from config import network
from config.errors import FatalError
from config.hosting import words
from config.hosting.tunnel import Status, Tunnel
from config.hosting.wifi import WiFi
from config.options import Options


class Who(TextChoices):
    COMPUTER = "computer", _("This computer")
    WIFI = "wifi", _("Our Wi-Fi")
    HOMES = "homes", _("Other homes")


def is_set_by_flags(options: Options) -> bool:
    reach = (options.share, options.listen, options.public_url, options.trusted_proxy)
    return any(reach) or options.tunnel or options.workers > 1


class Gate:
    # The command hands these over. Under any other server we do not know even our own port.
    options: Options | None = None
    _loop: AbstractEventLoop

    def __init__(self) -> None:
        self.wifi: WiFi | None = None
        self.tunnel: Tunnel | None = None
        self.own_address = ""
        self._closed_own_address = False
        self._choosing, self._applying = threading.Lock(), threading.Lock()

    @property
    def can_change(self) -> bool:
        return self.options is not None and not is_set_by_flags(self.options)

    @property
    def who(self) -> Who:
        if self.tunnel or settings.PUBLIC_URL:
            return Who.HOMES
        is_listening = self.options and (self.options.share or self.options.listen)
        return Who.WIFI if settings.SHARE_URL or is_listening else Who.COMPUTER

    @property
    def status(self) -> Status | None:
        return tunnel.status if (tunnel := self.tunnel) else None

    @property
    def stamp(self) -> int:
        """A number that changes whenever a page about the gate would."""
        return zlib.crc32(f"{self.status} {settings.PUBLIC_URL} {settings.SHARE_URL}".encode())

    def start(self, loop: AbstractEventLoop) -> None:
        self._loop = loop
        if self.options and self.options.tunnel:
            self._open_tunnel(self.options)

    def stop(self) -> None:
        with self._choosing:
            self._close_to_other_homes()
            self._close_wifi()
            self.options = None

    def choose(self, who: Who, wifi_address: str = "", own_address: str = "") -> None:
        """Opening to other homes leaves the Wi-Fi as it is, so that no child there is cut off."""
        with self._choosing:
            options = self.options
            is_retry = options and options.tunnel and who == Who.HOMES and not own_address
            if not (options and (self.can_change or is_retry)):
                raise Refused(_("This was set when Hearthroll was started, so it stays as it is."))
            if who == Who.WIFI:
                self._open_wifi(options, wifi_address)
            if who == Who.COMPUTER:
                self._close_wifi()
            if who != Who.HOMES or own_address:
                self._close_to_other_homes()
                self.own_address = own_address if who == Who.HOMES else ""
            elif not self.own_address:
                self._open_tunnel(options)
            self._apply()

    def _open_wifi(self, options: Options, address: str) -> None:
        addresses = network.home_addresses()
        if not addresses:
            raise Refused(_("This computer is not on a network. Join your Wi-Fi, and try again."))
        if self.wifi and self.wifi.address in ([address] if address else addresses):
            return
        try:
            opened = WiFi(address or addresses[0], options.port, self._loop)
        except FatalError as error:
            raise Refused(_("Our Wi-Fi could not be opened. %s") % error) from None
        self._close_wifi()
        self.wifi = opened

    def _close_wifi(self) -> None:
        if wifi := self.wifi:
            self.wifi = None
            wifi.close()

    def _open_tunnel(self, options: Options) -> None:
        if not self.tunnel or self.tunnel.status.has_ended:
            self.tunnel = Tunnel(options.port, self._tunnel_changed)
            self.tunnel.start()

    def _close_to_other_homes(self) -> None:
        self._closed_own_address |= bool(self.own_address)
        if tunnel := self.tunnel:
            self.tunnel = None
            tunnel.stop()

    def _tunnel_changed(self, tunnel: Tunnel) -> None:
        self._apply()
        # A terminal that has gone, or cannot show a letter, must not stop us following the tunnel.
        with suppress(OSError, UnicodeError), translation.override(settings.LANGUAGE_CODE):
            print(words.for_terminal(tunnel.status), flush=True)

    def _apply(self) -> None:
        """Assigns the settings that say who can reach us, from the host's present choice."""
        with self._applying:
            options, status, wifi = self.options, self.status, self.wifi
            if not options:
                return
            options = replace(options, public_url=status.url if status else self.own_address)
            if wifi:
                options = replace(options, share=True, listen=wifi.address)
            # This comes first, so that the gate is never open without it.
            settings.ONLY_THE_HOST_OPENS_TABLES = bool(status or self.own_address)
            settings.CLOSED_TO_PROXIES = self._closed_own_address
            settings.ALLOWED_HOSTS = network.allowed_hosts(options)
            settings.PUBLIC_URL = options.public_url
            settings.SHARE_URL = network.share_url(options)


gate = Gate()
