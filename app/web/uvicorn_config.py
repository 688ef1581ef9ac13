"""How uvicorn is set up to serve the app."""

import uvicorn

from app.dice.die import Chance
from app.settings import Settings
from app.web.factory import create_app
from app.web.http.protocol import BoundedHttp, BoundedSocket
from app.world import limits


def configure(settings: Settings, chance: Chance | None = None) -> uvicorn.Config:
    return uvicorn.Config(
        create_app(settings, chance),
        http=BoundedHttp,
        ws=BoundedSocket,
        forwarded_allow_ips=settings.proxies,
        # Below this level, uvicorn logs addresses, and a sign-in link holds its token.
        log_level="warning",
        access_log=False,
        server_header=False,
        ws_per_message_deflate=False,  # It doubles the memory of each socket.
        ws_max_size=limits.FRAME_BYTES,
        timeout_graceful_shutdown=2,  # A client that has stopped reading never closes.
    )
