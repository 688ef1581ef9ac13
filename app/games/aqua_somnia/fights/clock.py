"""The clock of twelve strokes: win before it has struck them all."""

from collections.abc import Iterator

from app.games.aqua_somnia import health
from app.games.aqua_somnia.coins import reward
from app.games.aqua_somnia.falling.sanctuaries import sanctuaries_of
from app.games.aqua_somnia.fights.heroism import pay_a_token
from app.games.aqua_somnia.inputs import field
from app.rules.command import Command, Deed
from app.rules.draft import Draft
from app.rules.proposal import Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Count, Label, Model, parsed
from app.world.refusal import Conflict
from app.world.text import Text

RULE = "aqua-somnia.clock"
NOTCHES = 12
NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")


class Clock(Model):
    goal: Label = ""
    struck: Count = 0

    @property
    def left(self) -> int:
        return NOTCHES - self.struck


class StartClock(Command):
    type = "aqua-somnia.start-clock"

    goal: Label = ""

    def run(self, draft: Draft) -> None:
        if clock_of(draft.campaign):
            raise Conflict("aqua-somnia.clock-running")
        _set(draft, Clock(goal=self.goal))
        draft.note(Text("aqua-somnia.clock.started", goal=self.goal), rule=RULE, icon="bell")


class Tick(Command):
    """A minute goes by. Each new round of a fight does this by itself."""

    type = "aqua-somnia.tick"

    def run(self, draft: Draft) -> None:
        _running(draft)
        tick(draft)


class Rewind(Deed):
    type = "aqua-somnia.rewind-clock"

    def run(self, draft: Draft) -> None:
        clock = _running(draft)
        if not clock.struck:
            raise Conflict("aqua-somnia.clock-unwound")
        pay_a_token(draft, draft.character(self.character))
        _set(draft, clock.but(struck=clock.struck - 1))
        draft.note(Text("aqua-somnia.clock.rewound", n=clock.left + 1), rule=RULE, icon="undo")


class StopClock(Command):
    type = "aqua-somnia.stop-clock"

    won: bool = False

    def run(self, draft: Draft) -> None:
        tokens = _running(draft).left * self.won
        _set(draft, None)
        outcome = "exploit" if tokens else "late" if self.won else "stopped"
        draft.note(Text(f"aqua-somnia.clock.{outcome}", n=tokens), rule=RULE, icon="bell")
        for hero in draft.campaign.protagonists:
            reward(draft, hero.id, tokens, RULE)


def clock_of(campaign: Campaign) -> Clock | None:
    stored = campaign.setup.state.get("clock")
    return parsed(Clock, stored) if isinstance(stored, dict) else None


def tick(draft: Draft) -> None:
    clock = clock_of(draft.campaign)
    if clock and clock.left:
        _set(draft, clock.but(struck=clock.struck + 1))
        draft.note(Text("aqua-somnia.clock.strikes", n=clock.struck + 1), rule=RULE, icon="bell")
    elif clock:
        draft.note(Text("aqua-somnia.clock.shock"), rule=RULE, icon="wave")
        for hero in draft.campaign.protagonists:
            if sanctuaries_of(draft.campaign).protects(hero.id):
                told = Text("aqua-somnia.clock.spared", name=hero.named)
                draft.note(told, rule="aqua-somnia.sanctuary", icon="lantern")
            elif not health.is_down(draft.campaign, hero):
                health.hurt(draft, hero.id, 1)


def aside(campaign: Campaign) -> dict[str, object] | None:
    clock = clock_of(campaign)
    return {"clock": clock, "numerals": NUMERALS} if clock else None


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if one.is_hero and clock_of(campaign):
        yield Proposal(
            Rewind(character=one.id), Text("aqua-somnia.do.rewind"), RULE, "undo", Rank.PANEL
        )


def gm_proposals(campaign: Campaign) -> Iterator[Proposal]:
    if clock_of(campaign) is None:
        goal = (field("goal", Widget.TEXT),)
        yield Proposal(
            StartClock(), Text("aqua-somnia.do.clock"), RULE, "bell", Rank.FORM, inputs=goal
        )
        return
    yield Proposal(Tick(), Text("aqua-somnia.do.tick"), RULE, "bell", Rank.PANEL)
    yield Proposal(StopClock(won=True), Text("aqua-somnia.do.victory"), RULE, "flag", Rank.PANEL)
    yield Proposal(StopClock(), Text("aqua-somnia.do.stop-clock"), RULE, "close", Rank.PANEL)


def _running(draft: Draft) -> Clock:
    clock = clock_of(draft.campaign)
    if clock is None:
        raise Conflict("aqua-somnia.no-clock")
    return clock


def _set(draft: Draft, clock: Clock | None) -> None:
    setup = draft.campaign.setup
    others = {key: value for key, value in setup.state.items() if key != "clock"}
    draft.put(setup.but(state={**others, "clock": clock.to_json()} if clock else others))
