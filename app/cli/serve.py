"""Runs the app on a port, and tells the host where it is."""

import errno
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import cast
from urllib.parse import urlencode

import uvicorn
from fastapi import FastAPI

from app.dice.die import Chance
from app.hosting.garbage_collection import tune_collector
from app.hosting.listeners import failure_text, listening_socket
from app.hosting.network import EVERY_INTERFACE, is_this_machine, lan_address
from app.settings import CannotStart, Settings, host_key, prepare_data
from app.store.connections.database import database_url
from app.store.disk.locks import in_use
from app.web.uvicorn_config import configure
from app.world import limits


def run(settings: Settings, chance: Chance | None = None) -> None:
    """Serves until interrupted. Raises `CannotStart`."""
    url = database_url(settings)
    prepare_data(settings.data)
    with _listen(settings.host, settings.port) as listener, in_use(url):
        server = server_on(listener, settings, chance)
        # The port already listens: a browser that is early waits for its answer.
        link = _announce(settings, listener.getsockname()[1])
        if settings.open and _is_desktop():
            _open_browser(link)
        _allow_many_sockets()
        sys.setswitchinterval(0.001)  # How long a busy thread can keep the tables waiting.
        tune_collector()
        try:
            server.run([listener])
        except KeyboardInterrupt:
            os._exit(0)  # It has shut down. Python would wait for each job that it has abandoned.


def server_on(listener: socket.socket, settings: Settings, chance: Chance | None) -> uvicorn.Server:
    config = configure(settings, chance)
    cast(FastAPI, config.app).state.site.listeners.set_first(config, listener)
    return uvicorn.Server(config)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return listening_socket(host, port)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotStart(
                f"port {port} is already in use. Stop what is using it, or choose another "
                "with --port."
            ) from None
        raise CannotStart(
            f"cannot listen on {host}, port {port} ({failure_text(error)}). "
            "Check --host and --port."
        ) from None


def _allow_many_sockets() -> None:
    """Systems start a process with room for 256 or 1,024 files, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.SERVER_SOCKETS
        with suppress(ValueError, OSError):
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def _announce(settings: Settings, port: int) -> str:
    """Prints the host's sign-in link, and returns it."""
    host = "127.0.0.1" if settings.host in EVERY_INTERFACE else settings.host
    base = settings.public_url or f"http://{f'[{host}]' if ':' in host else host}:{port}"
    link = f"{base}/host?{urlencode({'key': host_key(settings)})}"
    shown = link if settings.show_key else f"{base}/host?key=…"
    lines = ["Sign in as the host, and keep this link to yourself:", "", f"    {shown}", ""]
    if settings.public_url:
        lines.append(f"Listening on {settings.host}, port {port}.")
    elif settings.host in EVERY_INTERFACE and (address := lan_address()):
        lines.append(f"On your network, this server is {address}:{port}.")
    elif is_this_machine(settings.host) and settings.host not in EVERY_INTERFACE:
        lines.append("Only this machine can connect, until you open the table to others in Invite.")
    lines.append(f"Data folder: {settings.data}. Ctrl+C stops the server.")
    print("\n".join(lines), flush=True)
    return link


def _is_desktop() -> bool:
    """Someone is at this machine's screen: it is not a service, a script or a remote shell."""
    has_screen = sys.platform in ("win32", "darwin") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY")
    )
    return has_screen and sys.stdout.isatty() and "SSH_CONNECTION" not in os.environ


def _open_browser(link: str) -> None:
    """In a thread, because some browsers do not return until they are closed."""
    threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
