"""Spells, magic feats and meditation."""

from fractions import Fraction

import pytest
from icepool import d12

from app.games.ruines.content.spells import ready_spells
from app.web.table.bar import form_for
from tests.arena import Arena
from tests.referee import audit
from tests.referee.test_bot import RuinesBot
from tests.support import ENGLISH, FRENCH, refused

rule = pytest.mark.rule
SPELLS = {design["name"]: design for design in ready_spells(ENGLISH)}


class Circle(Arena):
    """Aude has Affect 9, a mastery of 4 and 3 power. The wolf has Determination 4."""

    def __init__(self, **sheet):
        super().__init__()
        scores = {"affect": 9, "concept": 9, "instinct": 9, "ether": 6}
        self.mage = self.hero(**{**scores, "power": 3, "power_max": 3, **sheet})
        self.wolf = self.foe(combat=5, determination=4)
        self.spells = {name: self.learn(self.mage, name) for name in SPELLS}

    def learn(self, character, name):
        self.do("card.create", character=character, design=SPELLS[name])
        return max(self.campaign.cards)

    def cast(self, spoken, target, *dice, **fields):
        name, *words = spoken.split()
        card = self.spells[name]
        self.act("cast", self.mage, *dice, card=card, words=words, target=target, **fields)

    def modifier(self, character):
        effects = self.campaign.effects_on(character)
        return sum(each.amount for effect in effects for each in effect.modifiers)

    def rounds_under_spell(self, character):
        """How many rounds begin with it still on."""
        rounds = 0
        while self.next_round() or self.modifier(character):
            rounds += 1
        return rounds

    def form(self, *filled, seat=None):
        return form_for(self.view(seat), self.campaign.characters[self.mage], "ruines.cast", filled)

    @property
    def power(self):
        return self.sheet(self.mage)["power"]


@pytest.fixture
def circle():
    return Circle()


@rule("ruines.distraction")
def test_page_35_distraction_is_free_and_weighs_on_one_roll(circle):
    circle.cast("Distraction", circle.wolf, 6, 6)
    assert circle.power == 3
    assert [circle.bonus(circle.wolf, "combat") for _ in range(2)] == [3, 5]


@rule("ruines.distraction")
def test_in_a_fight_a_distraction_waits_for_an_action(circle):
    circle.fight()
    circle.cast("Distraction", circle.wolf, 6, 6)
    assert "on the next action" in circle.told()
    assert circle.bonus(circle.wolf, "combat") == 5
    circle.next_turn()
    circle.act("check", circle.wolf, 7, skill="combat")
    assert (circle.totals, circle.modifier(circle.wolf)) == ([7 + 5 - 2], 0)


@rule("ruines.distraction")
def test_a_distraction_weighs_on_a_reaction_and_on_its_odds(circle):
    fighter = circle.hero("Basile", combat=5)
    circle.edit(circle.wolf, stance="fight")
    circle.fight()
    circle.cast("Distraction", circle.wolf, 6, 6)
    circle.bonus(circle.wolf, "perception")
    odds = circle.odds("ruines.assault", character=fighter, target=circle.wolf)
    assert odds.of("win") == (d12 + 5 > d12 + 5 - 2).probability(True)


@rule("ruines.distraction")
def test_an_action_without_a_die_uses_up_a_distraction(circle):
    rope = circle.give(circle.wolf, "Rope", "item")
    circle.fight()
    circle.cast("Distraction", circle.wolf, 6, 6)
    circle.next_turn()
    circle.act("use-item", circle.wolf, card=rope)
    assert circle.modifier(circle.wolf) == 0


@rule("ruines.spell")
def test_a_spells_bonus_serves_on_a_free_roll(circle):
    circle.fight()
    circle.cast("Boldness", circle.mage, 12)
    assert [circle.bonus(circle.mage, "combat") for _ in range(2)] == [2 + 2, 2]


