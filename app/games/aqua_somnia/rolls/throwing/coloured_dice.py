"""One throw of a coloured die with its bonus dice, and its rerolls."""

from dataclasses import dataclass
from itertools import count

from app.games.aqua_somnia.character.coins import give_tokens
from app.games.aqua_somnia.dice import D6, Colour, Grade
from app.games.aqua_somnia.rolls import narration
from app.games.aqua_somnia.rolls.reroll import RerollMeans, chosen_means
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import DiceInHand
from app.rules.play import Play
from app.world.line import Roll, Shown
from app.world.text import Name, Text, figures


@dataclass(frozen=True, slots=True)
class Throw:
    hand: DiceInHand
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
    wording: str = narration.AGAINST

    def next_goal(self, now: Throw) -> int | None:
        return min((goal for goal in self.goals if goal > now.score), default=None)

    def shortfall(self, now: Throw) -> Text:
        return narration.shortfall(self.wording, now.word, self.bar, self.rivals)


def throw(play: Play, key: str, hand: DiceInHand) -> Throw:
    if hand.sure:
        return _tell(play, key, Throw(hand, Grade.GENIAL, (Colour.VIOLET.shown(Grade.GENIAL),)))
    # Ruling: bonus dice are thrown too and the best is kept. A malus keeps the worst.
    own = read_die(play, f"{key}.0.0", hand.colour, hand.id)
    bonus = [read_die(play, f"{key}.0.{n}", die, hand.id) for n, die in enumerate(hand.bonus, 1)]
    malus = [read_die(play, f"{key}.malus.{n}", hand.colour, hand.id) for n in range(hand.malus)]
    worst, *spared = sorted((own, *malus), key=lambda die: die[0])
    best, *others = sorted((worst, *bonus), key=lambda die: -die[0])
    shown = tuple(face for _, face in (best, *others, *spared))
    return _tell(play, key, Throw(hand, best[0], shown))


def offer_rerolls(play: Play, key: str, thrown: Throw, stake: Stake) -> Throw:
    """Page 24. For as long as one could change the result."""
    hand = thrown.hand
    for attempt in count(1):
        means = _chosen_means(play, f"{key}.{attempt}", thrown, stake) if play.spending else None
        if means is None:
            break
        # Ruling: a reroll has no bonus and no malus, and the new face stands.
        score, shown = read_die(play, f"{key}.{attempt}.0", means.colour or hand.colour, hand.id)
        thrown = _tell(play, key, Throw(hand, score, (shown,)))
    _reward_a_genial(play, thrown)
    return thrown


def reroll_against(play: Play, key: str, own: Throw, rival: Throw, *wanted: int) -> Throw:
    """Offers rerolls while a die could still reach one of the `wanted` scores."""
    return offer_rerolls(play, key, own, Stake(rival.word, wanted, (rival.hand.name,)))


def read_die(play: Play, key: str, colour: Colour, by: str = "") -> tuple[int, Shown]:
    landed = play.roll(key, D6 if play.spending else colour.by_score, by, colour.legend)
    score = colour.score(landed.face)
    return score, colour.shown(score, landed.typed)


def _reward_a_genial(play: Play, thrown: Throw) -> None:
    """Page 6, "Jetons d'Héroïsme"."""
    hand = thrown.hand
    if hand.hero and not (hand.colour.is_for_combat or hand.sure) and thrown.score == Grade.GENIAL:
        play.at_end(give_tokens, hand.id, 1)


def _chosen_means(play: Play, key: str, now: Throw, stake: Stake) -> RerollMeans | None:
    hand, goal = now.hand, stake.next_goal(now)
    if goal is None:
        return None
    prospects: dict[RerollMeans, Text] = {}
    for means in hand.means:
        if chance := (means.colour or hand.colour).chance_of(goal):
            prospects[means] = figures(
                narration.prospect(chance, hand.colour.word(goal)), stake.rivals
            )
    return chosen_means(play, key, hand.name, stake.shortfall(now), prospects)


def _tell(play: Play, key: str, thrown: Throw) -> Throw:
    hand = thrown.hand
    roll = Roll(thrown.dice, by=hand.name, hostile=not hand.hero)
    play.say(narration.thrown(key, hand.name, hand.label, hand.colour, thrown.word, roll))
    return thrown
