import pytest

from app.games.donjon.classes import objection
from app.games.donjon.words import Characteristic
from tests.support import refused

rule = pytest.mark.rule
POOR = (1, 2, 3) * 8
GOOD = (6, 6, 4, 1, 1, 1, 3, 3, 3, 4, 4, 4, 5, 5, 3, 6, 6, 6, 2, 2, 3, 4, 3, 3)
"""16, 3, 9, 12, 13, 18, 7 and 10."""


def scores(table, hero):
    return [table.sheet(hero)[each] for each in Characteristic]


@pytest.fixture
def novice(table):
    """With the good set kept."""
    table.do("character.make", name="Aude", by=table.join("Inès"))
    hero = table.id("Aude")
    table.act("roll-scores", hero, *POOR, *GOOD)
    table.act("keep-set", hero, set=2)
    return hero


@rule("donjon.creation")
def test_a_hero_is_made_step_by_step(table, novice):
    player = table.campaign.controller(novice).id
    assert scores(table, novice) == [16, 9, 12, 13, 18, 7, 10]
    table.act("assign", novice, characteristic="constitution", score=16, by=player)
    assert scores(table, novice) == [18, 9, 12, 13, 16, 7, 10]
    table.act("choose-class", novice, 7, 3, 9, 5, calling="warrior", by=player)
    sheet = table.sheet(novice)
    assert (sheet["warrior"], sheet["hp"], sheet["hp_max"]) == (1, 7 + 2, 7 + 2)
    assert (sheet["capacity"], sheet["alignment"]) == (2 + 3 + 2, "evil")
    assert table.campaign.purse(novice).coins == {"gold": 9}
    assert "Tablée’s tables, not the book’s: Hit dice and Bonuses" in table.told()
    table.act("deal", novice)
    assert len(table.cards(novice)) == 7
    table.act("finish", novice, by=player)
    assert table.sheet(novice)["step"] == "done"


@rule("donjon.creation")
@pytest.mark.parametrize(
    ("calling", "sides", "face", "alignment"),
    [("mage", 4, 2, "good"), ("thief", 6, 3, "neutral"), ("priest", 8, 4, "neutral"),
     ("warrior", 10, 1, "good")],
)  # fmt: skip
def test_hit_dice_alignments_and_first_cards(table, novice, calling, sides, face, alignment):
    entry = table.act("choose-class", novice, 1, 4, 1, face, calling=calling)
    assert next(line.roll.dice[0].die for line in entry.lines if line.roll) == f"d{sides}"
    assert table.sheet(novice)["alignment"] == alignment
    table.act("deal", novice)
    hero = table.profile(novice)
    assert len(hero.cards) >= 8
    assert not any(objection(hero, held) for held in hero.cards)


def test_the_dice_of_creation_are_rolled_once(table, novice):
    player = table.campaign.controller(novice).id
    with refused("donjon.wrong-step"):
        table.act("roll-scores", novice, by=player)
    with refused("invalid.choice"):
        table.act("assign", novice, characteristic="force", score=17, by=player)
    for field in ({"step": "roll"}, {"mage": 5}):
        with refused("gm-only"):
            table.edit(novice, by=player, **field)


@rule("donjon.creation")
@rule("donjon.optional-tables")
def test_class_and_race_adjust_the_characteristics_once_the_gm_has_written_them(table, novice):
    with refused("invalid.choice"):
        table.act("choose-class", novice, calling="mage", race="Dwarf")
    table.add_row("adjustments", **{"class": "mage"}, characteristic="force", amount=-2)
    table.add_row("races", race="Dwarf", characteristic="constitution", amount=1)
    table.add_row("races", race="Dwarf", characteristic="vitesse", amount=-1)
    table.act("choose-class", novice, calling="mage", race="Dwarf")
    assert scores(table, novice) == [14, 9, 12, 13, 19, 7, 9]


@rule("donjon.bonuses")
def test_the_table_of_bonuses(table):
    hero, found = table.hero(), []
    for score in range(2, 20):
        table.edit(hero, force=score)
        found.append(table.profile(hero).bonus(Characteristic.FORCE).amount)
    assert found == [-3, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3]
    table.set_cell("bonuses", 7, amount=5)
    assert table.profile(hero).bonus(Characteristic.FORCE).amount == 5


@rule("donjon.bonuses")
def test_charisme_limits_followers_who_then_change_sides(table):
    hero, dog, cat = table.hero(charisme=13), table.foe("Dog"), table.foe("Cat")
    player = table.join("Inès", hero)
    table.act("follow", dog, leader=hero)
    with refused("donjon.too-many-followers"):
        table.act("follow", cat, leader=hero)
    table.fight(dog, hero, cat)
    assert {offer.proposal.target for offer in table.offers(player, dog)} - {""} == {cat}


