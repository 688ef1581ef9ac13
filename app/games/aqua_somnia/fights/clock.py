"""The clock of twelve strokes: win before it has struck them all."""

from app.games.aqua_somnia.character.coins import give_tokens
from app.games.aqua_somnia.character.pv import is_down, lose_pv
from app.games.aqua_somnia.falling.sanctuaries.known import sanctuaries_of
from app.games.aqua_somnia.fights import narration
from app.games.aqua_somnia.fights.tokens import pay_a_token
from app.rules.command import Command, Deed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Count, Label, Model, parsed
from app.world.refusal import Conflict

NOTCHES = 12


class Clock(Model):
    goal: Label = ""
    struck: Count = 0

    @property
    def left(self) -> int:
        return NOTCHES - self.struck


def tick(draft: Draft) -> None:
    """Page 6. One notch a turn or a minute. After the twelfth, each hero loses 1 PV a turn."""
    clock = clock_of(draft.campaign)
    if clock is None:
        return
    if clock.left:
        _set(draft, clock.but(struck=clock.struck + 1))
        draft.say(narration.clock_strikes(clock.struck + 1))
    else:
        _shock_wave(draft)


def _shock_wave(draft: Draft) -> None:
    draft.say(narration.SHOCK_WAVE)
    for hero in draft.campaign.protagonists:
        if sanctuaries_of(draft.campaign).protects(hero.id):
            # Ruling: a hero in a sanctuary loses nothing.
            draft.say(narration.spared(hero.named))
        elif not is_down(draft.campaign, hero):
            lose_pv(draft, hero.id, 1)


def win_against_the_clock(draft: Draft, clock: Clock) -> None:
    """Page 6. Each hero gains a token for each notch that is left."""
    draft.say(narration.won_in_time(clock.left) if clock.left else narration.WON_TOO_LATE)
    for hero in draft.campaign.protagonists:
        give_tokens(draft, hero.id, clock.left, "aqua-somnia.clock")


def turn_back(draft: Draft, clock: Clock, one: Character) -> None:
    """Page 6, "Jetons d'Héroïsme". A token buys one notch."""
    pay_a_token(draft, one)
    _set(draft, clock.but(struck=clock.struck - 1))
    draft.say(narration.clock_rewound(clock.left + 1))


def clock_of(campaign: Campaign) -> Clock | None:
    stored = campaign.setup.state.get("clock")
    return parsed(Clock, stored) if isinstance(stored, dict) else None


def _running(draft: Draft) -> Clock:
    clock = clock_of(draft.campaign)
    if clock is None:
        raise Conflict("aqua-somnia.no-clock")
    return clock


def _set(draft: Draft, clock: Clock | None) -> None:
    setup = draft.campaign.setup
    others = {key: value for key, value in setup.state.items() if key != "clock"}
    draft.put(setup.but(state={**others, "clock": clock.to_json()} if clock else others))


class StartClock(Command):
    """Starts the clock of twelve strokes."""

    type = "aqua-somnia.start-clock"

    goal: Label = ""
    """What the heroes have to do in time."""

    def run(self, draft: Draft) -> None:
        if clock_of(draft.campaign):
            raise Conflict("aqua-somnia.clock-running")
        _set(draft, Clock(goal=self.goal))
        draft.say(narration.clock_started(self.goal))


class Tick(Command):
    """Moves the clock on by one notch. Each new round of a fight does this by itself."""

    type = "aqua-somnia.tick"

    def run(self, draft: Draft) -> None:
        _running(draft)
        tick(draft)


class Rewind(Deed):
    """Spends a token to turn the clock back by one notch."""

    type = "aqua-somnia.rewind-clock"

    def run(self, draft: Draft) -> None:
        clock = _running(draft)
        if not clock.struck:
            raise Conflict("aqua-somnia.clock-unwound")
        turn_back(draft, clock, draft.character(self.character))


class StopClock(Command):
    """Puts the clock away."""

    type = "aqua-somnia.stop-clock"

    won: bool = False
    """Each hero gains a token for each notch that is left."""

    def run(self, draft: Draft) -> None:
        clock = _running(draft)
        _set(draft, None)
        if self.won:
            win_against_the_clock(draft, clock)
        else:
            draft.say(narration.CLOCK_STOPPED)
