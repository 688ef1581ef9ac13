"""Playing a card: a dish, a potion, or a spell. In a fight, it takes the action."""

from app.games.aqua_somnia.abilities import has
from app.games.aqua_somnia.belongings.holding import carried, in_hand, use_up, worded
from app.games.aqua_somnia.belongings.passing import check_gift
from app.games.aqua_somnia.falling.sanctuaries import require_peace
from app.games.aqua_somnia.health import mend, needs_care
from app.games.aqua_somnia.tile import MOST_SLOTS, tile_of, write
from app.games.aqua_somnia.traits import Held, Traits
from app.games.aqua_somnia.turn import spend_action
from app.games.aqua_somnia.words import Condition, Kind, Spell
from app.rules.cards.moving import named, require_approved
from app.rules.cards.using import is_administered, use
from app.rules.command import Command, Deed
from app.rules.deeds.doing import Doing
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design
from app.world.character import Character
from app.world.effect import ImpactKind
from app.world.entity import Id, parsed
from app.world.line import GM, Line
from app.world.refusal import Conflict, Invalid
from app.world.text import Text

RULE = "aqua-somnia.spell-cards"


def is_usable(design: Design) -> bool:
    """A recipe bears its product's effects, and has none itself. Most spells have a form."""
    traits = parsed(Traits, design.traits)
    if design.kind == Kind.SPELL:
        return traits.spell in (Spell.NONE, Spell.SOIN)
    does_something = design.impacts or design.dice or design.consumed or traits.slots
    return design.kind != Kind.RECIPE and bool(does_something)


def using(campaign: Campaign, card: Card, target: str) -> Command:
    return PlayCard(character=card.holder, card=card.id, target=target)


def cast(draft: Draft, one: Character, card: str, spell: Spell) -> None:
    held = in_hand(draft, one.id, card, Kind.SPELL)
    if held.traits.spell is not spell:
        raise Invalid("invalid.choice", field="card")
    _play(draft, one, held, one.id)


def whisper(draft: Draft, text: Text, *characters: str, icon: str) -> None:
    """To those who play the characters, and to the GM."""
    seats = sorted({draft.campaign.controller(each).id for each in characters})
    draft.say(Line(text, rule=RULE, icon=icon, audience=(GM, *seats)))
    draft.revealing = True


class PlayCard(Deed):
    type = "aqua-somnia.play-card"

    card: Id
    target: Id = ""

    def doings(self, draft: Draft) -> list[Doing]:
        """A spell carries any distance, and can be played at any moment."""
        design = in_hand(draft, self.character, self.card).design
        doing = Doing(
            self.character, target=self.target, by_hand=is_administered(design), binds_gm=True
        )
        return [] if design.kind == Kind.SPELL else [doing]

    def run(self, draft: Draft) -> None:
        one, target = map(draft.character, (self.character, self.target or self.character))
        held = in_hand(draft, one.id, self.card)
        if not is_usable(held.design):
            raise Conflict("aqua-somnia.not-playable", card=held.design.name)
        if target.id != one.id and any(i.kind is ImpactKind.WOUND for i in held.design.impacts):
            require_peace(draft, target.id)
        immune = held.traits.harm and has(draft.campaign, target.id, Condition.FRENZY)
        draft.require(not immune, "aqua-somnia.immune", "aqua-somnia.berserker", name=target.named)
        _play(draft, one, held, target.id)
        if held.design.kind == Kind.SPELL and held.traits.spell is Spell.SOIN:
            _heal_in_full(draft, target)
        if held.traits.slots:
            require_approved(draft, held.card)
            check_gift(draft, one, target)
            _enlarge_holder(draft, target, held.traits.slots)


class Voyance(Deed):
    type = "aqua-somnia.voyance"

    card: Id
    target: Id

    def run(self, draft: Draft) -> None:
        one, target = draft.character(self.character), draft.character(self.target)
        if one.id == target.id:
            raise Invalid("invalid.choice", field="target")
        cast(draft, one, self.card, Spell.VOYANCE)
        campaign = draft.campaign
        cards = tuple(named(campaign, each.card) for each in carried(campaign, target.id))
        seen = worded("seen" if cards else "seen.nothing", name=target.named, cards=cards)
        whisper(draft, seen, one.id, icon="eye")


def _play(draft: Draft, one: Character, held: Held, target: str) -> None:
    """A spell is spent whatever its card says, and so is a piece added to a holder."""
    is_spell = held.design.kind == Kind.SPELL
    spend_action(draft, one)
    use(draft, held.card, target, RULE if is_spell else "aqua-somnia.cards")
    if (is_spell or held.traits.slots) and not held.design.consumed:
        use_up(draft, one.id, [held.card.id])


def _heal_in_full(draft: Draft, target: Character) -> None:
    """A refusal would tell that someone veiled is unhurt."""
    tile = tile_of(target)
    worthwhile = target.veiled or needs_care(draft.campaign, target)
    draft.require(worthwhile, "aqua-somnia.nothing-to-heal", RULE, name=target.named)
    mend(draft, target.id, tile.pv_max)


def _enlarge_holder(draft: Draft, target: Character, slots: int) -> None:
    holder = tile_of(target).holder + slots
    if holder > MOST_SLOTS:
        raise Conflict("aqua-somnia.largest-holder", limit=MOST_SLOTS)
    write(draft, target.id, holder=holder)
    told = worded("enlarged", name=target.named, n=holder)
    draft.note(told, rule="aqua-somnia.holder", icon="cards")
