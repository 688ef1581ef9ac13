"""What a GM does from the table that is no move in the game: the tunnel, storage, deleting."""

from fastapi import APIRouter, Request, Response

from app.web.pictures.access import gm_asking
from app.web.signin import is_host
from app.web.site import redirect, site_of
from app.world.refusal import Forbidden

router = APIRouter(prefix="/t/{campaign}/{seat}")


@router.post("/tunnel", status_code=204)
async def open_tunnel(request: Request) -> None:
    """How it goes arrives by the socket."""
    await _check_host(request)
    host, port = request.scope["server"]
    site_of(request).tunnel.start(f"http://{f'[{host}]' if ':' in host else host}:{port}")


@router.delete("/tunnel", status_code=204)
async def close_tunnel(request: Request) -> None:
    await _check_host(request)
    await site_of(request).tunnel.stop()


@router.delete("/unused-pictures", status_code=204)
async def release_pictures(request: Request) -> None:
    room, _ = await gm_asking(request)
    while unused := await room.read(lambda: room.album.unused(room.campaign)):
        await room.album.release(min(unused))


@router.post("/delete")
async def put_in_bin(request: Request) -> Response:
    room, _ = await gm_asking(request)
    await site_of(request).keeper.put_in_bin(room.id)
    return redirect(request, "/")


async def _check_host(request: Request) -> None:
    """A tunnel opens the whole server, which is not for a guest's GM to do."""
    await gm_asking(request)
    if not is_host(request):
        raise Forbidden("host-only")
