"""What this chapter brings to the game."""

from collections.abc import Iterator

from app.games.aqua_somnia.abilities import has
from app.games.aqua_somnia.falling import countdown, fall, offers, sanctuaries, visits
from app.games.aqua_somnia.falling.care import Care
from app.games.aqua_somnia.falling.rising import GetUp, HoldBody, Rally
from app.games.aqua_somnia.falling.rites import Consecrate, Found, MakeOffering
from app.games.aqua_somnia.falling.waking import Wake
from app.games.aqua_somnia.health import is_down
from app.games.aqua_somnia.inputs import form
from app.games.aqua_somnia.words import Condition
from app.rules.book.chapter import Chapter
from app.rules.draft import Draft
from app.rules.game import Rule
from app.rules.proposal import Proposal
from app.rules.status import Chip, Tone
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

CHIPS = {
    Condition.FADING.value: ("glass", Tone.BAD),
    Condition.HELD.value: ("lock", Tone.BRASS),
    Condition.ETHEREAL.value: ("fog", Tone.BAD),
    Condition.MENDING.value: ("heart", Tone.GOOD),
}


class Falling(Chapter):
    commands = (
        fall.Fall, GetUp, Rally, HoldBody, Wake, Care, countdown.Wait,
        visits.Visit, visits.EditSanctuary, visits.Rejoin, MakeOffering, Found, Consecrate,
    )  # fmt: skip
    title = Text("aqua-somnia.section.falling")
    rules = (
        Rule("aqua-somnia.down", has_ruling=True),
        Rule("aqua-somnia.healing", has_ruling=True),
        Rule("aqua-somnia.sanctuary", has_ruling=True),
    )

    def proposals(self, campaign: Campaign, one: Character) -> Iterator[Proposal]:
        if is_down(campaign, one):
            yield from offers.for_the_fallen(campaign, one) if fall.can_fade(one) else ()
        elif one.is_hero and not has(campaign, one.id, Condition.FRENZY):
            yield from offers.for_helpers(campaign, one)
            yield from offers.for_pilgrims(campaign, one) if fall.can_fade(one) else ()

    def gm_proposals(self, campaign: Campaign) -> Iterator[Proposal]:
        if not campaign.fight and countdown.awaiting(campaign):
            yield form(countdown.Wait(), fall.RULE, "glass")
        yield from offers.for_the_gm(campaign)

    def chips(self, campaign: Campaign, one: Character) -> Iterator[Chip]:
        for effect in campaign.effects_on(one.id):
            if effect.condition in CHIPS:
                label = Condition(effect.condition).label
                if effect.condition in (Condition.FADING, Condition.MENDING) and effect.left:
                    label = Text("aqua-somnia.for-turns", what=label, n=effect.left)
                yield Chip(label, *CHIPS[effect.condition], fall.RULE, effect.id)
        if one.id in sanctuaries.sanctuaries_of(campaign).resting:
            yield Chip(
                Text("aqua-somnia.sanctuary.chip.resting"), "lantern", Tone.GOOD, sanctuaries.RULE
            )
        here = sanctuaries.sanctuaries_of(campaign).here
        if here and fall.can_fade(one) and not one.absent:
            state = "dead" if not here.active else "paid" if one.id in here.offerings else "unpaid"
            label = Text(f"aqua-somnia.sanctuary.chip.{state}", place=here.name)
            tone = Tone.GOOD if state == "paid" else Tone.BRASS
            yield Chip(label, "lantern", tone, sanctuaries.RULE)

    def begin_round(self, draft: Draft) -> None:
        if draft.campaign.fight and draft.campaign.fight.round > 1:
            countdown.pass_turn(draft)

    def pass_day(self, draft: Draft) -> None:
        visits.sleep(draft)
        countdown.pass_many_turns(draft)

    def after_step(self, draft: Draft) -> None:
        fall.notice_falls(draft)
        visits.notice_returns(draft)
