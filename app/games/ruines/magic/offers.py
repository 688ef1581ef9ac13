"""The form in which a spell is composed, and the offer to meditate."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from app.games.ruines.character.condition import is_down
from app.games.ruines.magic import narration
from app.games.ruines.magic.casting import Cast
from app.games.ruines.magic.mastery import likely_targets, magic_prediction_level
from app.games.ruines.magic.meditation import (
    Meditate,
    lacks_power,
    meditation_difficulty,
    meditation_refusal,
)
from app.games.ruines.magic.words import compose, spells_of
from app.games.ruines.rolls.offers import FACES, FIELDS, roll_options
from app.games.ruines.sheet import sheet_of
from app.games.ruines.turn import Turn
from app.rules.command import Command
from app.rules.proposal import Choice, Input, Proposal, Rank, Widget, people
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if is_down(campaign, one):
        return
    if spells := spells_of(campaign, one.id):
        cheapest = min(spells, key=lambda card: spells[card].first.halves)
        blank = Cast(character=one.id, card=cheapest, prediction=sheet_of(one).prediction)
        opener, refit = Text("ruines.do.cast"), partial(_composed, campaign, one)
        yield replace(refit(blank), label=opener, refit=refit)
    if lacks_power(one) and not meditation_refusal(campaign, one):
        meditate, label = Meditate(character=one.id), Text("ruines.do.meditate")
        hint = Text("ruines.hint.meditate", n=meditation_difficulty(campaign, one))
        yield Proposal(
            meditate, label, meditate.type, "moon", Rank.FORM, hint, inputs=roll_options(one)
        )


def _composed(campaign: Campaign, caster: Character, filled: Command) -> Proposal:
    """The form as it stands, less whatever was ticked for another spell."""
    asked, spells = Cast.model_validate(filled), spells_of(campaign, caster.id)
    card = asked.card if asked.card in spells else next(iter(spells))
    sheet, spell, turn = sheet_of(caster), spells[card], Turn.of(campaign, caster.id)
    spoken = compose(spell, asked.words, sheet.mastery)

    targets = likely_targets(campaign, caster, spoken.harmful)
    ids = [one.id for one in targets if not (spell.against and one.id == caster.id)]
    target = asked.target if asked.target in ids else next(iter(ids), "")
    others = [one for one in targets if one.id in ids and one.id != target and spoken.more_targets]
    faces = magic_prediction_level(sheet.mastery) if turn is None or turn.manoeuvres else 0
    cast = asked.but(
        character=caster.id,
        card=card,
        words=tuple(word.name for word in spoken.words[1:]),
        target=target,
        others=tuple(one.id for one in others if one.id in asked.others),
        prediction=asked.prediction[:faces],
    )

    known = (Choice(id, each.first.name) for id, each in spells.items())
    words = tuple(Choice(word.name, narration.word_label(word)) for word in spell.words)
    inputs = (
        replace(FIELDS.one_of("card", known), label=Text("ruines.input.spell")),
        FIELDS.one_of("target", people(one for one in targets if one.id in ids)),
        FIELDS.some_of("words", words),
        Input(
            "others",
            Text("ruines.input.more-targets", n=spoken.more_targets),
            Widget.SOME_OF,
            people(others),
            min(spoken.more_targets, len(others)),
        ),
        Input("prediction", Text("ruines.input.prediction"), Widget.FACES, FACES, faces),
    )
    hint = Text(
        "ruines.hint.cast" if spoken.cost else "ruines.hint.cast-free",
        roll=narration.roll_label(spell),
        what=tuple(narration.effect_of(spoken, word, amount) for word, amount in spoken.effects),
        n=spoken.cost,
        power=sheet.power,
    )
    shown = (
        *(input for input in inputs if input.choices and input.most != 0),
        *roll_options(caster),
    )
    label = Text("plain", text=spoken.name)
    return Proposal(cast, label, "ruines.spell", "flame", Rank.FORM, hint, inputs=shown)
