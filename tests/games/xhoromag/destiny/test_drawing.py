import pytest

from app.games.xhoromag.destiny.destiny_card import DESTINY_CARD
from tests.games.xhoromag.table import GamebookTable
from tests.helpers.memory.table import refused


@pytest.mark.rule("xhoromag.destiny-card")
def test_the_card_is_even_from_0_to_15():
    assert DESTINY_CARD.weights == tuple((number, 1) for number in range(16))
    reader = GamebookTable()
    for number in (0, 15):
        assert f"The number is {number}\n" in reader.told(reader.play("draw", number))


@pytest.mark.rule("xhoromag.zero-privilege")
def test_two_zeros_an_adventure():
    reader = GamebookTable()
    ogre = reader.meet()
    assert reader.chance("assault", zero=True) == 1
    reader.play("assault", zero=True)
    assert reader.endurance(ogre) == 41
    assert "The number is 0" in reader.told(reader.play("draw", zero=True))
    with refused("xhoromag.no-privilege"):
        reader.play("shoot", zero=True)
    reader.play("new-adventure")
    assert reader.sheet(reader.her)["privileges"] == 2