@rule("ruines.distraction")
def test_page_35_major_and_prolonged_cost_one_for_minus_four_over_four_turns(circle):
    circle.fight()
    circle.cast("Distraction major prolonged", circle.wolf, 4, 6)
    assert (circle.margins, circle.power, circle.modifier(circle.wolf)) == ([3], 2, -4)
    assert circle.left(circle.mage) == (0, 1) and circle.left(circle.wolf) == (1, 1)
    assert 1 + circle.rounds_under_spell(circle.wolf) == 4


@rule("ruines.distraction")
def test_a_turn_whose_action_is_spent_does_not_count(circle):
    fighter = circle.hero("Basile")
    circle.fight()
    circle.assault(fighter, circle.wolf, 12, 1)
    circle.accept()
    circle.cast("Distraction prolonged", circle.wolf, 12, 1)
    assert circle.rounds_under_spell(circle.wolf) == 4


@rule("ruines.distraction")
def test_an_adversarys_spell_lasts_as_long_on_a_hero(circle):
    circle.edit(circle.wolf, power=1, mastery=2)
    card = circle.learn(circle.wolf, "Distraction")
    circle.fight()
    circle.next_turn()
    words = ["major", "prolonged"]
    circle.act("cast", circle.wolf, 12, 1, card=card, words=words, target=circle.mage)
    assert circle.questions == []  # Surpassing would only reach 0, where a spell takes.
    assert circle.modifier(circle.mage) == -3
    assert circle.rounds_under_spell(circle.mage) == 2


@rule("ruines.distraction")
def test_the_same_spell_replaces_itself(circle):
    circle.cast("Distraction prolonged", circle.wolf, 12, 1)
    circle.cast("Distraction major", circle.wolf, 12, 1)
    assert circle.modifier(circle.wolf) == -4


@rule("ruines.spell")
def test_a_margin_of_zero_takes_and_a_failure_still_costs(circle):
    circle.cast("Distraction major", circle.wolf, 1, 7)
    circle.accept()
    assert (circle.power, circle.modifier(circle.wolf)) == (2, 0)
    circle.cast("Distraction major", circle.wolf, 1, 6)
    assert (circle.margins, circle.stake, circle.modifier(circle.wolf)) == ([0], 1, -4)


@rule("ruines.spell")
def test_surpassing_makes_a_spell_take(circle):
    circle.cast("Distraction", circle.wolf, 1, 9)
    circle.answer("surpass")
    assert (circle.lost(circle.mage), circle.modifier(circle.wolf)) == (3, -2)


@rule("ruines.spell")
def test_a_spell_needs_its_power_its_own_words_and_few_enough_targets():
    circle = Circle(power=1)
    with refused("ruines.no-power"):
        circle.cast("Spark searing", circle.wolf)
    with refused("invalid.choice"):
        circle.cast("Distraction searing", circle.wolf)
    with refused("ruines.too-many-targets"):
        circle.cast("Boldness", circle.mage, others=[circle.wolf])
    with refused("ruines.no-target"):
        circle.cast("Spark", "")


@rule("ruines.spell")
def test_our_spells_wound_burn_heal_cure_and_share(circle):
    circle.edit(circle.mage, power_max=9, power=9, vaillance=10)
    circle.edit(circle.wolf, protection=3)
    circle.cast("Spark major searing", circle.wolf, 12, 1)
    assert (circle.lost(circle.wolf), circle.conditions(circle.wolf)) == (4, {"burning"})
    friend = circle.hero("Basile", vaillance=10)
    circle.afflict(friend, "poisoned")
    circle.cast("Sap cleansing shared", circle.mage, 1, others=[friend])
    assert (circle.lost(circle.mage), circle.lost(friend)) == (6, 6)
    assert (circle.conditions(friend), circle.power) == (set(), 5)


@rule("ruines.spell")
def test_protection_lasts_through_the_enemys_turn(circle):
    circle.fight()
    circle.cast("Bulwark", circle.mage, 1)
    circle.next_turn()
    circle.assault(circle.wolf, circle.mage, 3)
    assert circle.lost(circle.mage) == 4  # 8 against a bare 2, less 2
    circle.next_round()
    assert circle.modifier(circle.mage) == 0


