"""Spells, magic feats and meditation."""

from fractions import Fraction

import pytest
from icepool import d12

from app.games.ruines.content.spells import ready_spells
from app.web.table.bar import form_for
from tests.games.ruines.support import RuinesTable
from tests.helpers.memory import invariants
from tests.helpers.memory.bot import RuinesBot
from tests.helpers.memory.table import ENGLISH, FRENCH, refused

rule = pytest.mark.rule
SPELLS = {design["name"]: design for design in ready_spells(ENGLISH)}


class CastersTable(RuinesTable):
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
def casters():
    return CastersTable()


@rule("ruines.distraction")
def test_page_35_distraction_is_free_and_weighs_on_one_roll(casters):
    casters.cast("Distraction", casters.wolf, 6, 6)
    assert casters.power == 3
    assert [casters.bonus(casters.wolf, "combat") for _ in range(2)] == [3, 5]


@rule("ruines.distraction")
def test_in_a_fight_a_distraction_waits_for_an_action(casters):
    casters.fight()
    casters.cast("Distraction", casters.wolf, 6, 6)
    assert "on the next action" in casters.told()
    assert casters.bonus(casters.wolf, "combat") == 5
    casters.next_turn()
    casters.act("check", casters.wolf, 7, skill="combat")
    assert (casters.totals, casters.modifier(casters.wolf)) == ([7 + 5 - 2], 0)


@rule("ruines.distraction")
def test_a_distraction_weighs_on_a_reaction_and_on_its_odds(casters):
    fighter = casters.hero("Basile", combat=5)
    casters.edit(casters.wolf, stance="fight")
    casters.fight()
    casters.cast("Distraction", casters.wolf, 6, 6)
    casters.bonus(casters.wolf, "perception")
    odds = casters.odds("ruines.assault", character=fighter, target=casters.wolf)
    assert odds.of("win") == (d12 + 5 > d12 + 5 - 2).probability(True)


@rule("ruines.distraction")
def test_an_action_without_a_die_uses_up_a_distraction(casters):
    rope = casters.give(casters.wolf, "Rope", "item")
    casters.fight()
    casters.cast("Distraction", casters.wolf, 6, 6)
    casters.next_turn()
    casters.act("use-item", casters.wolf, card=rope)
    assert casters.modifier(casters.wolf) == 0


@rule("ruines.spell")
def test_a_spells_bonus_serves_on_a_free_roll(casters):
    casters.fight()
    casters.cast("Boldness", casters.mage, 12)
    assert [casters.bonus(casters.mage, "combat") for _ in range(2)] == [2 + 2, 2]


@rule("ruines.distraction")
def test_page_35_major_and_prolonged_cost_one_for_minus_four_over_four_turns(casters):
    casters.fight()
    casters.cast("Distraction major prolonged", casters.wolf, 4, 6)
    assert (casters.margins, casters.power, casters.modifier(casters.wolf)) == ([3], 2, -4)
    assert casters.left(casters.mage) == (0, 1) and casters.left(casters.wolf) == (1, 1)
    assert 1 + casters.rounds_under_spell(casters.wolf) == 4


@rule("ruines.distraction")
def test_a_turn_whose_action_is_spent_does_not_count(casters):
    fighter = casters.hero("Basile")
    casters.fight()
    casters.assault(fighter, casters.wolf, 12, 1)
    casters.accept()
    casters.cast("Distraction prolonged", casters.wolf, 12, 1)
    assert casters.rounds_under_spell(casters.wolf) == 4


@rule("ruines.distraction")
def test_an_adversarys_spell_lasts_as_long_on_a_hero(casters):
    casters.edit(casters.wolf, power=1, mastery=2)
    card = casters.learn(casters.wolf, "Distraction")
    casters.fight()
    casters.next_turn()
    words = ["major", "prolonged"]
    casters.act("cast", casters.wolf, 12, 1, card=card, words=words, target=casters.mage)
    assert casters.questions == []  # Surpassing would only reach 0, where a spell takes.
    assert casters.modifier(casters.mage) == -3
    assert casters.rounds_under_spell(casters.mage) == 2


@rule("ruines.distraction")
def test_the_same_spell_replaces_itself(casters):
    casters.cast("Distraction prolonged", casters.wolf, 12, 1)
    casters.cast("Distraction major", casters.wolf, 12, 1)
    assert casters.modifier(casters.wolf) == -4


@rule("ruines.spell")
def test_a_margin_of_zero_takes_and_a_failure_still_costs(casters):
    casters.cast("Distraction major", casters.wolf, 1, 7)
    casters.accept()
    assert (casters.power, casters.modifier(casters.wolf)) == (2, 0)
    casters.cast("Distraction major", casters.wolf, 1, 6)
    assert (casters.margins, casters.stake, casters.modifier(casters.wolf)) == ([0], 1, -4)


