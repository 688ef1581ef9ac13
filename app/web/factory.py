"""Puts the server together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib.metadata import version

import anyio
from fastapi import APIRouter, FastAPI

from app.dice.die import Chance
from app.hosting.addresses import Addresses
from app.hosting.home_network import HomeNetwork
from app.hosting.listeners import Listeners
from app.hosting.terminal import advising, in_one_line
from app.hosting.tunnel.cloudflared import Tunnel
from app.live.admin.campaigns import CampaignAdmin
from app.live.chance import SecretChance
from app.live.peers import Peers
from app.live.rooms import Rooms
from app.plugins.loading import check_folders
from app.settings import Settings, host_key, prepare_data
from app.store.backups.folder import BackupFolder
from app.store.connections.database import Database, database_url
from app.store.opening import make_ready
from app.web.api import routes as api
from app.web.api.openapi import DescribedApp
from app.web.cards import printing
from app.web.download import routes as download
from app.web.files import routes as files
from app.web.http import site_routes
from app.web.http.errors import handle_errors
from app.web.http.interruptions import Interruptions
from app.web.http.middleware import BodyLimit, SafetyHeaders, SubPath
from app.web.http.rates import Rates
from app.web.http.site import Site
from app.web.lobby import routes as lobby
from app.web.prepare import copying
from app.web.rendering.assets import Assets
from app.web.rendering.templates import Templates
from app.web.table.routes import admin as table_admin
from app.web.table.routes import inviting, shared_screen
from app.web.table.routes import play as table
from app.web.templates import NAMES

PAGES = (
    *(table, copying, table_admin, inviting),
    *(printing, download, shared_screen, files, site_routes, lobby),
)


def create_app(settings: Settings, chance: Chance | None = None) -> FastAPI:
    """Upgrades the data first. Raises `CannotStart` if it cannot be used."""
    check_folders()
    url = database_url(settings)
    prepare_data(settings.data)
    backup_folder = BackupFolder.of(settings)
    with advising(backup_folder):
        make_ready(backup_folder)
    key = host_key(settings)  # Not before: it marks a folder that has been served.
    database = Database(url, settings.synchronous, serving=True)
    rooms = Rooms(database, chance or SecretChance())
    admin, listeners, assets = CampaignAdmin(database, rooms, backup_folder), Listeners(), Assets()
    tunnel = Tunnel(listeners, rooms.wake_all)
    home = HomeNetwork(settings, listeners, rooms.wake_all)
    addresses = Addresses(settings, lambda: tunnel.status.address, lambda: home.status.origin)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(admin.run_maintenance, settings.backups)
            tasks.start_soon(home.watch)
            tasks.start_soon(admin.damage_check.watch, in_one_line)
            tasks.start_soon(admin.damage_check.watch_permissions)
            if database.is_shared:
                tasks.start_soon(Peers(database, rooms).stay_connected)
            yield
            tasks.cancel_scope.cancel()
        await asyncio.gather(tunnel.stop(), home.close())
        database.close()

    app = DescribedApp(
        title="Tablée",
        version=version("tablee"),
        servers=[{"url": addresses.prefix or "/"}],
        openapi_url=None,  # FastAPI's own route would write it on the event loop.
        docs_url=None,  # Both pages of documentation load their scripts from a CDN.
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        lifespan=lifespan,
    )
    rates, templates = Rates(settings.rate_limit), Templates(addresses, assets, NAMES)
    app.state.site = Site(
        rooms, admin, rates, listeners, tunnel, home, addresses, assets, templates, key
    )
    app.router.routes.extend(_router().routes)
    handle_errors(app)
    app.add_middleware(BodyLimit)
    app.add_middleware(Interruptions)
    app.add_middleware(SafetyHeaders, addresses)
    app.add_middleware(SubPath, addresses.prefix)
    return app


@cache
def _router() -> APIRouter:
    """Routes hold no state, and are slow to prepare: all the apps of a process share them."""
    router = APIRouter()
    for module in PAGES:  # Routes are tried in turn, and the table's are the busiest.
        router.include_router(module.router, include_in_schema=False)
    router.include_router(api.router)
    return router
