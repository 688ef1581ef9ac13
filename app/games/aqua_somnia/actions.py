"""The rolls outside a fight: an action, trait against trait, a weakness, and the chaos die."""

from dataclasses import dataclass

from app.dice.die import numbered
from app.games.aqua_somnia.abilities import GENERAL, Ability, abilities_of, is_a, weakness_in_play
from app.games.aqua_somnia.dice import D6, Colour, Grade
from app.games.aqua_somnia.hands import trait_hand
from app.games.aqua_somnia.health import hurt, require_standing
from app.games.aqua_somnia.throws import Hand, against, settle, throw
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.trials import (
    DIFFICULTIES,
    LOSE,
    WIN,
    Difficulty,
    Trial,
    attempt,
    offer_an_event,
    title,
    verdict,
)
from app.games.aqua_somnia.turn import spend_action
from app.games.aqua_somnia.words import Archetype
from app.rules.command import Action, Command
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id, Label
from app.world.journal.entry import Kind
from app.world.line import Line, Roll, Shown, Style
from app.world.refusal import Conflict, Invalid
from app.world.text import Text, Words


def act(play: Play, trial: Trial) -> None:
    attempt(play, trial)


class Act(Action[Trial]):
    """In a fight it takes the action, unless it is `free`, as a roll to resist something is."""

    type = "aqua-somnia.action"
    inputs = Trial
    rule = staticmethod(act)

    using: Id = GENERAL.id
    difficulty: Difficulty = "passable"
    what: Label = ""
    fetish: bool = False
    free: bool = False

    def summary(self, campaign: Campaign) -> Text:
        level = next(each.label for each in DIFFICULTIES if each.value == self.difficulty)
        return Text(
            "aqua-somnia.called", what=self.what or Text("aqua-somnia.do.action"), level=level
        )

    def run(self, draft: Draft) -> Trial:
        one = draft.character(self.character)
        ability = ability_named(draft, one, self.using)
        (require_standing if self.free else spend_action)(draft, one)
        told = title(
            "aqua-somnia.title.action",
            self.type,
            "die",
            name=one.named,
            what=self.what or ability.label,
        )
        return Trial(told, trait_hand(draft, one, ability, self.fetish), self.difficulty)


@dataclass(frozen=True, slots=True)
class Opposition:
    title: Line
    own: Hand
    rival: Hand

    @property
    def wins_ties(self) -> bool:
        """A tie goes to the player and, between two of a kind, to whoever acts."""
        return self.own.hero or not self.rival.hero

    def prevails(self, own: int, rival: int) -> bool:
        return own > rival or (own == rival and self.wins_ties)


def oppose(play: Play, opposition: Opposition, key: str = "opposed") -> bool:
    play.say(opposition.title)
    own, rival = play.together((
        lambda: throw(play, f"{key}.own", opposition.own),
        lambda: throw(play, f"{key}.rival", opposition.rival),
    ))  # fmt: skip
    play.conclude(Verdict(WIN if opposition.prevails(own.score, rival.score) else LOSE))
    wins_ties = opposition.wins_ties
    own = settle(play, f"{key}.own", own, against(rival, rival.score + (not wins_ties)))
    rival = settle(play, f"{key}.rival", rival, against(own, own.score + wins_ties))
    won = opposition.prevails(own.score, rival.score)
    winner, loser = (own, rival) if won else (rival, own)
    said = Text("aqua-somnia.prevails", name=winner.hand.name, rival=loser.hand.name)
    play.say(verdict(said, "aqua-somnia.opposed", slot=f"{key}.verdict"))
    if any(each.hand.hero and each.score == Grade.CATA for each in (own, rival)):
        offer_an_event(play, f"{key}.event")
    return won


def opposed(play: Play, opposition: Opposition) -> None:
    oppose(play, opposition)


class Oppose(Action[Opposition]):
    """The target resists with its trait `against`, or by default as a general action."""

    type = "aqua-somnia.opposed"
    inputs = Opposition
    rule = staticmethod(opposed)

    target: Id
    using: Id = GENERAL.id
    against: Id = GENERAL.id
    fetish: bool = False
    free: bool = False

    def run(self, draft: Draft) -> Opposition:
        one, target = draft.character(self.character), draft.character(self.target)
        if one.id == target.id:
            raise Invalid("invalid.choice", field="target")
        (require_standing if self.free else spend_action)(draft, one)
        own = trait_hand(draft, one, ability_named(draft, one, self.using), self.fetish)
        rival = trait_hand(draft, target, ability_named(draft, target, self.against, "against"))
        told = title(
            "aqua-somnia.title.opposed", self.type, "die", name=one.named, target=target.named
        )
        return Opposition(told, own, rival)


def face_weakness(play: Play, trial: Trial) -> None:
    if not attempt(play, trial):
        play.at_end(succumb, trial.hand.id)


def succumb(draft: Draft, character: str) -> None:
    """A Surhomme's weakness is mortal."""
    one = draft.character(character)
    if is_a(draft.campaign, one, Archetype.SURHOMME):
        hurt(draft, character, tile_of(one).pv)


class FaceWeakness(Action[Trial]):
    type = "aqua-somnia.weakness"
    inputs = Trial
    rule = staticmethod(face_weakness)

    def summary(self, campaign: Campaign) -> Text:
        return Text("aqua-somnia.do.weakness")

    def run(self, draft: Draft) -> Trial:
        one = draft.character(self.character)
        require_standing(draft, one)
        return weakness_trial(draft, one, weakness_in_play(draft.campaign, one))


def weakness_trial(draft: Draft, one: Character, weakness: Words) -> Trial:
    """Violet, and only Génial will do. A check for control is one too."""
    ability = Ability("weakness", weakness or Text("aqua-somnia.field.weakness"), Colour.VIOLET)
    told = title(
        "aqua-somnia.title.weakness", FaceWeakness.type, "flame", name=one.named, what=ability.label
    )
    return Trial(told, trait_hand(draft, one, ability), "genial")


class Chaos(Command):
    """Odd is luck, and even is ill luck. With `pick`, it names one of the party instead."""

    type = "aqua-somnia.chaos"
    kind = Kind.ROLL

    pick: bool = False

    def run(self, draft: Draft) -> None:
        heroes = draft.campaign.protagonists
        if self.pick and not heroes:
            raise Conflict("nobody-called")
        die = numbered(len(heroes)) if self.pick else D6
        face, draft.revealing = die.face_at(draft.chance.below(die.size)), True
        luck = Text("aqua-somnia.chaos.luck" if face % 2 else "aqua-somnia.chaos.ill-luck")
        said = Text("aqua-somnia.chaos.picked", name=heroes[face - 1].named) if self.pick else luck
        draft.say(title("aqua-somnia.do.chaos", self.type, "die"))
        draft.say(Line(said, Style.ROLL, roll=Roll((Shown(die.name, face),), total=face)))


def ability_named(draft: Draft, one: Character, id: str, field: str = "using") -> Ability:
    abilities = abilities_of(draft.campaign, one)
    if id not in abilities:
        raise Invalid("invalid.choice", field=field)
    return abilities[id]
