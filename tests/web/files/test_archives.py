import io
import json
import stat
import zipfile

import pytest
from PIL import Image
from sqlalchemy import func, select

from app.games import GAMES
from app.settings import Settings
from app.store.rows.credentials import digest
from app.store.rows.schema import METADATA
from app.world import limits
from tests.helpers.data.long_journal import served
from tests.helpers.data.pictures import plain, saved
from tests.helpers.server.driver import HOST_KEY, Caller
from tests.helpers.server.host import (
    claim_seat,
    everything,
    imported,
    send_archive,
    sign_in_host,
    work_in_process,
)


@pytest.fixture
def elsewhere(tmp_path):
    with served(Settings(data=tmp_path / "elsewhere", host_key=HOST_KEY, rate_limit=0)) as client:
        yield client


def members(archive):
    with zipfile.ZipFile(io.BytesIO(archive)) as zip:
        return {name: zip.read(name) for name in zip.namelist()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as zip:
        for name, content in files.items():
            zip.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.usefixtures("no_workers")
def test_a_campaign_goes_on_elsewhere_as_it_was(client, elsewhere, game):
    gm = Caller.open_campaign(client, game=game)
    gm.invite("Inès").do("dice.roll", expr="2d6")
    gm.do(**gm.get("/offers")[0]["command"])
    state, journal, offers = everything(gm)
    for one in (one for one in state["characters"] if one["passport"]):
        one["passport"]["is_copy"] = True

    copy = imported(elsewhere, gm.fetch("/export").content)

    assert everything(copy) == (state, journal, offers)
    assert copy.do("journal.undo") == gm.do("journal.undo")


def test_pictures_an_open_question_and_seats_to_claim(elsewhere, gm, player):
    art, hero = gm.upload(plain()), gm.heroes()[0]["id"]
    gm.do("character.edit", character=hero, field="portrait", value=art)
    gm.do("scene.edit", picture=gm.upload(saved(Image.new("RGB", (300, 100), "tan")), "map"))
    gm.do("character.assign", character=hero, seat=player.seat)
    question, scene = gm.play_until_asked(), gm.get()["scenes"][0]["id"]
    export = gm.fetch("/export")
    assert export.headers["content-disposition"] == 'attachment; filename="the-ford-tablee.zip"'
    secrets = [gm.reply["invite"], gm.reply["token"], player.reply["token"], HOST_KEY]
    written = b"".join(members(export.content).values())
    assert [each for each in (*secrets, *map(digest, secrets)) if each.encode() in written] == []

    copy = imported(elsewhere, export.content)

    for path in (f"/pictures/{art}", f"/tiles/{scene}/3-1", f"/thumbnails/{scene}"):
        assert copy.fetch(path).raise_for_status().content == gm.fetch(path).content
    assert (
        Caller(elsewhere, {**copy.reply, "token": player.reply["token"]}).fetch("").status_code
        == 401
    )
    assert claim_seat(copy, player.seat).heroes()[0]["player"] == player.seat
    copy.do(**copy.get("/offers")[0]["command"])
    assert question not in copy.get()["questions"]


@pytest.mark.usefixtures("no_workers")
def test_what_players_keep_from_the_gm_is_only_in_the_hosts_export(client, elsewhere, gm, player):
    art = player.upload(plain())
    player.do("note.create", title="SECRET title", text="SECRET text", picture=art)
    player.do("note.create", title="SECRET, deleted")
    player.do("note.delete", note=player.get()["notes"][-1]["id"])
    player.do("chat.say", text="SECRET whisper", to=gm.invite("Malo").seat)
    player.do("chat.say", text="For the GM", to="gm")

    files = members(gm.fetch("/export").content)
    written = b"".join([*files.values(), *map(str.encode, files)])
    assert b"For the GM" in written and b"SECRET" not in written and art.encode() not in written
    assert everything(imported(elsewhere, zipped(files))) == everything(gm)

    sign_in_host(client)
    whole = client.get(f"/host/campaigns/{gm.reply['id']}/export").content
    there = claim_seat(imported(elsewhere, whole), player.seat)
    assert (there.get()["notes"], there.get()["bin"]) == (
        player.get()["notes"],
        player.get()["bin"],
    )
    assert "SECRET whisper" in str(there.get("/journal"))
    assert there.fetch(f"/pictures/{art}").status_code == 200


@pytest.mark.usefixtures("no_workers")
def test_an_archive_that_a_desktop_has_zipped_again(gm):
    files = {
        f"The Ford/{name}": body for name, body in members(gm.fetch("/export").content).items()
    }
    files["The Ford/journal.jsonl"] += b"\r\n \n"
    litter = {
        "The Ford/": b"",
        "The Ford/.DS_Store": b"?",
        "__MACOSX/The Ford/._manifest.json": b"?",
    }
    assert everything(imported(gm.client, zipped(litter | files))) == everything(gm)


def spoilt(archive):
    """Ways for an archive to be wrong, by the code that each must get."""
    files = members(archive)
    picture = next(name for name in files if name.startswith("pictures/"))
    journal = files["journal.jsonl"].splitlines(keepends=True)
    link = zipfile.ZipInfo("link")
    link.external_attr = stat.S_IFLNK << 16

    def having(name, content):
        return zipped(files | {name: content})

    def edited(name, change):
        change(body := json.loads(files[name]))
        return having(name, json.dumps(body))

    def character(**fields):
        return edited("campaign.json", lambda state: state["characters"][0].update(fields))

    middle = len(archive) // 2
    return {
        "archive.outside": [
            having(name, b"?") for name in ("../x", "/x", "C:\\x", "a\\..\\..\\x", link)
        ],
        "archive.newer": [edited("manifest.json", lambda manifest: manifest.update(version=3))],
        "archive.unknown": [
            b"",
            plain(),
            zipped({"notes.txt": b"?"}),
            having("manifest.json", b"[]"),
        ],
        "archive.too-big": [having("padding", bytes(3 * 2**20))],
        "game-missing": [
            edited("campaign.json", lambda state: state["setups"][0].update(game="chess"))
        ],
        "archive.damaged": [
            archive[:middle],
            archive[:middle] + bytes([archive[middle] ^ 1]) + archive[middle + 1 :],
            zipped(files, zipfile.ZIP_BZIP2),
            zipped({name: body for name, body in files.items() if name != picture}),
            having(picture, saved(Image.new("RGB", (8, 8)), "WEBP")),
            having("run.sh", b"?"),
            having("campaign.json", b"[" * 100_000),
            having("journal.jsonl", b"".join(journal[:-1])),
            having("journal.jsonl", b"".join(reversed(journal))),
            having(
                "journal.jsonl", files["journal.jsonl"].replace(b"journal.opened", b"unheard-of")
            ),
            having("journal.jsonl", files["journal.jsonl"].replace(b'"name":', b'"nom":', 1)),
            edited("campaign.json", lambda state: state["designs"].clear()),
            edited("campaign.json", lambda state: state["seats"].clear()),
            edited("campaign.json", lambda state: state["zones"][0].update(id='"><script>')),
            character(sheet={"vaillance": "plenty"}),
            character(name="\0"),
        ],
    }


@pytest.mark.parametrize(
    "code",
    [
        "archive.outside",
        "archive.newer",
        "archive.unknown",
        "archive.too-big",
        "archive.damaged",
        "game-missing",
    ],
)
def test_a_bad_archive_is_refused_whole(client, database, gm, monkeypatch, code):
    def rows():
        with database.reading() as reader:
            counts = (select(func.count()).select_from(table) for table in METADATA.sorted_tables)
            return list(map(reader.scalar, counts))

    gm.do("note.create", title="A face", picture=gm.upload(plain()))
    monkeypatch.setattr(limits, "ARCHIVE_MEGABYTES", 2)
    with monkeypatch.context() as patch:
        patch.setattr("app.live.admin.campaigns.run_in_process", work_in_process)
        before, good = rows(), gm.fetch("/export").content
    for number, archive in enumerate(spoilt(good)[code]):
        reply = send_archive(client, archive)
        assert (reply.is_client_error, reply.json().get("code")) == (True, code), number
        assert rows() == before
        monkeypatch.setattr("app.live.admin.campaigns.run_in_process", work_in_process)