@rule("ruines.spell")
def test_surpassing_makes_a_spell_take(casters):
    casters.cast("Distraction", casters.wolf, 1, 9)
    casters.answer("surpass")
    assert (casters.lost(casters.mage), casters.modifier(casters.wolf)) == (3, -2)


@rule("ruines.spell")
def test_a_spell_needs_its_power_its_own_words_and_few_enough_targets():
    casters = CastersTable(power=1)
    with refused("ruines.no-power"):
        casters.cast("Spark searing", casters.wolf)
    with refused("invalid.choice"):
        casters.cast("Distraction searing", casters.wolf)
    with refused("ruines.too-many-targets"):
        casters.cast("Boldness", casters.mage, others=[casters.wolf])
    with refused("ruines.no-target"):
        casters.cast("Spark", "")


@rule("ruines.spell")
def test_our_spells_wound_burn_heal_cure_and_share(casters):
    casters.edit(casters.mage, power_max=9, power=9, vaillance=10)
    casters.edit(casters.wolf, protection=3)
    casters.cast("Spark major searing", casters.wolf, 12, 1)
    assert (casters.lost(casters.wolf), casters.conditions(casters.wolf)) == (4, {"burning"})
    friend = casters.hero("Basile", vaillance=10)
    casters.afflict(friend, "poisoned")
    casters.cast("Sap cleansing shared", casters.mage, 1, others=[friend])
    assert (casters.lost(casters.mage), casters.lost(friend)) == (6, 6)
    assert (casters.conditions(friend), casters.power) == (set(), 5)


@rule("ruines.spell")
def test_protection_lasts_through_the_enemys_turn(casters):
    casters.fight()
    casters.cast("Bulwark", casters.mage, 1)
    casters.next_turn()
    casters.assault(casters.wolf, casters.mage, 3)
    assert casters.lost(casters.mage) == 4  # 8 against a bare 2, less 2
    casters.next_round()
    assert casters.modifier(casters.mage) == 0


@rule("ruines.spell")
def test_the_gm_writes_a_spell_from_words(casters):
    longer = {"name": "lasting", "halves": 3, "does": "longer", "amount": 2}
    spell = {"first": {"does": "condition", "condition": "blinded"}, "words": [longer]}
    casters.spells["Glare"] = casters.give(casters.mage, "Glare", "spell", spell=spell)
    casters.fight()
    casters.cast("Glare lasting", casters.wolf, 1)
    casters.next_round()
    assert (casters.conditions(casters.wolf), casters.power) == ({"blinded"}, 1)
    casters.next_round()
    assert casters.conditions(casters.wolf) == set()


@rule("ruines.mastery")
def test_mastery_is_the_range_and_the_faces_and_the_target_must_be_seen(casters):
    near, far = casters.foe("Lynx", at=4), casters.foe("Crow", at=5)
    with refused("ruines.out-of-range"):
        casters.cast("Distraction", far)
    with refused("ruines.too-many-faces"):
        casters.cast("Distraction", near, prediction=[1, 2, 3, 4, 5])
    with refused("ruines.unseen"):
        casters.cast("Distraction", casters.foe("Lurker", hidden=True))
    casters.cast("Distraction", near, 12, 1, prediction=[1, 2, 3, 4])
    assert casters.modifier(near) == -2
    casters.afflict(casters.mage, "blinded")
    with refused("ruines.unseen"):
        casters.cast("Distraction", near)


@rule("ruines.rage")
@rule("ruines.magic-feats")
def test_page_36_a_predicted_rage_is_twinned(casters):
    first, second = casters.hero("Basile"), casters.hero("Céleste")
    casters.fight()
    casters.cast("Rage", first, 8, prediction=[7, 8, 11, 12])
    assert (casters.totals, casters.left(casters.mage)) == ([17], (0, 0))
    assert "defaults" in casters.told()
    casters.answer("feat.twin")
    assert casters.options == ["target.1", "target.2", "nobody"]
    casters.answer("target.1")
    assert [casters.sheet(hero)["vaillance_temporary"] for hero in (first, second)] == [4, 4]
    assert casters.power == 2


