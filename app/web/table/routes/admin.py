"""What a GM does from the table that is no move in the game: storage, deleting."""

from fastapi import APIRouter, Request, Response

from app.web.http.access import gm_asking
from app.web.http.site import redirect, site_of

router = APIRouter(prefix="/t/{campaign}/{seat}")


@router.delete("/unused-pictures", status_code=204)
async def release_pictures(request: Request) -> None:
    room, _ = await gm_asking(request)
    while await room.release_a_picture():
        pass


@router.post("/delete")
async def put_in_bin(request: Request) -> Response:
    room, _ = await gm_asking(request)
    await site_of(request).admin.put_in_bin(room.id)
    return redirect(request, "/")
