"""Ten times the creatures is no more than ten times the work."""

from app.world.campaign import Campaign
from tests.helpers.memory.table import Table


def designs_copied(monkeypatch, count):
    """Each change to the library copies it. Here every creature brings a card of its own."""
    table, sizes, change = Table(), [], Campaign.with_entities

    def counting(campaign, given):
        sizes.append(len(campaign.designs) * any(name == "designs" for name, _ in given))
        return change(campaign, given)

    creatures = [
        {"figure": {"name": f"Ogre {n}"}, "held": [{"design": {"id": "", "name": f"Club {n}"}}]}
        for n in range(count)
    ]
    table.do("design.save", design={"name": "Rope"})
    with monkeypatch.context() as patch:
        patch.setattr(Campaign, "with_entities", counting)
        table.do("bestiary.import", creatures=creatures)
    campaign = table.campaign
    held = [[design.name for _, design in campaign.held_by(id)] for id in campaign.characters]
    assert held == [[f"Club {n}"] for n in range(count)]
    return sum(sizes)


def test_creatures_with_cards_of_their_own_do_not_each_copy_the_library(monkeypatch):
    assert designs_copied(monkeypatch, 200) <= 10 * designs_copied(monkeypatch, 20)
