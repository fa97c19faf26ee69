"""What the host reads in the terminal when the server is ready."""

import sys
from contextlib import suppress

import segno

from config import database, network
from config.folder import DataFolder
from config.options import Options


def home_url(options: Options) -> str:
    """Always the same address, because a browser's heroes and tables are kept by address."""
    return f"http://localhost:{options.port}"


def print_welcome(options: Options) -> None:
    print(f"Hearthroll is ready at {home_url(options)}")
    if options.public_url:
        print(f"Players in other homes go to {options.public_url}")
    if options.share:
        _print_shared(network.share_url(options))
    if not (options.share or options.public_url or options.listen):
        print("Only this computer can reach it. Add --share for tablets and phones at home.")
    _print_storage(DataFolder(options.data_dir))
    print("Press Ctrl-C to stop.")
    sys.stdout.flush()


def _print_storage(folder: DataFolder) -> None:
    print(f"Heroes and tables are kept in {database.describe() if database.url() else folder.path}")
    if database.url() and folder.database.exists():
        print(f"{folder.database} is not in use. `hearthroll move-to-postgresql` copies it over.")


def _print_shared(url: str) -> None:
    if not url:
        print("This computer is not on a network. Join one, then start Hearthroll again.")
        return
    print(f"Devices on your home network go to {url}")
    # A terminal that has no block characters still gets the address.
    with suppress(UnicodeEncodeError):
        segno.make_qr(url).terminal(compact=True, border=2)
