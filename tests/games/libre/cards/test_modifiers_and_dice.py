from tests.helpers.memory.table import refused


def test_a_card_is_checked_against_the_blueprint_and_counts_while_equipped(table):
    with refused("libre.unknown-name") as caught:
        table.give(dice="1d6+@wits")
    assert caught.value.field == "design.dice"
    with refused("invalid.choice"):
        table.give(modifiers=[{"target": "wits", "amount": 1}])
    card = table.give(dice="1d6+@guard", modifiers=[{"target": "force", "amount": 3}])
    assert table.values()["guard"] == 11
    table.do("card.move", card=card, place="equipped", character=table.aude)
    table.do("card.use", card=card, dice=[1])
    assert table.total == 14
