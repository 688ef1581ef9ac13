"""What must hold after any command, whatever it was."""

import json
from dataclasses import fields, is_dataclass, replace

from pydantic import BaseModel

from app.world.campaign import ENTITIES, Campaign
from app.world.journal.change import apply
from app.world.journal.entry import Entry
from app.world.queries.references import has_broken_reference
from app.world.text import Text
from tests.helpers.memory.table import ENGLISH, FRENCH


def reloaded(campaign):
    """The campaign as a restarted server would read it back."""
    collections = {
        name: {
            id: kind.model_validate(json.loads(json.dumps(entity.to_json(), allow_nan=False)))
            for id, entity in campaign.collection(name).items()
        }
        for name, kind in ENTITIES.items()
    }
    return Campaign(campaign.id, campaign.seq, **collections)


def parts(value):
    """The value and all that is inside it."""
    yield value
    if isinstance(value, BaseModel):
        inside = [part for _, part in value]
    elif is_dataclass(value):
        inside = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, dict):
        inside = [*value, *value.values()]
    else:
        inside = value if isinstance(value, list | tuple) else ()
    for part in inside:
        yield from parts(part)


def check_wording(value):
    """Every message in the value reads in both languages."""
    for text in {part for part in parts(value) if isinstance(part, Text)}:
        assert ENGLISH(text).strip() and FRENCH(text).strip(), text


def check_entries(before, entries, after):
    for entry in entries:
        stored = Entry.model_validate(json.loads(json.dumps(entry.to_json(), allow_nan=False)))
        assert stored == entry
        before = replace(apply(before, stored.changes), seq=entry.seq)
        check_wording(entry.lines)
    assert before == after
    assert [each for each in after.entities() if has_broken_reference(after, each)] == []


def check_questions(table):
    for question in table.questions:
        owner = table.campaign.controller(question.prompt.character).id
        answers = (offer.proposal.command for offer in table.answers(owner))
        assert question.id in {answer.question for answer in answers}, "no answer can be posted"
        check_wording(question)


def check_secrets(table, seat, *more):
    """Nothing of a hidden character, and none of the GM's notes, in what the seat can get."""
    characters = table.campaign.characters.values()
    hidden = [one for one in characters if one.hidden and one.player != seat]
    secrets = {word for one in hidden for word in (one.id, one.name)}
    secrets |= {one.secret for one in characters if one.secret}
    seen = table.view(seat)
    known = (seen.campaign, seen.lines(table.journal[-1].lines), *more)
    words = "\n".join({part for part in parts(known) if isinstance(part, str)})
    assert [secret for secret in secrets if secret in words] == []
