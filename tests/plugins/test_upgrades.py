"""A campaign is played with one version of a game, and opened with another."""

from datetime import UTC, datetime
from io import BytesIO
from operator import itemgetter

import anyio
import pytest

from app.formats.archives.campaign import write_archive
from app.games import GAMES
from app.live.admin.campaigns import CampaignAdmin
from app.live.rooms import Rooms
from app.referee.command_registry import parse_command
from app.referee.transfer.copying import Picks
from app.rules.hooks.sheets import SheetRules
from app.store.backups.folder import BackupFolder, BackupReason
from app.store.rows import campaigns
from app.world.character import Passport
from app.world.journal.entry import Kind
from app.world.refusal import Unplayable
from app.world.waiting.question import Cost
from tests.helpers.memory.table import ENGLISH, FRENCH, refused
from tests.plugins.duel import First, Second, SecondStrike, Third

pytestmark = pytest.mark.anyio


class Duel:
    """A campaign on a server that can be restarted with another version."""

    def __init__(self, database, dice, monkeypatch):
        self.database, self.dice, self.monkeypatch = database, dice, monkeypatch

    def restart(self, version):
        self.monkeypatch.setitem(GAMES, "duel", version())
        self.rooms = Rooms(self.database, self.dice)

    async def reopen(self, version):
        self.restart(version)
        self.room = await self.rooms.room(self.room.id)

    async def another(self):
        room, _ = await self.rooms.create("Duel", "duel", True, ENGLISH)
        return room

    async def do(self, type, **fields):
        command = parse_command(GAMES["duel"], {"type": type, **fields})
        return await self.room.submit(self.room.campaign.gm, command)

    async def strike(self, face):
        self.dice.load(face)
        return await self.do("duel.strike", character=self.id("Ash"), target=self.id("Birch"))

    async def answer(self, option):
        await self.do("question.answer", question=self.question, option=option)

    async def edit(self, name, field, value):
        return await self.do("character.edit", character=self.id(name), field=field, value=value)

    def id(self, name):
        return next(one.id for one in self.room.campaign.characters.values() if one.name == name)

    @property
    def question(self):
        [pause] = self.room.campaign.pauses.values()
        return pause.questions[0].id

    @property
    def sheets(self):
        return sheets_in(self.room)

    def stored(self):
        with self.database.reading() as reader:
            return campaigns.load(reader, self.room.id)


def sheets_in(room):
    return [(one.sheet_version, one.sheet) for one in room.campaign.characters.values()]


def second(*tenths):
    return [(2, {"tenths": each, "luck": 0}) for each in tenths]


def with_upgrade(step):
    sheets = type("Sheets", (SheetRules,), {"upgrades": (step,)})
    return type("Flawed", (Second,), {"sheets": sheets()})


@pytest.fixture
async def duel(database, dice, monkeypatch):
    """Ash has 7 life and Birch 10, in the first version."""
    duel = Duel(database, dice, monkeypatch)
    duel.restart(First)
    duel.room = await duel.another()
    duel.wounded = await duel.edit("Ash", "sheet.life", 7)
    return duel


@pytest.fixture
def admin(database, settings, no_workers):
    return lambda duel: CampaignAdmin(database, duel.rooms, BackupFolder.of(settings))


async def test_sheets_are_upgraded_once_and_the_journal_says_so(duel):
    seq = duel.room.campaign.seq
    for _ in range(2):
        await duel.reopen(Second)
        assert duel.sheets == second(70, 100)
        assert duel.stored() == duel.room.campaign
        assert duel.room.campaign.seq == seq + 1
    [line] = duel.room.journal.last.lines
    assert FRENCH(line.text) == "Les fiches ont été adaptées à une nouvelle version du jeu."


async def test_a_game_with_no_upgrades_writes_nothing(duel):
    before = duel.stored()
    await duel.reopen(First)
    assert duel.stored() == before


@pytest.mark.parametrize("versions", [(Third,), (Second, Third)])
async def test_each_step_runs_in_turn_and_knows_the_side(duel, versions):
    for name in ("Ash", "Birch"):
        await duel.edit(name, "sheet.luck", 2)
    for version in versions:
        await duel.reopen(version)
    assert duel.sheets == [(3, {"tenths": 70, "fortune": 2}), (3, {"tenths": 100, "fortune": 0})]


async def test_new_characters_have_the_latest_version(duel):
    await duel.reopen(Second)
    await duel.do("character.create", name="Cedar")
    await duel.reopen(Second)
    assert duel.sheets == second(70, 100, 100)
    assert sheets_in(await duel.another()) == second(100, 100)


async def test_the_bestiary_and_the_encounters_are_upgraded(duel):
    await duel.do("character.copy", character=duel.id("Birch"), shelf="bestiary")
    await duel.do("encounter.create", name="Ambush")
    [encounter] = duel.room.campaign.encounters
    await duel.do("character.copy", character=duel.id("Birch"), shelf=encounter)
    await duel.reopen(Second)
    await duel.do("encounter.open", encounter=encounter)
    assert duel.sheets == second(70, 100, 100, 100, 100)


