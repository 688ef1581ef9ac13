"""Impacts on several characters at once: their dice are rolled once, and each may make a save."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from fractions import Fraction

from pydantic import ValidationError

from app.rules.command import Action, Deed, Doer, SeparateStep
from app.rules.draft import Draft
from app.rules.game import Game, game_of
from app.rules.odds import Odds
from app.rules.play import Verdict
from app.rules.proposal import Proposal
from app.rules.shared.doers import require_doable
from app.rules.shared.impacts import inflict, with_dice_rolled
from app.rules.shared.unseen import narrowed, unseen_last, witnesses_of
from app.world.campaign import Campaign
from app.world.effect import Impact
from app.world.entity import Json, Label
from app.world.refusal import Invalid, Refusal
from app.world.save import OnSuccess, Save, halved
from app.world.text import Text
from app.world.user_input.causes import explain


def affect(
    draft: Draft,
    characters: Iterable[str],
    impacts: Sequence[Impact],
    save: Save | None = None,
    source: str = "",
    by: str = "",
    step: "Callable[..., Undergo] | None" = None,
) -> None:
    """Sets off a `step` for each character. `source` names a modifier, and `@values` are `by`'s."""
    campaign, victims = draft.campaign, list(map(draft.character, dict.fromkeys(characters)))
    involved = [*victims, draft.character(by)] if by else victims
    with narrowed(draft, witnesses_of(campaign, involved)):
        rolled = tuple(filter(None, [with_dice_rolled(draft, each, by) for each in impacts]))
        if save and rolled:
            draft.note(describe_save(game_of(draft), campaign, save), icon="shield")
    for one in unseen_last(campaign, victims if rolled else ()):
        draft.then((step or Undergo)(character=one.id, impacts=rolled, save=save, source=source))


class Undergo(SeparateStep):
    """One character makes its save, if there is one, and takes what is left of the impacts."""

    type = "character.undergo"

    impacts: tuple[Impact, ...]
    save: Save | None = None
    source: Label = ""

    def first_roll(self, draft: Draft) -> Deed | None:
        return roll_to_save(draft, self.save, self.character) if self.save else None

    def run(self, draft: Draft) -> None:
        impacts, name = self.impacts, draft.character(self.character).named
        if self.save and self.succeeded:
            is_halved = self.save.on_success is OnSuccess.HALF
            impacts = tuple(filter(None, map(halved, impacts))) if is_halved else ()
            draft.note(Text("save.halves" if impacts else "save.avoids", name=name), icon="shield")
        for impact in impacts:
            inflict(draft, self.character, impact, self.source)


def roll_to_save(draft: Draft, save: Save, character: str) -> Deed:
    """Raises a `Refusal` if the character is in no state to make it."""
    roll = roll_of(game_of(draft), draft.campaign, save).but(character=character)
    if not roll.open_to_the_fallen:
        require_doable(draft, Doer(character, takes_turn=False))
    return roll


def odds_against(draft: Draft, save: Save | None, character: str) -> Odds | None:
    """Their `success` is the chance that it takes the whole effect, if it spends nothing.

    None without a save, and for a roll that has no odds.
    """
    if save is None:
        return None
    scratch = copy(draft)
    scratch.override, scratch.lines, scratch.paid, scratch.next = False, [], [], []
    try:
        roll = roll_to_save(scratch, save, character)
        inputs = roll.run(scratch)
    except Refusal:
        return Odds({Verdict("win"): Fraction(1)})
    odds = roll.odds(inputs) if isinstance(roll, Action) else None
    return odds and Odds({Verdict("win"): 1 - odds.success, Verdict("lose"): odds.success})


def describe_save(game: Game, campaign: Campaign, save: Save, field: str = "save") -> Text:
    """Raises `Invalid` for a save that means nothing in this campaign."""
    roll = roll_of(game, campaign, save, field)
    try:
        return Text(f"save.for-{save.on_success}", roll=roll.summary(campaign))
    except Invalid as refusal:
        refusal.field = f"{field}.roll.{refusal.field}"
        raise


def roll_of(game: Game, campaign: Campaign, save: Save, field: str = "save") -> Deed:
    """With no character yet. Raises `Invalid` unless the form of a call could have made it."""
    proposal = proposal_of(game, campaign, save, field)
    body = {**_fixed_fields(proposal), **save.roll}
    del body["type"]
    try:
        roll = type(proposal.command).model_validate(body)
    except ValidationError as error:
        raise explain(error.errors()[0], f"{field}.roll") from None
    assert isinstance(roll, Deed)
    return roll.as_called()


def proposal_of(game: Game, campaign: Campaign, save: Save, field: str = "save") -> Proposal:
    """Nobody checks who may send a save's roll, so it can be nothing but one of those on offer."""
    fault = "type"
    for proposal in game.book.callable_rolls(campaign):
        if proposal.command.type == save.roll.get("type"):
            fixed, free = _fixed_fields(proposal), _free_fields(proposal)
            others = (name for name in save.roll if name not in free)
            faults = [
                name for name in others if name not in fixed or save.roll[name] != fixed[name]
            ]
            if not faults:
                return proposal
            fault = faults[0]
    raise Invalid("invalid.choice", field=f"{field}.roll.{fault}")


def _free_fields(proposal: Proposal) -> set[str]:
    return {each.name.partition(".")[0] for each in proposal.inputs}


def _fixed_fields(proposal: Proposal) -> Json:
    free = _free_fields(proposal)
    return {name: value for name, value in proposal.command.to_json().items() if name not in free}
