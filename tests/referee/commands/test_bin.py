import pytest

from app.games import GAMES
from app.world import limits
from tests.helpers.memory import invariants
from tests.helpers.memory.table import Table, refused


@pytest.fixture
def table():
    table = Table(sample=True)
    table.do("fight.end", override=True)
    return table


def restore(table, by=None):
    before, known = table.campaign, len(table.journal)
    table.do("bin.restore", scrap=max(table.view(by).campaign.scraps), by=by)
    invariants.check_entries(before, table.journal[known:], table.campaign)


def things(campaign):
    """One command for each thing of a sample that can be deleted."""
    for one in campaign.characters:
        yield "character.delete", {"character": one}
    for scene in campaign.scenes.keys() - {campaign.setup.scene}:
        yield "scene.delete", {"scene": scene}
    for design in (design for design in campaign.designs.values() if design.listed):
        yield "design.delete", {"source": design.id}
    for kind, ids in (("encounter", campaign.encounters), ("pile", campaign.piles)):
        yield from ((f"{kind}.delete", {kind: id}) for id in ids)
    yield from (("table.delete", {"table": id}) for id in campaign.roll_tables)


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_deleted_comes_back_as_it_was(game):
    table = Table(game, sample=True)
    if table.campaign.fight:
        table.do("fight.end", override=True)
    table.do("scene.copy", scene=table.campaign.setup.scene)
    for type, fields in things(table.campaign):
        trial = table.fork()
        trial.do(type, **fields)
        trial.campaign = invariants.reloaded(trial.campaign)
        restore(trial)
        assert trial.state == table.state, type


def test_a_character_comes_back_without_the_scene_and_with_the_designs_that_have_gone(table):
    milava, old_scene = table.id("Milava"), table.campaign.setup.scene
    held = table.campaign.held_by(milava)
    table.do("character.delete", character=milava)
    [scrap] = table.campaign.scraps
    table.do("scene.create", name="Elsewhere", show=True)
    table.do("scene.delete", scene=old_scene)
    for design in {design.id for _, design in held}:
        table.do("design.delete", source=design)

    table.do("bin.restore", scrap=scrap)

    assert [design.name for _, design in table.campaign.held_by(milava)] == [
        d.name for _, d in held
    ]
    assert [token for token in table.campaign.tokens.values() if token.character == milava] == []


def test_an_undo_empties_the_bin_of_what_it_brings_back(table):
    before = table.state
    table.do("character.delete", character=table.id("Milava"))
    table.do("journal.undo")
    assert table.state == before


def test_a_bin_is_its_owners_alone(table):
    player = table.join("Inès")
    table.do("character.delete", character=table.id("Lookout"))
    table.do("note.create", title="My suspicions", by=player)
    table.do("note.delete", note=max(table.campaign.notes), by=player)
    theirs = {seat: list(table.view(seat).campaign.scraps.values()) for seat in (table.gm, player)}
    assert [[scrap.name for scrap in some] for some in theirs.values()] == [
        ["Lookout"],
        ["My suspicions"],
    ]
    for type in ("bin.restore", "bin.delete"):
        for seat, other in ((table.gm, player), (player, table.gm)):
            with refused("not-found"):
                table.do(type, scrap=theirs[other][0].id, by=seat)

    restore(table, by=player)
    assert table.told() == ""
    with refused("undo-final"):
        table.do("journal.undo", seq=table.campaign.seq)
    assert "My suspicions" in [note.title for note in table.view(player).campaign.notes.values()]


def test_the_oldest_makes_way(table, monkeypatch):
    monkeypatch.setattr(limits, "BIN_ITEMS", 2)
    for name in ("Milava", "Irka", "Gorvak"):
        table.do("character.delete", character=table.id(name))
    assert [scrap.name for scrap in table.campaign.scraps.values()] == ["Irka", "Gorvak"]
