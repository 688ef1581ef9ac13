"""The trail, bookmarks, and what a paragraph does to one fight."""

import pytest

from app.games.xhoromag.reading import bookmarks_of, trail_of
from tests.games.xhoromag.table import GamebookTable
from tests.helpers.memory.table import refused

pytestmark = pytest.mark.rule("xhoromag.paragraphs")


def trail(reader):
    return [(step.paragraph, step.note) for step in trail_of(reader.campaign).values()]


def carried(reader):
    held = reader.campaign.held_by(reader.her)
    return [(design.name, design.traits, c.place, c.slot, c.quantity) for c, design in held]


def test_the_trail_keeps_each_paragraph_and_its_note():
    reader = GamebookTable()
    with refused("xhoromag.no-paragraph"):
        reader.play("note", note="Too soon")
    reader.play("turn-to", paragraph=1)
    reader.play("note", note="The key is blue")
    reader.play("turn-to", paragraph=212)
    reader.play("turn-to", paragraph=1)
    assert trail(reader) == [(1, "The key is blue"), (212, ""), (1, "")]
    reader.do("journal.undo")
    assert reader.reading.paragraph == 212


def test_a_bookmark_restores_the_sheet_even_after_death():
    reader = GamebookTable(endurance=31, wounds=2)
    sword, _ = reader.find("Sword", skill=5), reader.find("Bag", capacity=50)
    rope = reader.find("Rope", volume=30)
    reader.affect("modify", 1, target="dexterity")
    reader.play("turn-to", paragraph=48)
    reader.play("mark")
    before = reader.sheet(reader.her), carried(reader), reader.campaign.effects
    reader.play("turn-to", paragraph=90)
    reader.do("card.discard", card=rope)
    reader.do("card.edit", card=sword, design={"traits": {"skill": 1}})
    reader.find("Crown")
    reader.affect("modify", -3, target="skill")
    reader.meet(damage=99)
    reader.play("draw", zero=True)
    reader.play("assault", 15)
    [bookmark] = bookmarks_of(reader.campaign)
    for _ in range(2):
        reader.play("go-back", bookmark=bookmark)
        assert (reader.sheet(reader.her), carried(reader), reader.campaign.effects) == before
    assert (len(reader.campaign.cards), len(reader.campaign.cast)) == (3, 1)
    assert [paragraph for paragraph, _ in trail(reader)] == [48, 90, 48, 48]
    assert reader.campaign.fight is None


def test_a_modifier_and_a_limit_last_one_fight():
    reader = GamebookTable()
    reader.affect("modify", -2, target="skill", until="fight")
    reader.meet()
    reader.play("terms", limit=2)
    assert reader.advantage == -2
    assert "The fight stops after 2 assaults" in reader.told(reader.play("fight-on", 5, 5))
    with refused("xhoromag.fight-over"):
        reader.play("assault")
    with refused("invalid.too-small"):
        reader.play("terms", limit=1)
    longer = reader.fork()
    longer.play("terms", limit=0)
    assert longer.melee.outcome == ""
    reader.play("turn-to", paragraph=3)
    assert [one.name for one in reader.campaign.cast] == ["Aude"]
    reader.meet("Wolf")
    assert (reader.advantage, reader.melee.limit, reader.melee.fought) == (0, 0, 0)


def test_a_new_enemy_after_a_victory_is_a_new_fight():
    reader = GamebookTable()
    reader.meet(endurance=1)
    reader.play("assault", 0)
    for _ in range(2):
        reader.play("meet", skill=10, endurance=10)
    assert [enemy.name.name for enemy in reader.melee.enemies] == ["Enemy", "Enemy 2"]
    assert reader.melee.fought == 0


def test_the_sheet_carries_over_to_the_next_adventure():
    reader = GamebookTable(skill=21, endurance=33, privileges=0)
    reader.find("Sword", skill=5)
    reader.play("turn-to", paragraph=400)
    reader.play("mark")
    sheet, gear = reader.sheet(reader.her), carried(reader)
    reader.play("new-adventure")
    assert (reader.sheet(reader.her), carried(reader)) == ({**sheet, "privileges": 2}, gear)
    assert (reader.reading.adventure, trail(reader), bookmarks_of(reader.campaign)) == (2, [], {})


def test_a_ready_heroine_inherits_nothing_from_the_last_one():
    reader = GamebookTable()
    reader.play("turn-to", paragraph=48)
    reader.play("mark")
    reader.meet()
    with refused("xhoromag.one-heroine"):
        reader.do("xhoromag.pick", heroine="oriane")
    reader.do("character.delete", character=reader.her)
    with refused("invalid.choice"):
        reader.do("xhoromag.pick", heroine="rime-wolf")
    reader.do("xhoromag.pick", heroine="oriane")
    campaign = reader.campaign
    assert [one.name for one in campaign.cast] == ["Oriane"]
    assert (trail_of(campaign), bookmarks_of(campaign), campaign.fight) == ({}, {}, None)
    assert len(campaign.held_by(reader.id("Oriane"))) == 6


def test_a_heroine_who_is_marked_absent_can_still_read_on():
    reader = GamebookTable()
    reader.do("character.absent", character=reader.her, absent=True)
    offered = [offer.proposal.command.type for offer in reader.offers()]
    assert "xhoromag.turn-to" in offered
