from tests.helpers.memory.table import refused


def test_turns_are_sorted_by_a_roll_or_a_number_and_passed_by_their_player(table):
    seat, ogre, rat = table.join("Inès", table.aude), table.make("Ogre", force=5), table.make("Rat")
    table.do("fight.start")
    table.do("libre.order", name="force")
    assert (table.campaign.fight.order, table.campaign.fight.turn) == (
        (ogre, table.aude, rat),
        ogre,
    )
    table.do("libre.order", name="strike", dice=[1, 9, 10])
    assert table.campaign.fight.order == (table.aude, rat, ogre)
    table.do("libre.end-turn", character=table.aude, by=seat)
    assert table.campaign.fight.turn == rat
    with refused("turn-passed"):
        table.do("libre.end-turn", character=table.aude, by=seat)


def test_an_ambush_heads_the_order_and_only_a_fallen_adversary_loses_its_turn(table):
    def next_turn():
        table.do("fight.next")
        return table.campaign.fight.turn

    ogre, rat = table.make("Ogre", "adversary", force=9), table.make("Rat", "adversary")
    table.do("fight.start", fighters=[table.aude, ogre, rat], ambush="adversary")
    assert (table.campaign.fight.order, table.campaign.fight.turn) == (
        (ogre, rat, table.aude),
        ogre,
    )
    for one in (ogre, table.aude):
        table.affect(one, kind="wound", amount=99)
    assert [next_turn() for _ in range(3)] == [rat, table.aude, rat]
    table.do("libre.order", name="force")
    assert table.campaign.fight.turn == table.aude
    table.affect(ogre, kind="heal", amount=1)
    assert [next_turn() for _ in range(2)] == [rat, ogre]
