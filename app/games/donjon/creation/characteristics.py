"""Two sets of dice, of which one is kept and shared out among the characteristics."""

from typing import Annotated

from pydantic import Field

from app.games.donjon.creation import narration
from app.games.donjon.creation.steps import require_step
from app.games.donjon.dice import dice, throw
from app.games.donjon.sheet import Characteristic, Score, SetOfRolls, Step
from app.rules.command import Action, Deed
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.refusal import Invalid
from app.world.text import Name


def roll_two_sets(play: Play, hero: Name) -> None:
    """« Pour créer sa feuille de personnage ». Twice, 8 rolls of 3d6."""
    play.say(narration.sets_begin(hero))
    first = roll_set(play, hero, 1)
    second = roll_set(play, hero, 2)
    play.at_end(Draft.write_sheet, hero.character, sets=(first, second), step=Step.KEEP)


def roll_set(play: Play, hero: Name, which: int) -> SetOfRolls:
    rolls = [throw(play, f"{which}.{nth}", dice(3, 6), hero) for nth in range(8)]
    play.say(narration.set_rolled(which, rolls))
    return tuple(roll.faces for roll in rolls)


def best_seven(rolls: SetOfRolls) -> list[int]:
    """« Pour créer sa feuille de personnage ». The set that is kept loses its lowest roll."""
    scores = [sum(faces) for faces in rolls]
    scores.remove(min(scores))
    return scores


class RollScores(Action[Name]):
    """Rolls a new hero's two sets of eight 3d6."""

    type = "donjon.roll-scores"
    inputs = Name
    rule = staticmethod(roll_two_sets)

    def run(self, draft: Draft) -> Name:
        require_step(draft, self.character, Step.ROLL)
        return draft.character(self.character).named


class KeepSet(Deed):
    """Keeps a set, whose seven best rolls fill the characteristics in order."""

    type = "donjon.keep-set"

    # Ruling: the player says which set is the better.
    set: Annotated[int, Field(ge=1, le=2)]

    def run(self, draft: Draft) -> None:
        sets = require_step(draft, self.character, Step.KEEP).sets
        if self.set > len(sets):
            raise Invalid("invalid.choice", field="set")
        in_order = zip(Characteristic, best_seven(sets[self.set - 1]), strict=True)
        scores = {characteristic.value: score for characteristic, score in in_order}
        hero = draft.write_sheet(self.character, step=Step.ASSIGN, **scores)
        draft.say(narration.set_kept(hero.named, self.set))


class Assign(Deed):
    """Gives a characteristic one of the kept scores, by a swap with the one that has it."""

    type = "donjon.assign"

    characteristic: Characteristic
    score: Score

    def run(self, draft: Draft) -> None:
        sheet = require_step(draft, self.character, Step.ASSIGN)
        other = next((each for each in Characteristic if sheet.score(each) == self.score), None)
        if other is None:
            raise Invalid("invalid.choice", field="score")
        swap = {
            other.value: sheet.score(self.characteristic),
            self.characteristic.value: self.score,
        }
        hero = draft.write_sheet(self.character, **swap)
        draft.say(narration.score_assigned(hero.named, self.characteristic))
