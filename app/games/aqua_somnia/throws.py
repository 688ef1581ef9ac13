"""One throw of a coloured die with its bonus dice, and the ways to throw it again."""

from dataclasses import dataclass
from itertools import count

from app.games.aqua_somnia.coins import reward
from app.games.aqua_somnia.dice import D6, Colour, Grade
from app.games.aqua_somnia.plain_dice import Roller
from app.games.aqua_somnia.rerolls import Means, chosen_means
from app.rules.play import Play
from app.world.line import Line, Roll, Shown, Style
from app.world.text import Name, Percent, Text, Words, figures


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
    malus: int = 0
    """That many more of its own die are thrown, and the worst is kept."""

    @property
    def id(self) -> str:
        return self.name.character

    @property
    def roller(self) -> Roller:
        return Roller(self.name, self.means)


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
    """Bonus dice are thrown too, and the best is kept. A reroll has no bonus and no malus."""
    colours = (colour or hand.colour, *(() if attempt else hand.bonus))
    if hand.sure:
        thrown = Throw(hand, Grade.GENIAL, (Colour.VIOLET.shown(Grade.GENIAL),))
    else:
        landed = [
            read_die(play, f"{key}.{attempt}.{n}", each, hand.id) for n, each in enumerate(colours)
        ]
        malus = range(0 if attempt else hand.malus)
        own = [
            landed[0],
            *(read_die(play, f"{key}.malus.{n}", hand.colour, hand.id) for n in malus),
        ]
        worst, *spared = sorted(own, key=lambda pair: pair[0])
        landed = sorted((worst, *landed[1:]), key=lambda pair: -pair[0])
        thrown = Throw(hand, landed[0][0], tuple(shown for _, shown in (*landed, *spared)))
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


def _chosen_means(play: Play, key: str, now: Throw, stake: Stake) -> Means | None:
    hand, goal = now.hand, stake.next_goal(now)
    if goal is None:
        return None
    hopes: dict[Means, Text] = {}
    for means in hand.means:
        if chance := (means.colour or hand.colour).chance_of(goal):
            odds, face = Percent(chance), hand.colour.word(goal)
            hopes[means] = figures(
                Text("aqua-somnia.reroll.hope", odds=odds, face=face), stake.rivals
            )
    return chosen_means(play, key, hand.name, stake.regret(now), hopes)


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
