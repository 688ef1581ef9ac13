"""What this chapter brings to the game."""

from collections.abc import Iterator

from app.games.aqua_somnia.abilities import has, host_of, is_a
from app.games.aqua_somnia.archetypes import fetishes, fury, keeping, offers, orders, symbiotes
from app.games.aqua_somnia.archetypes.creatures import SUMMONER
from app.games.aqua_somnia.archetypes.familiars import Tame
from app.games.aqua_somnia.archetypes.gifts import GivePv
from app.games.aqua_somnia.archetypes.guarding import Interpose
from app.games.aqua_somnia.archetypes.miracles import PRIEST
from app.games.aqua_somnia.archetypes.prayers import Pray
from app.games.aqua_somnia.archetypes.presets import TakeArchetype
from app.games.aqua_somnia.archetypes.stances import STANCES, LendDie, TakeStance
from app.games.aqua_somnia.archetypes.summoning import SignPact, Summon
from app.games.aqua_somnia.health import is_down
from app.games.aqua_somnia.inputs import on_the_tile
from app.games.aqua_somnia.turn import turn_of
from app.games.aqua_somnia.words import Archetype, Condition
from app.rules.book.chapter import Chapter
from app.rules.draft import Draft
from app.rules.game import Rule
from app.rules.proposal import Proposal
from app.rules.status import Chip, Tone
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.text import Text

CHIPS: dict[str, tuple[str, Tone, str]] = {
    **{condition: (each.icon, Tone.BRASS, each.rule) for condition, each in STANCES.items()},
    Condition.FRENZY: ("flame", Tone.BAD, fury.BERSERKER),
    Condition.SECOND_FORM: ("wolf", Tone.BRASS, fury.SHIFTER),
    Condition.OUT_OF_CONTROL: ("flame", Tone.BAD, ""),
    Condition.HUNTING: ("aim", Tone.BAD, ""),
    Condition.HOSTED: ("eye", Tone.GOOD, symbiotes.RULE),
    Condition.POSSESSED: ("eye", Tone.BAD, symbiotes.RULE),
    Condition.BOUND: ("ring", Tone.BRASS, SUMMONER),
    Condition.ORDERED: ("bolt", Tone.GOOD, SUMMONER),
    Condition.WARDED: ("sun", Tone.GOOD, PRIEST),
    Condition.EXALTED: ("sun", Tone.GOOD, PRIEST),
}


class Archetypes(Chapter):
    commands = (
        TakeArchetype, TakeStance, LendDie, Interpose, GivePv, Pray, Tame, SignPact, Summon,
        fury.Frenzy, fury.Shift, fury.KeepControl, orders.Order, orders.HoldSway,
        symbiotes.EnterHost, symbiotes.LeaveHost,
        fetishes.MakeFetish, fetishes.DamageFetish, fetishes.MendFetish,
    )  # fmt: skip
    title = Text("aqua-somnia.section.archetypes")
    rules = (
        Rule("aqua-somnia.archetypes", has_ruling=True),
        Rule("aqua-somnia.berserker", has_ruling=True),
        Rule("aqua-somnia.assassin"),
        Rule("aqua-somnia.summoner", has_ruling=True),
        Rule("aqua-somnia.priest", has_ruling=True),
        Rule("aqua-somnia.monk", has_ruling=True),
        Rule("aqua-somnia.familiar", has_ruling=True),
        Rule("aqua-somnia.fetish", has_ruling=True),
    )

    def proposals(self, campaign: Campaign, one: Character) -> Iterator[Proposal]:
        if is_down(campaign, one) or has(campaign, one.id, Condition.FRENZY):
            return
        if turn_of(campaign, one.id):
            yield from offers.in_a_fight(campaign, one)
        yield from offers.at_any_time(campaign, one)
        yield from keeping.for_a_summoner(campaign, one)
        yield from keeping.for_fetishes(campaign, one)
        if one.is_hero and not (one.master or campaign.fight):
            yield from map(on_the_tile, keeping.for_a_hero(campaign, one))

    def chips(self, campaign: Campaign, one: Character) -> Iterator[Chip]:
        for effect in campaign.effects_on(one.id):
            if effect.condition in CHIPS:
                yield Chip(_label(campaign, effect), *CHIPS[effect.condition], effect.id)
        if is_a(campaign, one, Archetype.SYMBIOTE) and not host_of(campaign, one):
            yield Chip(Text("aqua-somnia.host.none"), "eye", Tone.BAD, symbiotes.RULE)

    def begin_round(self, draft: Draft) -> None:
        for one in draft.campaign.fighters:
            if has(draft.campaign, one.id, Condition.OUT_OF_CONTROL):
                fury.pick_prey(draft, one.id)

    def pass_day(self, draft: Draft) -> None:
        fetishes.refill_all(draft)

    def after_step(self, draft: Draft) -> None:
        fury.shrug_off(draft)
        symbiotes.notice_partings(draft)
        orders.notice_creatures(draft)
        fury.notice_wounds(draft)


def _label(campaign: Campaign, effect: Effect) -> Text:
    label = Condition(effect.condition).label
    if effect.condition == Condition.FRENZY:
        return Text("aqua-somnia.for-turns", what=label, n=effect.left)
    if effect.other:
        other = campaign.characters[effect.other].named
        return Text(f"aqua-somnia.tied.{effect.condition}", name=other)
    return label
