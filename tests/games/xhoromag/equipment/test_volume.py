import pytest

from app.games.xhoromag.game import Xhoromag
from tests.games.xhoromag.table import GamebookTable
from tests.helpers.memory.table import ENGLISH, refused


def volumes(reader):
    found = Xhoromag.cards.loads(reader.campaign, reader.campaign.characters[reader.her])
    return {ENGLISH(load.label): (load.used, load.most) for load in found}


@pytest.mark.rule("xhoromag.volume")
def test_pockets_hold_100_and_what_has_no_volume_is_worn():
    reader = GamebookTable()
    reader.find("Rope", volume=60)
    reader.find("Lantern", volume=40)
    reader.find("Horn")
    assert volumes(reader) == {"Pockets": (100, 100)}
    assert reader.card("Horn").place == "equipped"
    with refused("xhoromag.no-room"):
        reader.find("Key", volume=1)
    with refused("no-room"):
        reader.do("card.move", card=reader.card("Rope").id, place="bag")


@pytest.mark.rule("xhoromag.volume")
def test_each_bag_has_its_own_volume():
    reader = GamebookTable()
    reader.find("Bag", capacity=80)
    reader.find("Bag", capacity=70)
    first, second = (card.id for card, _ in reader.campaign.held_by(reader.her))
    with refused("xhoromag.no-room"):
        reader.find("Tent", volume=120)
    rope, pot = reader.find("Rope", volume=60), reader.find("Pot", volume=30)
    assert volumes(reader) == {"Pockets": (0, 100), "Bag": (60, 80), "Bag 2": (30, 70)}
    with refused("no-room"):
        reader.play("pack", card=pot, bag=first)
    reader.do("card.move", card=pot, place="hand")
    reader.play("pack", card=rope, bag=second)
    assert volumes(reader) == {"Pockets": (30, 100), "Bag": (0, 80), "Bag 2": (60, 70)}
    reader.do("card.discard", card=second)
    assert volumes(reader) == {"Pockets": (30, 100), "Bag": (0, 80)}
