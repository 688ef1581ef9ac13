import pytest

rule = pytest.mark.rule


@rule("donjon.injury")
def test_half_of_the_ten_injuries_last(table):
    lasting = []
    for face in range(1, 11):
        hero = table.hero(f"Hero {face}")
        table.wound(hero, 21, face)
        lasting.append(len(table.campaign.effects_on(hero)))
    assert lasting == [1] * 5 + [0] * 5
    assert table.movement(table.id("Hero 3")) == 4


@rule("donjon.injury")
def test_each_fall_rolls_again_and_a_busy_hero_owes_the_roll(table):
    hero = table.hero()
    table.wound(hero, 21, 4)
    table.edit(hero, hp=1)
    table.do("campaign.edit", physical_dice=True)
    table.do("seat.edit", own_dice=True)
    table.act("check", hero)
    table.wound(hero, 3)
    table.answer("9")
    table.do("roll.make", character=hero, call=max(table.campaign.calls))
    table.answer("4")
    assert table.profile(hero).score("force") == 8