@rule("ruines.magic-feats")
@pytest.mark.parametrize(("die", "penalty"), [(10, -2), (11, 0)])
def test_a_twinned_target_resists_by_exceeding_the_total(casters, die, penalty):
    lynx = casters.foe("Lynx")
    casters.cast("Distraction", casters.wolf, 5, 1, prediction=[5])
    casters.answer("feat.twin")
    casters.answer("target.1", dice=[die])
    assert (casters.modifier(casters.wolf), casters.modifier(lynx)) == (-2, penalty)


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
    casters = CastersTable(destiny=2)
    casters.fight()
    casters.cast(spoken, casters.wolf, 12, 1)
    casters.answer("buy")
    casters.answer(f"feat.{feat}")
    assert (casters.modifier(casters.wolf), casters.sheet(casters.mage)["destiny"]) == (penalty, 0)
    assert 1 + casters.rounds_under_spell(casters.wolf) == turns


@rule("ruines.magic-feats")
def test_a_failed_spell_can_still_give_premonition_or_intangible(casters):
    casters.fight()
    casters.cast("Distraction", casters.wolf, 1, 12, prediction=[1])
    assert casters.options == ["feat.intangible", "feat.premonition"]
    other = casters.fork()
    other.answer("feat.premonition")
    other.accept()
    assert other.sheet(casters.mage)["destiny"] == 1
    casters.answer("feat.intangible")
    casters.accept()
    casters.next_turn()
    casters.assault(casters.wolf, casters.mage, 3)
    assert casters.lost(casters.mage) == 4
    casters.next_round()
    assert casters.conditions(casters.mage) == set()


@rule("ruines.meditate")
@pytest.mark.parametrize(("die", "power"), [(1, 2), (2, 3)])
def test_meditation_is_against_four_times_the_power_left_once_at_a_rest(die, power):
    casters = CastersTable(power=2, power_max=4, food=1)
    with refused("ruines.not-resting"):
        casters.act("meditate", casters.mage)
    casters.do("time.next-day")
    casters.act("meditate", casters.mage, die)
    casters.accept()
    assert casters.power == power
    with refused("ruines.meditated"):
        casters.act("meditate", casters.mage)


@rule("ruines.meditate")
def test_spending_power_after_the_rest_does_not_open_a_meditation():
    casters = CastersTable(food=1)
    casters.do("time.next-day")
    with refused("ruines.power-full"):
        casters.act("meditate", casters.mage)
    casters.cast("Rage", casters.mage, 12)
    with refused("ruines.not-resting"):
        casters.act("meditate", casters.mage)


def test_the_odds_of_a_spell_are_icepools(casters):
    def odds(name, target):
        card = casters.spells[name]
        return casters.odds("ruines.cast", character=casters.mage, card=card, target=target)

    casters.edit(casters.mage, fatigue=3)
    opposed = odds("Distraction", casters.wolf)
    assert opposed.of("win") == Fraction((d12 + 6 >= d12 + 4).probability(True))
    assert opposed.of("tie") == 0
    assert odds("Rage", casters.mage).of("win") == Fraction((d12 + 6 >= 10).probability(True))


def test_the_form_follows_the_spell_and_its_words(casters):
    player = casters.join("Inès", casters.mage)
    ticked = (("words[]", "major"), ("words[]", "prolonged"), ("target", casters.wolf))
    form = casters.form(*ticked, seat=player)
    assert ENGLISH(form.proposal.label) == "Distraction major prolonged"
    assert ENGLISH(form.proposal.hint) == (
        "Costs 1 of your 3 power. Affect against Determination: −4 for 4 turns."
    )
    assert [input.name for input in form.inputs] == ["card", "target", "words", "prediction"]
    casters.fight()
    other = casters.form(("card", casters.spells["Boldness"]), *ticked).proposal.command
    assert (other.words, other.target) == (("prolonged",), casters.mage)


def test_an_adversarys_form_asks_for_a_prediction_too(casters):
    casters.learn(casters.wolf, "Distraction")
    wolf, ticked = casters.campaign.characters[casters.wolf], (("prediction[]", "7"),)
    assert form_for(casters.view(), wolf, "ruines.cast", ticked).proposal.command.prediction == (7,)


def test_every_ready_spell_reads_in_both_languages(casters):
    assert len({design["name"] for design in ready_spells(FRENCH)}) == len(SPELLS) == 6
    for name, card in casters.spells.items():
        words = (("words[]", word["name"]) for word in SPELLS[name]["traits"]["spell"]["words"])
        invariants.check_wording(casters.form(("card", card), *words).proposal)


def test_a_spell_gives_away_nothing_of_a_veiled_target(casters):
    player = casters.join("Inès", casters.mage)
    casters.do("character.veil", character=casters.wolf)
    assert casters.form(seat=player).offer.odds is None
    casters.cast("Spark", casters.wolf, 12, 1)
    assert "20 to 18" in casters.told() and "20 to 18" not in casters.told(seat=player)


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