@rule("donjon.bonuses")
def test_a_weapon_can_ask_for_force(table):
    hero, orc = table.hero(warrior=1, force=12), table.foe()
    axe = table.give(hero, "Axe", "weapon", damage="1d10", min_force=13)
    with refused("donjon.barred"):
        table.attack(hero, orc, weapon=axe)
    table.edit(hero, force=13)
    assert table.chance("attack", hero, target=orc, weapon=axe)


CARDS = {
    "dagger": ("weapon", {"edged": True, "simple": True}),
    "sword": ("weapon", {"edged": True}),
    "maul": ("weapon", {"two_handed": True}),
    "robe": ("armour", {"bulk": "cloth"}),
    "leather": ("armour", {"bulk": "light"}),
    "brigandine": ("armour", {"bulk": "medium"}),
    "plate": ("armour", {"bulk": "heavy"}),
    "cure": ("spell", {"healing": "1d8"}),
    "scroll": ("spell", {}),
    "cantrip": ("spell", {"permanent": True}),
}


@rule("donjon.classes")
@pytest.mark.parametrize(
    ("classes", "allowed"),
    [
        ({"warrior": 1}, "dagger sword maul robe leather brigandine plate"),
        ({"thief": 1}, "dagger sword robe leather brigandine"),
        ({"priest": 1}, "maul robe leather cure scroll"),
        ({"mage": 1}, "dagger robe cure scroll cantrip"),
        ({"warrior": 5, "mage": 1}, " ".join(CARDS)),
    ],
)
def test_what_each_class_may_use(table, classes, allowed):
    hero = table.hero(sagesse=13, **classes)
    for name, (kind, traits) in CARDS.items():
        table.give(hero, name, kind, **traits)
    one = table.profile(hero)
    assert [h.design.name for h in one.cards if not objection(one, h)] == allowed.split()


@rule("donjon.classes")
def test_a_stack_too_tall_to_remember_whole_can_still_be_cast(table):
    priest = table.hero(priest=1, sagesse=16)
    stack, other = table.give(priest, "A", "spell", quantity=3), table.give(priest, "B", "spell")
    table.act("cast", priest, card=stack)
    with refused("donjon.barred"):
        table.act("cast", priest, card=other)


@rule("donjon.classes")
def test_forbidden_armour_counts_once_the_gm_allows_it(table):
    mage = table.hero(mage=1)
    mail = table.give(mage, "Mail", "armour", armour_class=7, bulk="heavy")
    assert table.profile(mage).armour_class == 12
    table.act("allow", mage, card=mail)
    assert table.profile(mage).armour_class == 7
    table.act("allow", mage, card=mail, allowed=False)
    assert table.profile(mage).armour_class == 12


@rule("donjon.levels")
def test_five_levels_then_another_class(table):
    hero = table.hero(thief=4, constitution=16, capacity=5)
    with refused("gm-only"):
        table.act("level-up", hero, calling="thief", by=table.join("Inès", hero))
    with refused("donjon.class-unfinished"):
        table.act("level-up", hero, calling="mage")
    table.act("level-up", hero, 5, 3, calling="thief")
    assert "Fumble lore" in table.told()
    assert [table.sheet(hero)[f] for f in ("thief", "hp_max", "capacity")] == [5, 27, 10]
    with refused("donjon.top-level"):
        table.act("level-up", hero, calling="thief")
    table.act("level-up", hero, 4, 1, calling="mage")
    assert (table.profile(hero).sheet.level, len(table.profile(hero).gifts)) == (6, 6)


@rule("donjon.encumbrance")
def test_a_level_never_lowers_the_limit(table):
    hero = table.hero(mage=2, constitution=3, capacity=5)
    table.act("level-up", hero, 1, 1, calling="mage")
    assert (table.sheet(hero)["capacity"], table.sheet(hero)["hp_max"]) == (5, 21)
    assert [line.roll.total for line in table.journal[-1].lines if line.roll] == [1, 0]


@rule("donjon.encumbrance")
def test_cards_over_the_limit_are_taken_at_random_after_a_warning(table):
    hero = table.hero(capacity=2)
    player = table.join("Inès", hero)
    _, _, gem = (table.give(hero, name, "item") for name in ("Rope", "Lamp", "Gem"))
    with refused("no-room"):
        table.do("card.move", card=gem, character=hero, by=player)
    table.do("card.move", card=gem, character=hero, overflow=True, by=player)
    table.do("card.edit", card=gem, history="My aunt's", by=player)
    table.act("shed", hero, 2)
    assert table.cards(hero) == ["Rope", "Gem"]
    assert table.campaign.cards[gem].history == "My aunt's"
    with refused("donjon.within-limit"):
        table.act("shed", hero)
