import re

import pytest

from tests.helpers.server.driver import ROOT
from tests.manual.pages import PAGES


def links(page):
    """Each as the file that it leads to, and the heading there."""
    prose = re.sub(r"```.*?```|`[^`]*`", "code", PAGES[page], flags=re.DOTALL)
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        yield ((ROOT / page).parent / path).resolve() if path else ROOT / page, heading


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    broken = [
        f"{path.name}#{heading}"
        for path, heading in links(page)
        if not path.exists() or (heading and heading not in anchors(path))
    ]
    assert broken == []


def test_every_page_is_two_links_from_the_readme_at_most():
    near = {str(path.relative_to(ROOT)) for path, _ in links("README.md")} & PAGES.keys()
    far = {str(path.relative_to(ROOT)) for page in near for path, _ in links(page)}
    assert PAGES.keys() - near - far == {"README.md"}


def test_the_readme_opens_on_the_two_commands():
    top = PAGES["README.md"].splitlines()[:45]
    assert "scripts/test" in top and any(line.startswith("scripts/run") for line in top)
