"""On the violet die: 1 is Nul, 3 Assez Bien, 4 Bien, 5 Très Bien and 6 Génial."""

from fractions import Fraction

import pytest

from app.games.aqua_somnia.cards.offers.action_bar import making
from tests.games.aqua_somnia.card_table import CardTable
from tests.helpers.memory.table import FRENCH, refused

craft = pytest.mark.rule("aqua-somnia.craft")
invent = pytest.mark.rule("aqua-somnia.invent")
maker = pytest.mark.rule("aqua-somnia.card-maker")


def learn(table, hero, key):
    card = table.deal(hero, f"{key}-recipe")
    table.act("learn", hero, card=card)
    return card


def keep(table, dice=()):
    """Declines the reroll."""
    if table.questions and "reroll.pv" in table.options:
        table.answer("accept", dice=dice)


@pytest.fixture
def cook_table():
    table = CardTable()
    table.cook = table.artisan()
    table.recipe = learn(table, table.cook, "chowder")
    table.bench, table.mussels = (table.deal(table.cook, key) for key in ("workbench", "mussels"))
    return table


@craft
@pytest.mark.parametrize(
    ("pips", "options", "pick", "made", "heals"),
    [
        (3, ["fewer", "worse", "spoilt"], "spoilt", [], None),
        (3, ["fewer", "worse", "spoilt"], "fewer", [("object", "commun", 1)], [1]),
        (1, ["fewer", "worse", "spoilt"], "worse", [("object", "mediocre", 2)], []),
        (4, None, None, [("object", "commun", 2)], [1]),
        (5, ["better", "more"], "more", [("object", "commun", 3)], [1]),
        (5, ["better", "more"], "better", [("object", "inhabituel", 2)], [2]),
    ],
)
def test_bien_follows_the_recipe_and_the_gm_picks_the_rest(
    cook_table, pips, options, pick, made, heals
):
    assert cook_table.chance("craft", cook_table.cook, card=cook_table.recipe) == Fraction(1, 2)
    cook_table.act("craft", cook_table.cook, pips, card=cook_table.recipe)
    keep(cook_table)
    if options:
        assert cook_table.options == options
        cook_table.answer(pick)
    assert cook_table.has(cook_table.cook, "bag") == made
    assert (cook_table.place(cook_table.mussels), cook_table.coins(cook_table.cook)) == (
        "discard",
        0,
    )
    if made:
        assert [each.amount for each in cook_table.newest(cook_table.cook)[1].impacts] == heals


@craft
@invent
@pytest.mark.parametrize(
    ("pick", "die", "made"),
    [("rare", 3, ("object", "rare", 2)), ("invention", 6, ("prototype", "inhabituel", 1))],
)
def test_a_genial_can_be_rare_or_an_invention_with_their_tokens(cook_table, pick, die, made):
    cook_table.act("craft", cook_table.cook, 6, card=cook_table.recipe)
    cook_table.answer(pick, dice=[die])
    assert (cook_table.has(cook_table.cook, "bag"), cook_table.coins(cook_table.cook)) == (
        [made],
        1 + die,
    )


@craft
def test_without_a_workshop_card_the_gm_says_whether_there_is_one(cook_table):
    cook_table.do("card.discard", card=cook_table.bench)
    cook_table.act("craft", cook_table.cook, card=cook_table.recipe)
    granted, robbed = cook_table.fork(), cook_table.fork()
    cook_table.answer("refuse")
    granted.answer("accept", dice=[4])
    assert (cook_table.place(cook_table.mussels), granted.place(cook_table.mussels)) == (
        "hand",
        "discard",
    )
    robbed.do("card.move", card=cook_table.mussels, place="stash")
    with refused("card-gone"):
        robbed.answer("accept")


@craft
def test_recipes_are_learnt_in_order_and_need_ingredients_of_their_quality(cook_table):
    cook = cook_table.cook
    for key in ("feast", "daring"):
        with refused("aqua-somnia.learn-in-order"):
            learn(cook_table, cook, key)
    with refused("aqua-somnia.not-learnt"):
        cook_table.act("craft", cook, card=cook_table.newest(cook)[0].id)
    pie = learn(cook_table, cook, "fog-pie")
    with refused("aqua-somnia.no-ingredients"):
        cook_table.act("craft", cook, card=pie)
    with refused("aqua-somnia.recipe-stays"):
        cook_table.do("card.move", card=pie, place="stash")


