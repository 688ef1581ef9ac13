"""How far an invite carries: the host opens the server to the home network, or to the internet."""

from fastapi import APIRouter, Depends, Request

from app.web.http.access import gm_asking
from app.web.http.signin import is_host
from app.web.http.site import site_of
from app.world.refusal import Conflict, Forbidden


async def _check_host(request: Request) -> None:
    """Either opens the whole server, which is not for a guest's GM to do."""
    await gm_asking(request)
    if not is_host(request):
        raise Forbidden("host-only")


router = APIRouter(prefix="/t/{campaign}/{seat}", dependencies=[Depends(_check_host)])


@router.post("/network", status_code=204)
async def open_network(request: Request, address: str = "") -> None:
    """How it goes arrives by the socket."""
    if address:
        _spare_the_caller(request)
    await site_of(request).home_network.open(address)


@router.delete("/network", status_code=204)
async def close_network(request: Request) -> None:
    _spare_the_caller(request)
    await site_of(request).home_network.close()


@router.post("/tunnel", status_code=204)
async def open_tunnel(request: Request) -> None:
    site_of(request).tunnel.start()


@router.delete("/tunnel", status_code=204)
async def close_tunnel(request: Request) -> None:
    await site_of(request).tunnel.stop()


def _spare_the_caller(request: Request) -> None:
    """A host who came by the home network would be shut out, with no button to open it again."""
    status = site_of(request).home_network.status
    if request.scope["server"] == (status.address, status.port):
        raise Conflict("network-in-use")
