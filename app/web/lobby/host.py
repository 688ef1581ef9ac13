"""The host's pages: every campaign of the server, who may create one, the bin and the backups."""

from contextlib import suppress
from datetime import UTC, datetime

from fastapi import APIRouter, Depends, Request, Response

from app.hosting.addresses import seat_path
from app.live.admin.campaigns import TIME_IN_BIN
from app.live.room import Room
from app.plugins.loading import refusals
from app.referee.validation import validated
from app.store.backups.folder import BackupReason, StoredBackup
from app.store.rows.policy import Policy
from app.web.files.archives import zipped
from app.web.http.bodies import filled_in
from app.web.http.errors import status_of
from app.web.http.signin import enter, held_seats, is_host, sign_in
from app.web.http.site import drawn_page, language_of, redirect, site_of
from app.world.refusal import Damaged, Invalid, Missing, Refusal, Unknown

OVERVIEW = "/host/campaigns"


async def _host_only(request: Request) -> None:
    if not is_host(request):
        raise Unknown("host-only")


router = APIRouter(prefix="/host", dependencies=[Depends(_host_only)])


@router.get("/campaigns")
async def overview(request: Request) -> Response:
    return await _overview(request, {})


@router.post("/policy")
async def set_policy(request: Request) -> Response:
    typed = await filled_in(request, *Policy.model_fields)
    try:
        await site_of(request).admin.set_policy(validated(Policy, typed))
    except Invalid as refusal:
        return await _overview(request, typed, refusal)
    return redirect(request, OVERVIEW)


@router.post("/campaigns/{id}/link")
async def new_gm_link(request: Request, id: str) -> Response:
    room = await site_of(request).rooms.room(id)
    return await _gm_link(request, room, await room.new_token(room.campaign.gm), renewed=False)


@router.post("/campaigns/{id}/renew")
async def renew_gm_links(request: Request, id: str) -> Response:
    """A host who sits in that seat stays there."""
    room = await site_of(request).rooms.room(id)
    gm = room.campaign.gm
    is_theirs = (room, gm) in await held_seats(request)
    token = await room.renew_links(gm)
    response = await _gm_link(request, room, token, renewed=True)
    if is_theirs:
        sign_in(request, response, room, gm, token)
    return response


@router.get("/campaigns/{id}/export")
async def export_whole(request: Request, id: str) -> Response:
    """With what is private to the players: the host has the database anyway."""
    site = site_of(request)
    return zipped(await site.admin.dump_of(await site.rooms.stored(id)))


@router.post("/campaigns/{id}/bin")
async def put_in_bin(request: Request, id: str) -> Response:
    await site_of(request).admin.put_in_bin(id)
    return redirect(request, OVERVIEW)


@router.post("/campaigns/{id}/restore")
async def take_out_of_bin(request: Request, id: str) -> Response:
    await site_of(request).admin.put_in_bin(id, binned=False)
    return redirect(request, OVERVIEW)


@router.post("/campaigns/{id}/erase")
async def erase(request: Request, id: str) -> Response:
    await site_of(request).admin.erase(id)
    return redirect(request, OVERVIEW)


@router.post("/backups")
async def back_up_now(request: Request) -> Response:
    try:
        await site_of(request).admin.back_up(BackupReason.ASKED, datetime.now(UTC))
    except Damaged as refusal:
        return await _overview(request, {}, refusal)
    return redirect(request, f"{OVERVIEW}#backups")


@router.get("/backups/{name}")
async def look_into_backup(request: Request, name: str) -> Response:
    backup = _backup(request, name)
    summaries = await site_of(request).admin.campaigns_in(backup)
    return await drawn_page(request, "host/backup.html", backup=backup, campaigns=summaries)


@router.post("/backups/{name}/{id}")
async def bring_back(request: Request, name: str, id: str) -> Response:
    backup, say = _backup(request, name), language_of(request)
    suffix = f" ({say.date(backup.made_at)})"
    room = await site_of(request).admin.bring_back(backup, id, suffix)
    return await enter(request, await room.new_token(room.campaign.gm))


async def _gm_link(request: Request, room: Room, token: str, renewed: bool) -> Response:
    path = seat_path(token)
    return await drawn_page(
        request,
        "host/link.html",
        setup=room.campaign.setup,
        path=path,
        link=site_of(request).addresses.shared_link(request, path),
        renewed=renewed,
        here=OVERVIEW,
    )


def _backup(request: Request, name: str) -> StoredBackup:
    for backup in site_of(request).admin.backup_folder.newest_first():
        if backup.file.stem == name:
            return backup
    raise Missing("not-found")


async def _overview(
    request: Request, typed: dict[str, str], refusal: Refusal | None = None
) -> Response:
    admin = site_of(request).admin
    policy, campaigns = Policy(), []
    with suppress(Damaged):  # This page says what to do about it.
        policy, campaigns = await admin.policy(), await admin.summaries()
    return await drawn_page(
        request,
        "host/overview.html",
        status_of(refusal) if refusal else 200,
        here=OVERVIEW,
        admin=admin,
        days_in_bin=TIME_IN_BIN.days,
        campaigns=campaigns,
        advice=await admin.damage_check.advice(),
        faults=refusals(),
        is_open=policy.open,
        policy=typed or dict(policy),
        refusal=refusal if isinstance(refusal, Invalid) else None,
    )
