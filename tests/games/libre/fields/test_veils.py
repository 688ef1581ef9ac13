def test_players_learn_no_number_of_the_veiled_and_nothing_of_the_hidden(table):
    seat, ogre = (
        table.join("Inès", table.aude),
        table.make("Ogre", "adversary", force=71, health=83),
    )
    table.do("character.veil", character=ogre)
    table.do("card.give", character=ogre, design={"name": "Club", "dice": "1d6+@force"})
    table.do("libre.roll", character=ogre, roll="strike", dice=[9], modifier=4)
    table.do("card.use", card=max(table.campaign.cards), dice=[2])
    table.affect(ogre, kind="wound", amount=5)
    seen = table.view(seat)
    known = repr([seen.lines(e.lines) for e in table.journal]) + str(
        seen.campaign.characters[ogre].sheet
    )
    assert "total=84" in known
    assert not [
        word for word in ("71 force", "=78", ": 78", "=83", ": 83", ": 71") if word in known
    ]
    table.do("character.hide", character=ogre)
    table.do("libre.roll", character=ogre, roll="strike", modifier=4)
    assert table.view(seat).lines(table.journal[-1].lines) == []
