"""What the host's pages say."""

import re

import pytest

from tests.helpers.server.driver import Caller
from tests.helpers.server.host import sign_in_host
from tests.helpers.server.pages import words


@pytest.mark.usefixtures("no_workers")
def test_a_backups_page_says_what_it_is_and_counts_no_pictures_where_there_are_none(client):
    sign_in_host(client)
    Caller.open_campaign(client, sample=False)
    client.post("/host/backups")
    address = re.search(r'href="(/host/backups/[^"]+)"', client.get("/host/campaigns").text)[1]
    html = client.get(address).text
    assert words(re.search(r"(?s)<h1.*?</h1>", html)[0]).startswith("Backup of")
    assert "The Ford" in html and "of pictures" not in html
    assert "Back to the campaign" not in html
