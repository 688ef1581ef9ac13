"""Thousands of entities take a few statements, and come back whole."""

import pytest
from sqlalchemy import event

from app.store.rows import campaigns, entities
from app.world.campaign import Campaign
from app.world.cards.card import Design

pytestmark = pytest.mark.both_stores


def with_designs(campaign, numbers, description):
    made = (Design(id=f"d{n:05}", name=f"Épée {n}", description=description) for n in numbers)
    return campaign.with_entities({("designs", each.id): each for each in made})


def test_thousands_are_made_changed_and_removed_in_a_few_statements(database):
    empty = Campaign("c")
    first = with_designs(empty, range(1200), "Two\nlines, :campaign and 100%")
    second = with_designs(first, range(1100, 1700), "Changed")
    second = second.with_entities({("designs", f"d{n:05}"): None for n in range(600)})
    with database.writing() as writer:
        campaigns.create(writer, "c")
        statements = []
        event.listen(writer, "after_cursor_execute", lambda *given: statements.append(given[-1]))
        for before, after in ((empty, first), (first, second), (second, empty)):
            statements.clear()
            entities.write(writer, entities.edits(before, after))
            assert statements in ([False] * 3, [False] * 4), "none is run once for each row"
            loaded = entities.load(writer, "c")["designs"]
            assert list(loaded.items()) == list(after.designs.items())
