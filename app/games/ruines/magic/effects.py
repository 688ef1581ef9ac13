"""What a spell that has taken does to its target, and for how long."""

from app.games.ruines.card_traits import Does, Word
from app.games.ruines.conditions.afflict import afflict
from app.games.ruines.conditions.vaillance.dying import is_dead
from app.games.ruines.conditions.vaillance.wounds import restore_vaillance, wound
from app.games.ruines.magic import narration
from app.games.ruines.magic.words import SpokenSpell
from app.games.ruines.sheet import sheet_of
from app.games.ruines.turn import Turn
from app.rules.draft import Draft
from app.rules.effects import condition_on, lift
from app.rules.game import game_of
from app.rules.turns import turn_after
from app.world import limits
from app.world.character import Character
from app.world.effect import Effect, Modifier, Until


def take_effect(draft: Draft, spoken: SpokenSpell, id: str) -> None:
    """Page 35."""
    target = draft.character(id)
    if is_dead(draft.campaign, target):
        return
    # Ruling: cast again on the same target, a spell replaces its earlier bonuses and penalties.
    earlier = (e for e in draft.campaign.effects_on(id) if e.about == spoken.words[0].name)
    draft.remove(*(effect for effect in earlier if not effect.condition))
    for word, amount in spoken.effects:
        draft.say(narration.spell_takes(target.named, spoken, word, amount))
        _apply(draft, spoken, word, amount, draft.character(id))


def _apply(draft: Draft, spoken: SpokenSpell, word: Word, amount: int, target: Character) -> None:
    match word.does:
        case Does.PENALTY | Does.BONUS:
            modifier = Modifier(
                target="roll", amount=amount if word.does is Does.BONUS else -amount
            )
            _modify(draft, spoken, target, modifier, *_own_turns(draft, target, spoken.turns))
        case Does.PROTECTION:
            modifier = Modifier(target="protection", amount=amount)
            rounds = rounds_of_protection(draft, target, spoken.turns or 1)
            _modify(draft, spoken, target, modifier, Until.ROUND, rounds)
        case Does.TEMPORARY:
            kept = sheet_of(target).vaillance_temporary
            draft.write_sheet(target.id, vaillance_temporary=max(kept, amount))
        case Does.WOUND:
            wound(draft, target.id, amount)
        case Does.HEAL:
            restore_vaillance(draft, target.id, amount)
        case Does.CONDITION:
            _afflict(draft, target, word.condition, spoken.turns)
        case Does.CURE:
            lift(draft, target.id, word.condition)


def rounds_of_protection(draft: Draft, target: Character, turns: int) -> int:
    """A round in which the target's enemies have already had their turn does not count."""
    enemies_have_played = draft.campaign.fight and not _yet_to_end(draft, target.side.other)
    return turns + 1 if enemies_have_played else turns


def _own_turns(draft: Draft, target: Character, turns: int) -> tuple[Until, int]:
    """The target gets that many actions under the spell. Outside a fight, a roll is a turn."""
    turn = Turn.of(draft.campaign, target.id)
    if turn is None or not turns:
        return Until.ROLL, max(1, turns)
    already_spent = not turn.actions and _yet_to_end(draft, target.side)
    return Until.TURN, turns + 1 if already_spent else turns


def _yet_to_end(draft: Draft, side: str) -> bool:
    """Whether that side's turn is under way, or still to come in this round."""
    fight = draft.campaign.fight
    return fight is not None and side in (
        fight.turn,
        turn_after(game_of(draft).turns.order(fight), fight.turn),
    )


def _modify(
    draft: Draft, spoken: SpokenSpell, on: Character, modifier: Modifier, until: Until, left: int
) -> None:
    effect = Effect(
        id=draft.new_id(),
        character=on.id,
        name=spoken.name[: limits.NAME_LENGTH],
        modifiers=(modifier,),
        until=until,
        left=left,
        about=spoken.words[0].name,
    )
    draft.put(effect)


def _afflict(draft: Draft, target: Character, condition: str, turns: int) -> None:
    """A duration never cuts short a condition that was there to stay."""
    before = condition_on(draft.campaign, target.id, condition)
    afflict(draft, target.id, condition)
    effect = condition_on(draft.campaign, target.id, condition)
    if effect and turns and not (before and before.until is Until.CLEARED):
        until, left = _own_turns(draft, target, turns)
        draft.put(effect.but(until=until, left=left))