async def test_a_sheet_is_upgraded_as_it_leaves_the_bin(duel):
    await duel.do("character.delete", character=duel.id("Ash"))
    await duel.reopen(Second)
    [item] = duel.room.campaign.scraps
    await duel.do("bin.restore", scrap=item)
    assert duel.sheets == second(70, 100)
    with refused("before-upgrade"):
        await duel.do("journal.undo", seq=duel.wounded, rewind=True)


async def test_a_newer_sheet_stays_in_the_bin(duel):
    await duel.reopen(Second)
    for name in ("Ash", "Birch"):
        await duel.do("character.delete", character=duel.id(name))
    await duel.reopen(First)
    with refused("game-too-old"):
        await duel.do("bin.restore", scrap=min(duel.room.campaign.scraps))
    with refused("before-upgrade"):
        await duel.do("journal.undo")


async def test_an_old_change_to_a_sheet_is_not_undone_even_in_a_field_that_stayed(duel):
    lucky = await duel.edit("Birch", "sheet.luck", 2)
    await duel.reopen(Second)
    for seq in (lucky, duel.wounded, None):
        with refused("before-upgrade"):
            await duel.do("journal.undo", seq=seq, rewind=True)
    with refused("undo-final"):
        await duel.do("journal.undo", seq=duel.room.campaign.seq)


async def test_an_old_deletion_is_not_undone_even_if_no_sheet_was_left_to_upgrade(duel):
    for name in ("Ash", "Birch"):
        await duel.do("character.delete", character=duel.id(name))
    await duel.reopen(Second)
    with refused("before-upgrade"):
        await duel.do("journal.undo")


async def test_what_touched_no_sheet_is_still_undone_and_so_is_all_that_is_new(duel):
    await duel.edit("Ash", "name", "Alder")
    await duel.reopen(Second)
    await duel.edit("Birch", "sheet.tenths", 5)
    for _ in range(2):
        await duel.do("journal.undo")
    assert duel.id("Ash")
    assert duel.sheets == second(70, 100)


async def test_an_old_roll_is_not_corrected_and_a_new_one_is(duel):
    old = await duel.strike(3)
    await duel.answer("bear")
    await duel.reopen(Second)
    with refused("before-upgrade"):
        await duel.do("journal.correct", seq=old, modifier=1, rewind=True)
    new = await duel.strike(2)
    await duel.answer("bear")
    await duel.do("journal.correct", seq=new, modifier=1)
    assert duel.sheets == second(70 - 10 - 10, 100 - 30 - 40)


async def test_an_old_roll_that_changed_no_sheet_is_not_corrected_either(duel, monkeypatch):
    with monkeypatch.context() as free:
        free.setattr(First, "wound", lambda *_: None)
        old = await duel.strike(3)
    await duel.answer("flee")
    await duel.reopen(Second)
    with refused("before-upgrade"):
        await duel.do("journal.correct", seq=old, modifier=1)


async def test_an_open_question_is_answered_with_its_inputs_upgraded(duel):
    await duel.strike(3)
    await duel.reopen(Second)
    await duel.answer("bear")
    assert duel.sheets == second(60, 70)


async def test_a_question_of_the_same_version_is_not_upgraded_again(duel):
    await duel.reopen(Second)
    await duel.strike(3)
    await duel.reopen(Second)
    await duel.answer("bear")
    assert duel.sheets == second(60, 70)


async def test_calling_an_old_question_off_leaves_the_new_sheet_whole(duel):
    """Giving back the point that it took would give a tenth, in the new version's unit."""
    same_field = type("Same", (First,), {"sheets": with_upgrade(_life_times_ten).sheets})
    await duel.edit("Ash", "sheet.life", 1)
    await duel.strike(3)
    await duel.reopen(same_field)
    await duel.do("question.cancel", question=duel.question)
    assert [sheet["life"] for _, sheet in duel.sheets] == [0, 100]


@pytest.mark.parametrize("ending", ["question.cancel", "question.answer"])
async def test_what_an_old_question_cost_is_neither_refunded_nor_paid_again(
    duel, monkeypatch, ending
):
    def pay_a_life(_game, draft, character, amount):
        draft.pay(Cost("characters", character, ("sheet", "life"), amount, "life"))

    same_field = type("Same", (First,), {"sheets": with_upgrade(_life_times_ten).sheets})
    monkeypatch.setattr(First, "wound", pay_a_life)
    await duel.strike(3)
    await duel.reopen(same_field)
    assert duel.stored() == duel.room.campaign
    option = {"option": "flee"} if ending == "question.answer" else {}
    await duel.do(ending, question=duel.question, **option)
    assert [sheet["life"] for _, sheet in duel.sheets] == [60, 100]


