"""waitress, set up so that neither idle connections nor stuck requests shut others out."""

import socket
import sys
import time
from collections.abc import Callable
from typing import Any

from django.conf import settings
from waitress.adjustments import Adjustments
from waitress.server import TcpWSGIServer
from waitress.task import ThreadedTaskDispatcher

MOST_CONNECTIONS = 500  # each phone keeps several open; Windows can watch no more than 512
OTHER_FILES = 200  # open beside the connections: the database's, the workers' pipes and so on
FEWEST_CONNECTIONS = 50
IDLE_SECONDS = 30
GRACE_SECONDS = 0.5  # for a new connection to send its request, even when the server is full
HEALTH_THREADS = 4
LARGEST_IN_MEMORY = 64 * 2**20  # a larger reply goes through a temporary file, and so needs disk


class Server(TcpWSGIServer):  # type: ignore[misc]
    def __init__(
        self, application: Callable[..., Any], listener: socket.socket, threads: int
    ) -> None:
        adjustments = Adjustments(sockets=[listener], threads=threads, **_options())
        details = (listener.family, listener.type, listener.proto, listener.getsockname())
        super().__init__(
            application, _sock=listener, adj=adjustments, sockinfo=details, bind_socket=False
        )
        self.health_checks = ThreadedTaskDispatcher()
        self.health_checks.set_thread_count(HEALTH_THREADS)

    def add_task(self, channel: Any) -> None:
        """Queue a request. Health checks have their own threads, as the rest may all be stuck."""
        if getattr(channel.requests[0], "path", "") == "/healthz":
            self.health_checks.add_task(channel)
        else:
            super().add_task(channel)

    def readable(self) -> bool:
        """Whether to accept a connection. When full, make room by dropping the longest idle."""
        has_room = bool(super().readable())
        if not has_room:
            self._drop_longest_idle()
        return has_room

    def _drop_longest_idle(self) -> None:
        idle = [
            channel
            for channel in self.active_channels.values()
            if not (channel.requests or channel.total_outbufs_len or channel.will_close)
            and channel.creation_time < time.time() - GRACE_SECONDS
        ]
        idle.sort(key=lambda channel: channel.last_activity)
        for channel in idle[: self.adj.connection_limit // 10]:
            channel.will_close = True


def _options() -> dict[str, Any]:
    options: dict[str, Any] = {
        "connection_limit": room_for_connections(),
        "channel_timeout": IDLE_SECONDS,
        "cleanup_interval": 5,
        "asyncore_use_poll": True,
        "channel_request_lookahead": 1,  # so that a PDF can tell when its client has gone
        "max_request_body_size": settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
        "outbuf_overflow": LARGEST_IN_MEMORY,
        "ident": "Game Night",
    }
    if settings.TRUSTED_PROXY:
        # From anyone else, waitress drops these headers.
        options["trusted_proxy"] = settings.TRUSTED_PROXY
        options["trusted_proxy_headers"] = {"x-forwarded-for", "x-forwarded-proto"}
    return options


def room_for_connections() -> int:
    """How many connections can be open, after asking for enough files: macOS starts with 256."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    wanted = 2 * MOST_CONNECTIONS + OTHER_FILES  # a connection may be sending a static file
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if ceiling != resource.RLIM_INFINITY:
        wanted = min(wanted, ceiling)
    if allowed != resource.RLIM_INFINITY and allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
    return max(FEWEST_CONNECTIONS, min(MOST_CONNECTIONS, wanted - OTHER_FILES))
