"""The order of a character's buttons, in which those of several chapters alternate."""

from collections.abc import Iterable, Iterator

from app.games.escarmouche.combat.offers.attacks import attack_form, weapon_buttons
from app.games.escarmouche.combat.offers.moves import hold_button, move_buttons
from app.games.escarmouche.combat.offers.techniques import technique_buttons
from app.games.escarmouche.combat.placement.enemies import targets_of
from app.games.escarmouche.combat.turn import Phase, Technique, Turn, is_at, technique_of
from app.games.escarmouche.equipment.offers import exchange_form, item_form
from app.games.escarmouche.hit_points.thresholds import is_down
from app.games.escarmouche.magic.offers import cast_form, spell_buttons
from app.games.escarmouche.skills.offers import skill_test_form
from app.rules.book.chapter import Chapter
from app.rules.proposal import Proposal
from app.world.campaign import Campaign
from app.world.character import Character


class ActionBar(Chapter):
    def proposals(self, campaign: Campaign, character: Character, /) -> Iterable[Proposal]:
        if is_down(character):
            return ()
        if Turn.of(campaign, character.id):
            return _in_a_fight(campaign, character)
        return _outside_a_fight(campaign, character)


def _outside_a_fight(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    yield from cast_form(campaign, one)
    yield from item_form(campaign, one)
    yield skill_test_form(campaign, one)
    yield from attack_form(campaign, one)
    yield from exchange_form(campaign, one)


def _in_a_fight(campaign: Campaign, fighter: Character) -> Iterator[Proposal]:
    if is_at(campaign, Phase.DECLARE):
        yield from technique_buttons(campaign, fighter)
    elif is_at(campaign, Phase.MOVE):
        yield from move_buttons(campaign, fighter)
    else:
        yield from _actions(campaign, fighter)
    if is_at(campaign, fighter.id):
        yield from cast_form(campaign, fighter)
        yield from item_form(campaign, fighter)
    yield skill_test_form(campaign, fighter)


def _actions(campaign: Campaign, fighter: Character) -> list[Proposal]:
    """The attacks that look possible, then passing the turn, then the other attacks."""
    may_attack = technique_of(campaign, fighter) is not Technique.COVER
    likely: list[Proposal] = []
    unlikely: list[Proposal] = []
    for target in targets_of(campaign, fighter):
        for buttons in (weapon_buttons, spell_buttons):
            for button, is_possible in buttons(campaign, fighter, target):
                (likely if may_attack and is_possible else unlikely).append(button)
    return [*likely, hold_button(campaign, fighter), *unlikely]