def _life_times_ten(sheet, side):
    return {**sheet, "life": sheet["life"] * 10}


@pytest.mark.parametrize("upgrades", [(), (SecondStrike.upgrades[0], itemgetter("gone"))])
async def test_a_question_that_is_newer_or_fails_to_upgrade_waits(duel, monkeypatch, upgrades):
    await duel.reopen(Second)
    await duel.strike(3)
    with monkeypatch.context() as other_version, refused("outdated-pause"):
        other_version.setattr(SecondStrike, "upgrades", upgrades)
        await duel.answer("bear")
    await duel.answer("bear")
    assert duel.sheets == second(60, 70)


@pytest.mark.parametrize(
    "step", [lambda sheet, side: 1 // (sheet["life"] - 10), lambda sheet, side: sheet]
)
async def test_an_upgrade_that_raises_or_gives_no_sheet_changes_nothing(duel, step, caplog):
    before = duel.stored()
    with refused("sheets-unreadable", Unplayable):
        await duel.reopen(with_upgrade(step))
    assert "the game duel cannot read the sheets" in caplog.text
    assert duel.stored() == before
    await duel.reopen(Second)
    assert duel.sheets == second(70, 100)


async def test_newer_sheets_are_left_as_they_are(duel):
    await duel.reopen(Second)
    before = duel.stored()
    with refused("game-too-old", Unplayable):
        await duel.reopen(First)
    assert duel.stored() == before == await duel.rooms.stored(duel.room.id)


async def test_a_campaign_over_its_quota_is_upgraded_too(duel, database):
    await database.write(lambda writer: campaigns.edit(writer, duel.room.id, megabytes=0))
    await duel.reopen(Second)
    assert duel.sheets == second(70, 100)


async def archive_of(admin, room):
    return BytesIO(b"".join(write_archive(await admin.dump_of(room.campaign))))


async def test_an_old_archive_and_an_old_backup_are_upgraded(duel, admin):
    archive = await archive_of(admin(duel), duel.room)
    await admin(duel).back_up(BackupReason.ASKED, datetime.now(UTC))
    duel.restart(Second)
    [backup] = admin(duel).backup_folder.newest_first()
    imported = await admin(duel).import_archive(archive, False, ENGLISH)
    brought_back = await admin(duel).bring_back(backup, duel.room.id, " again")
    assert sheets_in(imported) == sheets_in(brought_back) == second(70, 100)


async def test_a_newer_archive_is_refused(duel, admin):
    await duel.reopen(Second)
    archive = await archive_of(admin(duel), duel.room)
    duel.restart(First)
    with refused("game-too-old"):
        await admin(duel).import_archive(archive, False, ENGLISH)
    assert len(await admin(duel).summaries()) == 1


async def test_a_character_is_copied_or_sent_from_a_campaign_last_played_before(duel, database):
    before, ash = duel.room.campaign, duel.room.campaign.characters[duel.id("Ash")]
    after = before.with_entity("characters", ash.id, ash.but(passport=Passport(id="ash")))
    await database.write(lambda writer: campaigns.save(writer, before, after))
    await duel.reopen(Second)
    here, gm = await duel.another(), duel.room.campaign.gm
    await here.copy(here.campaign.gm, duel.room, gm, Picks(heroes=(ash.id,)))
    await duel.room.send(gm, ash.id, here, here.campaign.gm)
    assert sheets_in(here) == second(100, 100, 70, 70)


@pytest.mark.both_stores
async def test_servers_that_open_it_at_once_upgrade_it_once(duel, database, dice):
    seq, opened = duel.room.campaign.seq, []
    duel.restart(Second)

    async def open_it():
        opened.append(await Rooms(database, dice).room(duel.room.id))

    async with anyio.create_task_group() as servers:
        for _ in range(4):
            servers.start_soon(open_it)
    assert [(room.campaign.seq, sheets_in(room)) for room in opened] == [
        (seq + 1, second(70, 100))
    ] * 4


async def test_a_server_with_the_old_version_stops_when_another_has_upgraded(duel):
    old_room, old_rooms = duel.room, duel.rooms
    await duel.reopen(Second)
    before = duel.stored()
    duel.restart(First)
    with refused("game-too-old"):
        await old_room.join("Inès")
    with refused("game-too-old"):
        await old_rooms.room(old_room.id)
    assert duel.stored() == before


async def test_a_server_upgrades_what_an_older_one_has_written_since(duel):
    for name in ("Ash", "Birch"):
        await duel.do("character.delete", character=duel.id(name))
    await duel.reopen(Second)
    newer = duel.room
    await duel.reopen(First)
    await duel.do("character.create", name="Cedar")
    duel.restart(Second)
    await newer.catch_up()
    assert (newer.journal.last.kind, sheets_in(newer)) == (Kind.UPGRADE, second(100))