@rule("ruines.spell")
def test_the_gm_writes_a_spell_from_words(circle):
    longer = {"name": "lasting", "halves": 3, "does": "longer", "amount": 2}
    spell = {"first": {"does": "condition", "condition": "blinded"}, "words": [longer]}
    circle.spells["Glare"] = circle.give(circle.mage, "Glare", "spell", spell=spell)
    circle.fight()
    circle.cast("Glare lasting", circle.wolf, 1)
    circle.next_round()
    assert (circle.conditions(circle.wolf), circle.power) == ({"blinded"}, 1)
    circle.next_round()
    assert circle.conditions(circle.wolf) == set()


@rule("ruines.mastery")
def test_mastery_is_the_range_and_the_faces_and_the_target_must_be_seen(circle):
    near, far = circle.foe("Lynx", at=4), circle.foe("Crow", at=5)
    with refused("ruines.out-of-range"):
        circle.cast("Distraction", far)
    with refused("ruines.too-many-faces"):
        circle.cast("Distraction", near, prediction=[1, 2, 3, 4, 5])
    with refused("ruines.unseen"):
        circle.cast("Distraction", circle.foe("Lurker", hidden=True))
    circle.cast("Distraction", near, 12, 1, prediction=[1, 2, 3, 4])
    assert circle.modifier(near) == -2
    circle.afflict(circle.mage, "blinded")
    with refused("ruines.unseen"):
        circle.cast("Distraction", near)


@rule("ruines.rage")
@rule("ruines.magic-feats")
def test_page_36_a_predicted_rage_is_twinned(circle):
    first, second = circle.hero("Basile"), circle.hero("Céleste")
    circle.fight()
    circle.cast("Rage", first, 8, prediction=[7, 8, 11, 12])
    assert (circle.totals, circle.left(circle.mage)) == ([17], (0, 0))
    assert "defaults" in circle.told()
    circle.answer("feat.twin")
    assert circle.options == ["target.1", "target.2", "nobody"]
    circle.answer("target.1")
    assert [circle.sheet(hero)["vaillance_temporary"] for hero in (first, second)] == [4, 4]
    assert circle.power == 2


@rule("ruines.magic-feats")
@pytest.mark.parametrize(("die", "penalty"), [(10, -2), (11, 0)])
def test_a_twinned_target_resists_by_exceeding_the_total(circle, die, penalty):
    lynx = circle.foe("Lynx")
    circle.cast("Distraction", circle.wolf, 5, 1, prediction=[5])
    circle.answer("feat.twin")
    circle.answer("target.1", dice=[die])
    assert (circle.modifier(circle.wolf), circle.modifier(lynx)) == (-2, penalty)


@rule("ruines.magic-feats")
@pytest.mark.parametrize(
    ("spoken", "feat", "penalty", "turns"),
    [
        ("Distraction", "echo", -2, 2),
        ("Distraction prolonged", "echo", -2, 5),
        ("Distraction major prolonged", "focus", -5, 5),
    ],
)
def test_two_destiny_buy_echo_or_focus(spoken, feat, penalty, turns):
    circle = Circle(destiny=2)
    circle.fight()
    circle.cast(spoken, circle.wolf, 12, 1)
    circle.answer("buy")
    circle.answer(f"feat.{feat}")
    assert (circle.modifier(circle.wolf), circle.sheet(circle.mage)["destiny"]) == (penalty, 0)
    assert 1 + circle.rounds_under_spell(circle.wolf) == turns


@rule("ruines.magic-feats")
def test_a_failed_spell_can_still_give_premonition_or_intangible(circle):
    circle.fight()
    circle.cast("Distraction", circle.wolf, 1, 12, prediction=[1])
    assert circle.options == ["feat.intangible", "feat.premonition"]
    other = circle.fork()
    other.answer("feat.premonition")
    other.accept()
    assert other.sheet(circle.mage)["destiny"] == 1
    circle.answer("feat.intangible")
    circle.accept()
    circle.next_turn()
    circle.assault(circle.wolf, circle.mage, 3)
    assert circle.lost(circle.mage) == 4
    circle.next_round()
    assert circle.conditions(circle.mage) == set()


