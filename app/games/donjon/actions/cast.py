"""The command that casts a spell: on one target, or on all whom its area catches."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from app.games.donjon.actions.spell import (
    Casting,
    Target,
    cast_spell,
    resistance,
    resists,
    spell_damage_bonuses,
    spend_spell,
)
from app.games.donjon.actions.spell_hints import spell_hint
from app.games.donjon.card_traits import CardKind, HeldCard, Traits
from app.games.donjon.characters.forbidden_cards import require_usable
from app.games.donjon.characters.our_tables import credit_to, our_tables
from app.games.donjon.characters.profile import Profile, look_up, profile
from app.games.donjon.dice import formula
from app.games.donjon.effects import ModifierTarget
from app.games.donjon.health.hit_points import require_alive, state_of
from app.games.donjon.sheet import Characteristic
from app.games.donjon.turns.action import take_action
from app.games.donjon.turns.distances import measured_map, reach, require_reach
from app.games.donjon.upgrades import CAST_UPGRADES
from app.rules.areas.aimed import Aimed, Caught
from app.rules.areas.laying import CAST, Delivery
from app.rules.cards.using import require_allowed
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.odds import Odds, odds_of
from app.rules.play import Verdict
from app.world import limits
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Amount, Id
from app.world.refusal import Invalid
from app.world.text import Words

RULE = "donjon.spell"
CERTAIN = Odds({Verdict("win"): Fraction(1)})


class Cast(Aimed, Action[Casting]):
    """Casts a spell, whose effects apply unless it is resisted. `card.use` on one stands for it."""

    type = "donjon.cast"
    gm_fields = ("modifier",)
    inputs = Casting
    upgrades = CAST_UPGRADES
    rule = staticmethod(cast_spell)

    card: Id
    target: Id = ""
    """By default, the caster. A spell with an area and no `aim` is aimed at this one's token."""
    targets: Annotated[tuple[Id, ...], Field(max_length=limits.CAST)] = ()
    """For a spell with an area, when there is no map to aim it on."""
    modifier: Amount = 0
    """A positive one makes the spell harder to resist."""

    def delivery(self, campaign: Campaign) -> Delivery | None:
        card, one = campaign.cards.get(self.card), campaign.characters.get(self.character)
        design = campaign.designs.get(card.design) if card else None
        if not (one and card and design and design.area and card.holder == one.id):
            return None
        spell = HeldCard(card, design)
        return Delivery(
            design.area,
            one.id,
            reach(spell.traits.range) if measured_map(campaign) else None,
            RULE,
            name=design.name,
            hint=spell_hint(profile(campaign, one), spell),
            icon=design.icon,
            verb=CAST,
            harms=spell.is_offensive,
        )

    def can_strike(self, campaign: Campaign, one: Character) -> bool:
        return not state_of(profile(campaign, one)).is_dead_or_defeated

    def victim_odds(self, draft: Draft, inputs: Casting, victim: Character) -> Odds | None:
        [target] = (each for each in inputs.targets if each.name.character == victim.id)
        return odds_of(resists, target) if target.resistance else CERTAIN

    @classmethod
    def odds(cls, inputs: Casting, /) -> Odds | None:
        """Several targets each have their own."""
        return odds_of(resists, inputs.targets[0]) if len(inputs.targets) == 1 else None

    def run(self, draft: Draft) -> Casting:
        draft.reveal(self.character)
        caster = look_up(draft, self.character)
        spell = caster.card(self.card)
        if spell.kind != CardKind.SPELL:
            raise Invalid("invalid.choice", field="card")
        traits = spell.traits
        take_action(draft, caster)
        require_usable(draft, caster, spell)
        if spell.design.area:
            require_allowed(draft, spell.card)
        victims = self._struck(draft, caster, spell)
        struck = [(look_up(draft, each.character.id), each.audience) for each in victims]
        spend_spell(draft, caster, spell)
        seen = [one for one, audience in struck if audience is None]
        return Casting(
            caster=caster.name,
            hostile=not caster.is_hero,
            targets=tuple(
                Target(one.name, resistance(one, traits.resist, self.modifier), audience)
                for one, audience in struck
            ),
            spell=spell.design.name,
            damage=formula(traits.damage),
            damage_bonuses=spell_damage_bonuses(caster),
            healing=formula(traits.healing),
            healing_bonuses=caster.modifiers(ModifierTarget.HEALING),
            impacts=spell.design.impacts,
            halved=traits.halved,
            has_area=spell.design.area is not None,
            credit=credit_to(*_our_tables(caster, seen, traits)),
        )

    def _struck(self, draft: Draft, caster: Profile, spell: HeldCard) -> list[Caught]:
        if self.aim is not None:
            return self.victims(draft)
        if self.is_aimable(draft.campaign):
            token = draft.campaign.placed.get(self.target)
            if token is None or self.target == self.character:
                raise Invalid("area.needs-aim", field="aim")
            return self.but(aim=token.point).victims(draft)
        if self.targets and not spell.design.area:
            raise Invalid("area.none", field="targets")
        ids = dict.fromkeys(self.targets or [self.target or self.character])
        chosen = [look_up(draft, id) for id in ids]
        for target in chosen:
            require_alive(draft, target)
            require_reach(draft, caster, target, spell.traits.range, RULE)
        return [Caught(target.character) for target in chosen]


def _our_tables(caster: Profile, targets: list[Profile], spell: Traits) -> Iterator[Words]:
    if spell.damage:
        yield from our_tables(caster, Characteristic.INTELLIGENCE, ModifierTarget.SPELL_DAMAGE)
    if spell.healing:
        yield from our_tables(caster, ModifierTarget.HEALING)
    for target in targets if spell.resist else ():
        yield from our_tables(target, Characteristic.SAGESSE, ModifierTarget.RESISTANCE)
