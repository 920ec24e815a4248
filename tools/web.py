"""Builds the web page into dist/web: python -m tools.web [--serve]

It needs Node.js and npm. The folder can then go on any web server.
"""

import argparse
import sys
import time
import webbrowser
from contextlib import suppress

from retrotoys.host.errors import reason
from tools.building.site.site import SITE, build
from tools.drivers.browser.server import serving
from tools.drivers.foreign import Failure

# A browser keeps its saves by address, so the port must be the same each time.
_USUAL_PORT = 8086


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is no port; they go from 1 to 65535")
    return int(text)


def _serve(port: int) -> None:
    try:
        with serving(SITE, port) as address, suppress(KeyboardInterrupt):
            print(f"Serving it at {address} until Ctrl+C", flush=True)
            webbrowser.open(address)
            while True:
                time.sleep(3600)
    except OSError as error:
        sys.exit(f"Cannot serve on port {port}: {reason(error)}. Choose another with --port")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--serve", action="store_true", help="serve it here only, and open it")
    parser.add_argument("--port", type=_port, default=_USUAL_PORT, help="the port for --serve")
    parser.add_argument("--address", default="", help="where it will be, for a link's preview")
    options = parser.parse_args()
    try:
        build(address=options.address)
    except Failure as failure:
        sys.exit(f"The page was not built: {failure}")
    size = sum(path.stat().st_size for path in SITE.rglob("*") if path.is_file())
    print(f"Built {SITE}, {size / 1e6:.1f} MB")
    if options.serve:
        _serve(options.port)


if __name__ == "__main__":
    main()
