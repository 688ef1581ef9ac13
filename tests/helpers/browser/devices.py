"""Laptops and phones, each with its own cookies, and watched for script errors."""

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Page, expect

from tests.helpers.server.driver import Caller

PATIENCE_MS = 30_000
HOME_NETWORK_NAME = "tablee.test"
"""Chromium maps it to loopback. Unlike `localhost`, it is not a secure context."""

LAPTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SINGLE_TAPS = """addEventListener("click", (event) => {
    if (event.pointerType === "touch") Object.defineProperty(event, "detail", { value: 1 });
}, { capture: true })"""
"""A test taps faster than a person, and the page would take two taps on one spot for a slip."""


class Devices:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._contexts: list[BrowserContext] = []
        self.faults: list[str] = []

    def blank(self, *, phone: bool = False, language: str = "en") -> Page:
        """A tab of a browser that has never been here."""
        screen = PHONE if phone else LAPTOP
        context = self._browser.new_context(
            locale=language, reduced_motion="reduce", ignore_https_errors=True, **screen
        )
        if phone:
            context.add_init_script(SINGLE_TAPS)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda fault: self.faults.append(str(fault.error)))
        context.on("console", self._note)
        self._contexts.append(context)
        return context.new_page()

    def sit(self, seat: Caller, *, phone: bool = False, language: str = "en") -> Page:
        """The table page of that seat, signed in and live."""
        page = self.blank(phone=phone, language=language)
        page.goto(seat.reply["seat_url"])
        return live(page)

    def close(self) -> None:
        for context in self._contexts:
            context.close()

    def _note(self, message: ConsoleMessage) -> None:
        """A refusal's 4xx and a lost connection are logged too, and are no fault of the page."""
        expected = ("Failed to load resource", "WebSocket connection to", "htmx: htmx:ws:error")
        if message.type == "error" and not message.text.startswith(expected):
            self.faults.append(message.text)


def live(page: Page) -> Page:
    """Waits until the socket has brought the page up to date."""
    expect(page.locator("#socket")).to_have_attribute("data-state", "live")
    return page


def caught_up(page: Page, seq: int) -> None:
    """Waits until the page has drawn that entry, which must be one that changes what it shows."""
    page.locator(f'#seq[value="{seq}"]').wait_for(state="attached")
