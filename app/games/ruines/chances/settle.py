"""Asks each side what it does about the dice, until the result stands."""

from collections.abc import Iterator
from itertools import count

from app.games.ruines.chances.chance import SecondChance
from app.games.ruines.chances.destiny import boosts, reroll
from app.games.ruines.chances.feats import bought_feats, tactical, take_feat, useful_feats
from app.games.ruines.chances.surpassing import can_surpass, sacrifice, surpass, tell_the_price
from app.games.ruines.contest import D12, Contest, Outcome, Throw
from app.games.ruines.telling import account, consequence
from app.rules.play import Play
from app.world.text import Text
from app.world.waiting.question import Option, Prompt


def settle(play: Play, contest: Contest, key: str) -> Contest:
    """Offers each side its chances, the loser first, until both let the result stand."""
    content: set[str] = set()
    for step in count():
        undecided = [throw for throw in contest.throws if throw.of.id not in content]
        if not undecided or not play.spending:
            break
        throw = min(undecided, key=contest.margin)
        chances = {chance.option.id: chance for chance in _chances(contest, throw)}
        play.say(*account(contest, key, settled=False))
        answer = play.ask(f"{key}.{throw.of.id}.{step}", _prompt(contest, throw, chances))
        chosen = chances[str(answer.value)]
        if chosen.leads_to != contest or answer.value == "reroll":
            content.clear()
        contest = chosen.leads_to
        if chosen.told:
            play.say(chosen.told)
        if answer.value == "reroll":
            landed = play.roll(f"{key}.{throw.of.id}.reroll", D12, by=throw.of.id)
            contest = contest.with_throw(contest.current(throw), die=landed)
        if answer.value in ("surpass", "sacrifice"):
            tell_the_price(play, f"{key}.{throw.of.id}", throw, chosen.option, answer.shares)
        if chosen.final and contest.current(throw).feats_owed <= 0:
            content.add(throw.of.id)
    play.say(*account(contest, key))
    return contest


def _prompt(contest: Contest, throw: Throw, chances: dict[str, SecondChance]) -> Prompt:
    outcome, owed = contest.outcome(throw), any(id.startswith("feat.") for id in chances)
    key = "ruines.decide.feat" if owed else f"ruines.decide.{outcome}"
    title = Text(key, n=abs(contest.margin(throw)))
    options = tuple(chance.option for chance in chances.values())
    minor = outcome is not Outcome.LOSE and not owed
    rule = throw.of.feats[0].rule if owed else "ruines.destiny"
    return Prompt(throw.of.id, title, options, rule, minor)


def _chances(contest: Contest, throw: Throw) -> Iterator[SecondChance]:
    feats, outcome = useful_feats(contest, throw), contest.outcome(throw)
    owed = throw.feats_owed > 0 and bool(feats)
    improvable = outcome is not Outcome.WIN or throw.of.strike or contest.graded
    if improvable and not contest.levelled:
        yield from boosts(contest, throw)
        yield from reroll(contest, throw)
    if feats and not owed and not contest.levelled:
        yield from bought_feats(contest, throw, feats)
    if outcome is Outcome.WIN:
        yield from tactical(contest, throw)
    if owed:
        yield from (take_feat(contest, throw, feat) for feat in feats)
        # There must be an answer that costs nothing, whatever is lost during the pause.
        if not all(feat.costs for feat in feats):
            return
    if can_surpass(contest, throw):
        yield from surpass(contest, throw)
        yield from sacrifice(contest, throw)
    yield _accept(contest, throw)


def _accept(contest: Contest, throw: Throw) -> SecondChance:
    toll, outcome = contest.toll(throw), contest.outcome(throw)
    wounding = outcome is Outcome.WIN and any(contest.blows())
    struck = toll and not contest.costly
    label = Text(f"ruines.accept.{'wound' if struck else 'strike' if wounding else outcome}")
    icon = "heart" if toll else "cross" if wounding else "check"
    option = Option("accept", label, consequence(contest, working=True), icon=icon, toll=toll)
    # A feat that nothing can be done with is let go.
    spent = contest.with_throw(throw, feats_bought=throw.feats_bought - throw.feats_owed)
    return SecondChance(option, spent if throw.feats_owed > 0 else contest, final=True)