@craft
def test_without_a_recipe_it_is_mediocre_even_on_a_genial(cook_table):
    assert cook_table.chance("tinker", cook_table.cook) == Fraction(5, 6)
    cook_table.act("tinker", cook_table.cook, 6, what="Toast")
    assert cook_table.has(cook_table.cook, "bag") == [("object", "mediocre", 1)]


@invent
def test_a_prototype_and_a_brevet_become_an_object_and_its_recipe():
    table = CardTable()
    hero = table.artisan()
    assert table.chance("invent", hero) == Fraction(1, 6)
    table.act("invent", hero, what="Tide gun", product="weapon")
    missed = table.fork()
    missed.answer("rare", dice=[5])
    keep(missed)
    table.answer("rare", dice=[6, 4])
    table.keep()
    assert missed.has(hero, "bag") == []
    assert (table.has(hero, "bag"), table.coins(hero)) == ([("prototype", "rare", 1)], 1 + 4)

    prototype = table.newest(hero)[0].id
    with refused("aqua-somnia.not-a-card"):
        table.act("patent", hero, card=prototype)
    table.do("card.move", card=prototype, place="hand")
    with refused("aqua-somnia.no-brevet"):
        table.act("patent", hero, card=prototype)
    table.deal(hero, "brevet")
    table.act("patent", hero, card=prototype)
    assert table.has(hero, "equipped")[1:] == [("weapon", "rare", 1), ("recipe", "rare", 1)]
    assert table.has(hero, "hand") == []

    original = table.newest(hero)[0].id
    table.act("copy-recipe", hero, card=original)
    with refused("aqua-somnia.not-original"):
        table.act("copy-recipe", hero, card=table.newest(hero)[0].id)
    table.deal(hero, "kraken-ink")
    assert table.chance("craft", hero, card=original) == Fraction(1, 2)
    table.do("card.move", card=original, place="stash")


@pytest.fixture
def maker_table():
    table = CardTable()
    table.maker = table.artisan(passive="Cartes", archetype="expert")
    table.recipe = learn(table, table.maker, "contact")
    table.blank = table.deal(table.maker, "blank", 2)
    table.ink = table.deal(table.maker, "kraken-ink", 3)
    return table


@maker
def test_one_spell_card_a_night_on_tres_bien(maker_table):
    hero = maker_table.maker
    assert maker_table.chance("craft", hero, card=maker_table.recipe) == Fraction(1, 3)
    maker_table.act("craft", hero, 5, 3, card=maker_table.recipe)
    assert (maker_table.newest(hero)[1].traits["spell"], maker_table.coins(hero)) == ("contact", 3)
    with refused("aqua-somnia.one-card-a-night"):
        maker_table.act("craft", hero, card=maker_table.recipe)
    maker_table.do("time.new-night")
    maker_table.act("craft", hero, 4, card=maker_table.recipe)
    keep(maker_table)
    assert maker_table.has(hero, "hand") == [("ingredient", "rare", 1), ("spell", "rare", 1)]


@maker
def test_a_resurrection_allows_no_second_card_that_night(maker_table):
    table, hero = maker_table, maker_table.maker
    priest = table.hero_of("priest")
    table.act("craft", hero, 5, 3, card=table.recipe)
    table.wound(hero, table.pv(hero), 6)
    table.act("pray", priest, 5)
    table.answer("resurrection")
    assert table.pv(hero) == table.sheet(hero)["pv_max"]
    with refused("aqua-somnia.one-card-a-night"):
        table.act("craft", hero, card=table.recipe)


@maker
def test_each_condition_counts(maker_table):
    for code, spoil in {
        "no-card-passive": lambda t: t.edit(t.maker, passive="Cartographe"),
        "no-expert": lambda t: t.edit(t.maker, archetype=""),
        "no-learning": lambda t: t.do("card.discard", card=t.campaign.held_by(t.maker)[0][0].id),
        "no-blank-card": lambda t: t.do("card.discard", card=t.blank),
        "no-ingredients": lambda t: t.do("card.discard", card=t.ink),
    }.items():
        spoil(table := maker_table.fork())
        with refused(f"aqua-somnia.{code}"):
            table.act("craft", table.maker, card=table.recipe)


