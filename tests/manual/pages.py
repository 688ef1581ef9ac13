"""The manual, and the blocks of code in it."""

import re

from tests.helpers.server.driver import ROOT

PAGES = {
    str(path.relative_to(ROOT)): path.read_text("utf-8")
    for pattern in ("README.md", "CONTRIBUTING.md", "docs/*.md", "docs/reference/*.md")
    for path in sorted(ROOT.glob(pattern))
}
MANUAL = "\n".join(PAGES.values())


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", PAGES[page], re.MULTILINE | re.DOTALL)