@rule("ruines.meditate")
@pytest.mark.parametrize(("die", "power"), [(1, 2), (2, 3)])
def test_meditation_is_against_four_times_the_power_left_once_at_a_rest(die, power):
    circle = Circle(power=2, power_max=4, food=1)
    with refused("ruines.not-resting"):
        circle.act("meditate", circle.mage)
    circle.do("time.next-day")
    circle.act("meditate", circle.mage, die)
    circle.accept()
    assert circle.power == power
    with refused("ruines.meditated"):
        circle.act("meditate", circle.mage)


@rule("ruines.meditate")
def test_spending_power_after_the_rest_does_not_open_a_meditation():
    circle = Circle(food=1)
    circle.do("time.next-day")
    with refused("ruines.power-full"):
        circle.act("meditate", circle.mage)
    circle.cast("Rage", circle.mage, 12)
    with refused("ruines.not-resting"):
        circle.act("meditate", circle.mage)


def test_the_odds_of_a_spell_are_icepools(circle):
    def odds(name, target):
        card = circle.spells[name]
        return circle.odds("ruines.cast", character=circle.mage, card=card, target=target)

    circle.edit(circle.mage, fatigue=3)
    opposed = odds("Distraction", circle.wolf)
    assert opposed.of("win") == Fraction((d12 + 6 >= d12 + 4).probability(True))
    assert opposed.of("tie") == 0
    assert odds("Rage", circle.mage).of("win") == Fraction((d12 + 6 >= 10).probability(True))


def test_the_form_follows_the_spell_and_its_words(circle):
    player = circle.join("Inès", circle.mage)
    ticked = (("words[]", "major"), ("words[]", "prolonged"), ("target", circle.wolf))
    form = circle.form(*ticked, seat=player)
    assert ENGLISH(form.proposal.label) == "Distraction major prolonged"
    assert ENGLISH(form.proposal.hint) == (
        "Costs 1 of your 3 power. Affect against Determination: −4 for 4 turns."
    )
    assert [input.name for input in form.inputs] == ["card", "target", "words", "prediction"]
    circle.fight()
    other = circle.form(("card", circle.spells["Boldness"]), *ticked).proposal.command
    assert (other.words, other.target) == (("prolonged",), circle.mage)


def test_an_adversarys_form_asks_for_a_prediction_too(circle):
    circle.learn(circle.wolf, "Distraction")
    wolf, ticked = circle.campaign.characters[circle.wolf], (("prediction[]", "7"),)
    assert form_for(circle.view(), wolf, "ruines.cast", ticked).proposal.command.prediction == (7,)


def test_every_ready_spell_reads_in_both_languages(circle):
    assert len({design["name"] for design in ready_spells(FRENCH)}) == len(SPELLS) == 6
    for name, card in circle.spells.items():
        words = (("words[]", word["name"]) for word in SPELLS[name]["traits"]["spell"]["words"])
        audit.check_wording(circle.form(("card", card), *words).proposal)


def test_a_spell_gives_away_nothing_of_a_veiled_target(circle):
    player = circle.join("Inès", circle.mage)
    circle.do("character.veil", character=circle.wolf)
    assert circle.form(seat=player).offer.odds is None
    circle.cast("Spark", circle.wolf, 12, 1)
    assert "20 to 18" in circle.told() and "20 to 18" not in circle.told(seat=player)


def test_a_table_of_mages_plays_on_whatever_the_gm_does_meanwhile():
    bot = RuinesBot(seed=4)
    table = bot.table
    for one in table.campaign.cast:
        for field in ("power_max", "power") if one.is_hero else ("power",):
            table.do("character.edit", character=one.id, field=f"sheet.{field}", value=9)
        for design in SPELLS.values():
            table.do("card.create", character=one.id, design=design)
    for _ in range(200):
        bot.play()
        if bot.random.random() < 0.2:
            bot.meddle()
        bot.revive()
    assert "ruines.spell" in {line.rule for entry in table.journal for line in entry.lines}
