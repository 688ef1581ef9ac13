"""Playing any card."""

from dataclasses import replace

from app.games.aqua_somnia.avatars.no_transfers import check_gift
from app.games.aqua_somnia.card_traits import CardTraits, HeldCard
from app.games.aqua_somnia.cards.carrying import carried_card, use_up
from app.games.aqua_somnia.cards.playing import narration
from app.games.aqua_somnia.character.actions import spend_action
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import needs_care, regain_pv
from app.games.aqua_somnia.falling.sanctuaries.known import sanctuaries_of
from app.games.aqua_somnia.falling.sanctuaries.peace import require_peace
from app.games.aqua_somnia.sheet import MOST_SLOTS, tile_of
from app.games.aqua_somnia.terms import CardKind, Spell
from app.rules.areas.laying import Delivery
from app.rules.cards.aiming import AimedCard
from app.rules.cards.moving import require_approved
from app.rules.cards.using import is_administered, use, use_on_all
from app.rules.command import Deed, Doer
from app.rules.draft import Draft
from app.rules.effects import has
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.character import Character
from app.world.effect import ImpactKind
from app.world.entity import Id, parsed
from app.world.line import GM, Line
from app.world.refusal import Conflict, Invalid


def is_usable(design: Design) -> bool:
    """A recipe bears its product's effects, and has none itself. Most spells have a form."""
    traits = parsed(CardTraits, design.traits)
    if design.kind == CardKind.SPELL:
        return traits.spell in (Spell.NONE, Spell.SOIN)
    does_something = design.impacts or design.dice or design.consumed or traits.slots
    return design.kind != CardKind.RECIPE and bool(does_something or design.light.reach)


def play_card(draft: Draft, one: Character, held: HeldCard, target: str | list[str]) -> None:
    """On one target, or on all those whom its area catches."""
    # Ruling: in a fight it takes the action, and a spell card is spent on use.
    is_spell = held.design.kind == CardKind.SPELL
    spend_action(draft, one)
    rule = "aqua-somnia.spell-cards" if is_spell else "aqua-somnia.cards"
    if isinstance(target, str):
        use(draft, held.card, target, rule)
    else:
        use_on_all(draft, held.card, target, rule)
    if (is_spell or held.traits.slots) and not held.design.consumed:
        use_up(draft, one.id, [held.card.id])


def soin(draft: Draft, target: Character) -> None:
    """Page 8, "Pack de démarrage". The Soin card gives all the PV back."""
    # A refusal would tell that someone veiled is unhurt.
    worthwhile = target.veiled or needs_care(draft.campaign, target)
    draft.require(
        worthwhile, "aqua-somnia.nothing-to-heal", "aqua-somnia.spell-cards", name=target.named
    )
    regain_pv(draft, target.id, tile_of(target).pv_max)


def cast_spell(draft: Draft, one: Character, card: str, spell: Spell) -> None:
    held = carried_card(draft, one.id, card, CardKind.SPELL)
    if held.traits.spell is not spell:
        raise Invalid("invalid.choice", field="card")
    play_card(draft, one, held, one.id)


def whisper(draft: Draft, line: Line, *characters: str) -> None:
    """To those who play the characters, and to the GM."""
    seats = sorted({draft.campaign.controller(each).id for each in characters})
    draft.say(replace(line, audience=(GM, *seats)))
    draft.revealing = True


def _wounds(design: Design) -> bool:
    return any(impact.kind is ImpactKind.WOUND for impact in design.impacts)


def _is_immune(campaign: Campaign, one: Character, design: Design) -> bool:
    harm = parsed(CardTraits, design.traits).harm
    return bool(harm) and has(campaign, one.id, Condition.FRENZY)


def _enlarge_holder(draft: Draft, target: Character, slots: int) -> None:
    holder = tile_of(target).holder + slots
    if holder > MOST_SLOTS:
        raise Conflict("aqua-somnia.largest-holder", limit=MOST_SLOTS)
    draft.write_sheet(target.id, holder=holder)
    draft.say(narration.holder_enlarged(target.named, holder))


class PlayCard(AimedCard, Deed):
    """Applies a card's effects to `target`, or to its holder.

    It is what `card.use` stands for. In a fight it takes the action.
    """

    type = "aqua-somnia.play-card"

    target: Id = ""

    def delivery(self, campaign: Campaign) -> Delivery | None:
        """The Soin card and a larger holder are for one character."""
        if (delivery := super().delivery(campaign)) is None:
            return None
        traits = parsed(CardTraits, self.design_in(campaign).traits)
        return None if traits.slots or traits.spell is not Spell.NONE else delivery

    def can_strike(self, campaign: Campaign, one: Character) -> bool:
        """An area passes over those on whom the card could not be played."""
        design = self.design_in(campaign)
        is_sheltered = _wounds(design) and sanctuaries_of(campaign).protects(one.id)
        return not (is_sheltered or _is_immune(campaign, one, design))

    def doers(self, draft: Draft) -> list[Doer]:
        """A spell carries any distance, and can be played at any moment."""
        design = carried_card(draft, self.character, self.card).design
        doer = Doer(
            self.character, target=self.target, by_hand=is_administered(design), binds_gm=True
        )
        return [] if design.kind == CardKind.SPELL else [doer]

    def run(self, draft: Draft) -> None:
        one, target = map(draft.character, (self.character, self.target or self.character))
        held = carried_card(draft, one.id, self.card)
        if not is_usable(held.design):
            raise Conflict("aqua-somnia.not-playable", card=held.design.name)
        if (self.is_on_area or target.id != one.id) and _wounds(held.design):
            require_peace(draft, target.id)
        if self.is_on_area:
            play_card(draft, one, held, self.caught(draft))
            return
        immune = _is_immune(draft.campaign, target, held.design)
        draft.require(not immune, "aqua-somnia.immune", "aqua-somnia.berserker", name=target.named)
        play_card(draft, one, held, target.id)
        if held.design.kind == CardKind.SPELL and held.traits.spell is Spell.SOIN:
            soin(draft, target)
        if held.traits.slots:
            require_approved(draft, held.card)
            check_gift(draft, one, target)
            _enlarge_holder(draft, target, held.traits.slots)
