"""One throw of a coloured die with its bonus dice, and the ways to throw it again."""

from dataclasses import dataclass, replace
from itertools import count

from app.dice.die import Die
from app.games.aqua_somnia.coins import reward
from app.games.aqua_somnia.dice import D6, Colour, Grade
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.change import read
from app.world.line import Line, Roll, Shown, Style
from app.world.question import Option, Prompt
from app.world.text import Name, Percent, Text, Words, figures

KEEP = Option("accept", Text("aqua-somnia.reroll.keep"), icon="check")


@dataclass(frozen=True, slots=True)
class Means:
    """A way to pay for a reroll, with the option's one cost."""

    option: Option
    spare: int = 0
    """What must be left afterwards: nobody rerolls their way to 0 PV."""
    colour: Colour | None = None
    """The die to throw instead of the same one."""
    payer: str = ""
    """Someone else, who has to agree."""

    def is_affordable(self, campaign: Campaign) -> int:
        [cost] = self.option.costs
        left = read(campaign, cost.collection, cost.id, cost.path)
        return int(isinstance(left, int) and left - cost.amount >= self.spare)


@dataclass(frozen=True, slots=True)
class Hand:
    """What someone is about to throw. `hands.hand_of` fills it."""

    name: Name
    label: Words
    colour: Colour
    hero: bool
    bonus: tuple[Colour, ...] = ()
    means: tuple[Means, ...] = ()
    sure: bool = False
    """Génial without a roll."""

    @property
    def id(self) -> str:
        return self.name.character


@dataclass(frozen=True, slots=True)
class Throw:
    hand: Hand
    score: int
    dice: tuple[Shown, ...]
    """The one that counts comes first."""

    @property
    def word(self) -> Text:
        return self.hand.colour.word(self.score)


@dataclass(frozen=True, slots=True)
class Stake:
    """What a throw is up against."""

    bar: Text
    goals: tuple[int, ...]
    """The scores that would each change the result."""
    rivals: tuple[Name, ...] = ()
    """Whose die set the bar, which is a secret if they are veiled."""
    wording: str = "aqua-somnia.against"

    def next_goal(self, now: Throw) -> int | None:
        return min((goal for goal in self.goals if goal > now.score), default=None)

    def regret(self, now: Throw) -> Text:
        told = Text(self.wording, face=now.word, needed=self.bar)
        return figures(told, self.rivals, Text("aqua-somnia.against.veiled", face=now.word))


def against(rival: Throw, *goals: int) -> Stake:
    return Stake(rival.word, goals, (rival.hand.name,))


def throw(
    play: Play, key: str, hand: Hand, attempt: int = 0, colour: Colour | None = None
) -> Throw:
    """Bonus dice are thrown too, and the best is kept. They do not come back for a reroll."""
    colours = (colour or hand.colour, *(() if attempt else hand.bonus))
    if hand.sure:
        thrown = Throw(hand, Grade.GENIAL, (Colour.VIOLET.shown(Grade.GENIAL),))
    else:
        landed = [
            read_die(play, f"{key}.{attempt}.{n}", each, hand.id) for n, each in enumerate(colours)
        ]
        landed.sort(key=lambda pair: -pair[0])
        thrown = Throw(hand, landed[0][0], tuple(shown for _, shown in landed))
    play.say(_told(thrown, key))
    return thrown


def read_die(play: Play, key: str, colour: Colour, by: str = "") -> tuple[int, Shown]:
    landed = play.roll(key, D6 if play.spending else colour.by_score, by, colour.legend)
    score = colour.score(landed.face)
    return score, colour.shown(score, landed.typed)


def settle(play: Play, key: str, thrown: Throw, stake: Stake) -> Throw:
    """Offers rerolls for as long as one could change the result, then rewards a Génial."""
    hand = thrown.hand
    for attempt in count(1):
        means = _chosen_means(play, f"{key}.{attempt}", thrown, stake) if play.spending else None
        if means is None:
            break
        thrown = throw(play, key, hand, attempt, means.colour)
    if hand.hero and not (hand.colour.is_for_combat or hand.sure) and thrown.score == Grade.GENIAL:
        play.at_end(reward, hand.id, 1)
    return thrown


def roll_plain(
    play: Play, key: str, die: Die[int], what: Text, by: Name | None = None, rule: str = ""
) -> int:
    """An ordinary die, told with what it is for."""
    landed = play.roll(key, die, by.character if by else "")
    roll = Roll((Shown(die.name, landed.face, landed.typed),), total=landed.face)
    told = Text("aqua-somnia.plain-roll", what=what, n=landed.face)
    play.say(Line(told, Style.ROLL, rule=rule, roll=roll))
    return landed.face


def _chosen_means(play: Play, key: str, now: Throw, stake: Stake) -> Means | None:
    hand, goal = now.hand, stake.next_goal(now)
    if goal is None:
        return None

    def chance(means: Means) -> float:
        return (means.colour or hand.colour).chance_of(goal)

    def is_open(means: Means) -> bool:
        return bool(chance(means) and play.look(f"{key}.{means.option.id}", means.is_affordable))

    def offered(means: Means) -> Option:
        odds, face = Percent(chance(means)), hand.colour.word(goal)
        hope = figures(Text("aqua-somnia.reroll.hope", odds=odds, face=face), stake.rivals)
        return replace(means.option, detail=hope, costs=() if means.payer else means.option.costs)

    left = {means.option.id: means for means in hand.means if is_open(means)}
    for asked in count():
        options = (*map(offered, left.values()), KEEP)
        prompt = Prompt(hand.id, stake.regret(now), options, "aqua-somnia.reroll")
        means = left.pop(str(play.ask(f"{key}.ask.{asked}", prompt).value), None)
        if means is None or not means.payer or _agrees(play, f"{key}.{means.payer}", hand, means):
            break
    return means


def _agrees(play: Play, key: str, hand: Hand, means: Means) -> bool:
    pay = replace(means.option, id="pay", label=Text("aqua-somnia.reroll.pay"))
    refuse = Option("refuse", Text("aqua-somnia.reroll.refuse"), icon="close")
    title = Text("aqua-somnia.reroll.asked", name=hand.name)
    return (
        play.ask(key, Prompt(means.payer, title, (pay, refuse), "aqua-somnia.reroll")).value
        == "pay"
    )


def _told(thrown: Throw, key: str) -> Line:
    hand = thrown.hand
    what = Text("aqua-somnia.with", what=hand.label, die=hand.colour.label)
    text = Text("aqua-somnia.thrown", name=hand.name, face=thrown.word)
    return Line(
        figures(text, [hand.name], Text("aqua-somnia.thrown-unseen", name=hand.name)),
        Style.ROLL,
        figures(what, [hand.name]),
        "aqua-somnia.dice",
        roll=Roll(thrown.dice, by=hand.name, hostile=not hand.hero),
        slot=key,
    )
