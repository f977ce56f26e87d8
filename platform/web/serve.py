"""Serves a folder to this machine alone."""

import argparse
import contextlib
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

LOOPBACK = "127.0.0.1"


class Handler(SimpleHTTPRequestHandler):
    """Says nothing of requests that go well, and lets no page outlive a rebuild in a cache."""

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        pass

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("port", type=int, help="0 for any that is free")
    arguments = parser.parse_args()
    try:
        server = ThreadingHTTPServer(
            (LOOPBACK, arguments.port), partial(Handler, directory=arguments.folder)
        )
    except OSError as error:
        print(f"port {arguments.port}: {error.strerror}; name another one", file=sys.stderr)
        return 2
    print(f"Open http://{LOOPBACK}:{server.server_port}/ (Ctrl+C stops)", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
    return 0


if __name__ == "__main__":
    sys.exit(main())
