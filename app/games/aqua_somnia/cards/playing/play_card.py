"""Playing any card."""

from dataclasses import replace

from app.games.aqua_somnia.avatars.no_transfers import check_gift
from app.games.aqua_somnia.card_traits import CardTraits, HeldCard
from app.games.aqua_somnia.cards.carrying import carried_card, use_up
from app.games.aqua_somnia.cards.playing import narration
from app.games.aqua_somnia.character.actions import spend_action
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import needs_care, regain_pv
from app.games.aqua_somnia.falling.sanctuaries.peace import require_peace
from app.games.aqua_somnia.sheet import MOST_SLOTS, tile_of
from app.games.aqua_somnia.terms import CardKind, Spell
from app.rules.cards.moving import require_approved
from app.rules.cards.using import is_administered, use
from app.rules.command import Deed, Doer
from app.rules.draft import Draft
from app.rules.effects import has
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
    return design.kind != CardKind.RECIPE and bool(does_something)


def play_card(draft: Draft, one: Character, held: HeldCard, target: str) -> None:
    # Ruling: in a fight it takes the action, and a spell card is spent on use.
    is_spell = held.design.kind == CardKind.SPELL
    spend_action(draft, one)
    use(draft, held.card, target, "aqua-somnia.spell-cards" if is_spell else "aqua-somnia.cards")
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


def _enlarge_holder(draft: Draft, target: Character, slots: int) -> None:
    holder = tile_of(target).holder + slots
    if holder > MOST_SLOTS:
        raise Conflict("aqua-somnia.largest-holder", limit=MOST_SLOTS)
    draft.write_sheet(target.id, holder=holder)
    draft.say(narration.holder_enlarged(target.named, holder))


class PlayCard(Deed):
    """Applies a card's effects to `target`, or to its holder.

    It is what `card.use` stands for. In a fight it takes the action.
    """

    type = "aqua-somnia.play-card"

    card: Id
    target: Id = ""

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
        if target.id != one.id and any(i.kind is ImpactKind.WOUND for i in held.design.impacts):
            require_peace(draft, target.id)
        immune = held.traits.harm and has(draft.campaign, target.id, Condition.FRENZY)
        draft.require(not immune, "aqua-somnia.immune", "aqua-somnia.berserker", name=target.named)
        play_card(draft, one, held, target.id)
        if held.design.kind == CardKind.SPELL and held.traits.spell is Spell.SOIN:
            soin(draft, target)
        if held.traits.slots:
            require_approved(draft, held.card)
            check_gift(draft, one, target)
            _enlarge_holder(draft, target, held.traits.slots)
