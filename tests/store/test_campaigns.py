import pytest
from sqlalchemy import event

from app.store.rows import campaigns
from app.world.campaign import Campaign
from app.world.seats.seat import Role, Seat

pytestmark = pytest.mark.both_stores


def with_seats(campaign, *ids):
    for id in ids:
        campaign = campaign.with_entity("seats", id, Seat(id=id, name=id, role=Role.PLAYER))
    return campaign


@pytest.fixture
def writer(database):
    with database.writing() as writer:
        campaigns.create(writer, "c")
        yield writer


def test_a_collection_comes_back_in_the_order_of_its_ids(writer):
    first = with_seats(Campaign("c"), "b", "c")
    campaigns.save(writer, Campaign("c"), first)
    campaigns.save(writer, first, with_seats(first, "a"))
    assert list(campaigns.load(writer, "c").seats) == ["a", "b", "c"]


def test_only_the_rows_that_changed_are_written(writer):
    before = with_seats(Campaign("c"), *"abcdefgh")
    campaigns.save(writer, Campaign("c"), before)
    after = with_seats(before, "z").with_entity("seats", "a", None)
    after = after.with_entity("seats", "b", before.seats["b"].but(name="Basile"))

    written = []

    @event.listens_for(writer, "after_cursor_execute")
    def count(_connection, cursor, statement, *_):
        written.append(0 if statement.startswith("SELECT") else cursor.rowcount)

    campaigns.save(writer, before, after)

    assert sum(written) == len(["campaign", "z", "a", "b"])
    assert campaigns.load(writer, "c") == after


def test_two_campaigns_may_use_the_same_ids(writer):
    campaigns.create(writer, "other")
    ours, theirs = with_seats(Campaign("c"), "a"), with_seats(Campaign("other"), "a")
    campaigns.save(writer, Campaign("c"), ours)
    campaigns.save(writer, Campaign("other"), theirs)
    campaigns.save(writer, ours, Campaign("c"))
    assert campaigns.load(writer, "other") == theirs
