"""An attack against a defence: the defender loses the difference."""

from dataclasses import dataclass

from app.games.escarmouche.effects import after_rolling, bonuses
from app.games.escarmouche.gear import HANDS, Gear, Weapon, armour_of, carried, weapons_of
from app.games.escarmouche.ground import in_metres, is_walled_off, metres_between
from app.games.escarmouche.health import wound
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.rounds import (
    Part,
    Technique,
    end_turn,
    mark,
    part_of,
    require_turn,
    technique_of,
)
from app.games.escarmouche.sheet import sheet_of
from app.games.escarmouche.techniques import backers
from app.games.escarmouche.throws import Throw
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Handful, Play, Verdict
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Amount, Id
from app.world.line import Line, Style
from app.world.refusal import Invalid
from app.world.text import Term, Text

RULE, RANGE = "escarmouche.attack", "escarmouche.range"


@dataclass(frozen=True, slots=True)
class Bout:
    sides: int
    attack: Throw
    defence: Throw
    rule: str = RULE
    notes: tuple[Line, ...] = ()
    """Why either side has more or less than its one die."""


def attack(play: Play, bout: Bout) -> None:
    attacker, defender = bout.attack.name, bout.defence.name
    blow, guard = play.clash(
        bout.sides,
        Handful("attack", bout.attack.dice, attacker.character),
        Handful("defence", bout.defence.dice, defender.character),
    )
    margin = bout.attack.score(blow) - bout.defence.score(guard)
    play.conclude(Verdict("win" if margin > 0 else "lose", margin, max(0, margin)))

    title = Text("escarmouche.attacks", name=attacker, target=defender)
    verdict = Text("escarmouche.hit" if margin > 0 else "escarmouche.miss", name=defender, n=margin)
    play.say(
        Line(title, Style.TITLE, rule=bout.rule, icon="cross"),
        *bout.notes,
        bout.attack.line(bout.sides, blow),
        bout.defence.line(bout.sides, guard),
        Line(verdict, Style.VERDICT, rule=RULE, margin=margin),
    )
    play.at_end(_land, attacker.character, defender.character, margin)


class Attack(Action[Bout]):
    """By default, with the strongest weapon that reaches."""

    type = RULE
    gm_fields = ("modifier", "target_modifier")
    inputs = Bout
    rule = staticmethod(attack)

    target: Id
    weapon: Id = ""
    modifier: Amount = 0
    target_modifier: Amount = 0

    def run(self, draft: Draft) -> Bout:
        one, target = draft.character(self.character), draft.character(self.target)
        if one is target:
            raise Invalid("invalid.choice", field="target")
        weapon = self._weapon(draft.campaign, one, target)
        require_turn(draft, one)
        require_exposed(draft, one)
        require_range(draft, one, target, weapon.farthest, weapon.nearest)
        draft.reveal(one.id)
        campaign, one = draft.campaign, draft.character(one.id)
        return Bout(
            numbers_of(campaign).die,
            attack_of(campaign, one, weapon, self.modifier),
            defence_of(campaign, target, self.target_modifier),
            weapon.rule,
            _notes(campaign, one, weapon, target),
        )

    def _weapon(self, campaign: Campaign, one: Character, target: Character) -> Weapon:
        weapons = ranked_weapons(campaign, one, target)
        by_id = {"": weapons[0]} | {weapon.id: weapon for weapon in weapons}
        unskilled = (card.id for card, _ in carried(campaign, one, Gear.WEAPON))
        by_id = {id: by_id[HANDS] for id in unskilled if HANDS in by_id} | by_id
        if self.weapon not in by_id:
            raise Invalid("invalid.choice", field="weapon")
        return by_id[self.weapon]


def ranked_weapons(campaign: Campaign, one: Character, target: Character) -> list[Weapon]:
    """Those that reach come first, and among them, in a ruade, those that serve it."""
    metres, weapons = metres_between(campaign, one.id, target.id), weapons_of(campaign, one)
    return sorted(weapons, key=lambda w: (not w.reaches(metres), not _charging(campaign, one, w)))


def attack_of(campaign: Campaign, one: Character, weapon: Weapon, modifier: int = 0) -> Throw:
    dice = sheet_of(one).dice + _charging(campaign, one, weapon)
    terms = (*weapon.terms, *bonuses(campaign, one, "attack", modifier))
    return Throw(one.named, not one.is_hero, dice, terms)


def defence_of(campaign: Campaign, one: Character, modifier: int = 0) -> Throw:
    sheet, part = sheet_of(one), part_of(campaign, one.id) or Part()
    dice = 0 if part.technique is Technique.CHARGE else sheet.dice + part.cover
    terms = (*armour_of(campaign, one), *bonuses(campaign, one, "defence", modifier))
    if backers(campaign, one):
        terms += (Term(Text("escarmouche.do.back-to-back"), numbers_of(campaign).back_to_back),)
    return Throw(one.named, not one.is_hero, dice, terms)


def require_exposed(draft: Draft, one: Character) -> None:
    covered = technique_of(draft.campaign, one.id) is Technique.COVER
    draft.require(not covered, "escarmouche.in-cover", Technique.COVER.rule, name=one.named)


def require_range(
    draft: Draft, one: Character, target: Character, farthest: int, nearest: int = 0
) -> None:
    metres = metres_between(draft.campaign, one.id, target.id)
    if metres is None or one is target:
        return
    gap, walled = in_metres(metres), is_walled_off(draft.campaign, one.id, target.id)
    draft.require(metres <= farthest, "escarmouche.too-far", RANGE, gap=gap, n=farthest)
    draft.require(metres >= nearest, "escarmouche.too-near", RANGE, gap=gap, n=nearest)
    draft.require(not walled, "wall-in-the-way", RANGE)


def _charging(campaign: Campaign, one: Character, weapon: Weapon) -> bool:
    return weapon.charges and technique_of(campaign, one.id) is Technique.CHARGE


def _notes(
    campaign: Campaign, one: Character, weapon: Weapon, target: Character
) -> tuple[Line, ...]:
    stance = technique_of(campaign, target.id)
    reasons = (
        (_charging(campaign, one, weapon), "charging", one, Technique.CHARGE),
        (stance is Technique.CHARGE, "exposed", target, Technique.CHARGE),
        (stance is Technique.COVER, "covered", target, Technique.COVER),
        (backers(campaign, target), "backed", target, Technique.BACK_TO_BACK),
    )
    return tuple(
        Line(Text(f"escarmouche.note.{key}", name=who.named), rule=technique.rule, icon="star")
        for holds, key, who, technique in reasons
        if holds
    )


def _land(draft: Draft, attacker: str, defender: str, margin: int) -> None:
    mark(draft, attacker, fought=True)
    mark(draft, defender, attacked=True)
    after_rolling(draft, attacker)
    after_rolling(draft, defender)
    if margin > 0:
        wound(draft, defender, margin)
    end_turn(draft, attacker)