@maker
def test_a_new_card_takes_consent_and_a_genial_and_needs_no_patent(maker_table):
    hero = maker_table.maker
    assert maker_table.chance("invent-card", hero) == Fraction(1, 6)
    maker_table.act("invent-card", hero, what="Ebb", description="The water draws back.")
    assert maker_table.options == ["refuse", "3", "2", "1"]
    maker_table.answer("2", dice=[6, 5])
    maker_table.keep()
    assert maker_table.has(hero, "hand") == [
        ("spell", "", 1),
        ("ingredient", "rare", 1),
        ("spell", "rare", 1),
    ]
    recipe = maker_table.newest(hero)[1]
    assert (recipe.name, recipe.traits["ingredients"], maker_table.coins(hero)) == (
        "Recipe: Ebb",
        2,
        6,
    )


def test_every_offer_of_a_full_pocket_is_worded_and_can_be_posted(maker_table):
    hero = maker_table.maker
    maker_table.edit(hero, holder=40)
    maker_table.foe(pv=0)
    learn(maker_table, hero, "chowder")
    for key in ("information", "contact", "voyance", "otter-whistle", "mussels", "tonic-recipe"):
        maker_table.deal(hero, key)
    maker_table.give(hero, "Eel", "creature", die="red", monster=True)
    maker_table.lay_out("treasure")
    offers = maker_table.offers(character=hero)
    assert len({offer.proposal.command.type for offer in offers}) >= 17
    for offer in offers:
        table, proposal = maker_table.fork(), offer.proposal
        body = proposal.command.to_json()
        table.do(body.pop("type"), **body)
        words = [proposal.label, proposal.hint or "", *(each.label for each in proposal.inputs)]
        while table.questions:
            prompt = table.questions[0].prompt
            words += [prompt.title, *(option.label for option in prompt.options)]
            table.answer(table.options[-1])
        assert "aqua-somnia" not in FRENCH(tuple(words)) + table.told(tongue=FRENCH)


def test_a_fall_takes_neither_a_learnt_recipe_nor_the_nights_limit(maker_table):
    hero = maker_table.maker
    maker_table.act("craft", hero, 5, 1, card=maker_table.recipe)
    maker_table.keep()
    for card, design in maker_table.campaign.held_by(hero):
        if design.kind in ("spell", "ingredient"):
            maker_table.do("card.discard", card=card.id)
    maker_table.do("money.bank", character=hero, coins={"token": 1})
    maker_table.edit(hero, pv=0)
    maker_table.accept()
    maker_table.act("wake", hero)
    maker_table.accept()
    assert (maker_table.place(maker_table.recipe), maker_table.conditions(hero)) == (
        "equipped",
        {"card-made"},
    )


@maker
def test_one_form_follows_every_recipe_and_says_what_the_chosen_one_takes(maker_table):
    maker_table.edit(maker_table.maker, holder=9)
    chowder = learn(maker_table, maker_table.maker, "chowder")
    one = maker_table.campaign.characters[maker_table.maker]
    [form] = (p for p in making(maker_table.campaign, one) if p.command.type == "aqua-somnia.craft")
    assert [choice.value for choice in form.inputs[0].choices] == [maker_table.recipe, chowder]
    assert FRENCH(form.hint).startswith("Très Bien ou mieux. Consomme une carte vierge et 1 ")
    assert FRENCH(form.refit(form.command.but(card=chowder)).hint).startswith("Bien ou mieux.")


def test_a_green_craft_is_offered_no_reroll_since_no_face_of_it_would_do():
    table = CardTable()
    hero = table.artisan(major_die="green")
    recipe = learn(table, hero, "chowder")
    table.deal(hero, "mussels", 3)
    table.act("craft", hero, card=recipe)
    table.answer("accept", dice=[1])
    assert table.options[-1] == "spoilt"
