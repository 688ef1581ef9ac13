"""Holds back a page's requests, and closes its socket, at a moment that the test chooses."""

from collections.abc import Callable

from playwright.sync_api import Page, Route, WebSocketRoute

from tests.helpers.browser.devices import PATIENCE_MS, live

POLL_MS = 20


def hold(page: Page, pattern: str = "**/commands") -> Callable[[], Route]:
    """Stops the next such request. The function returned waits for it, and hands it over."""
    held: list[Route] = []
    page.route(pattern, lambda route: held.append(route), times=1)

    def caught() -> Route:
        for _ in range(PATIENCE_MS // POLL_MS):
            if held:
                return held[0]
            page.wait_for_timeout(POLL_MS)
        raise AssertionError(f"the page never asked for {pattern}")

    return caught


def open_through_a_relay(page: Page, address: str) -> list[WebSocketRoute]:
    """Returns the page's sockets, as it opens them."""
    sockets: list[WebSocketRoute] = []

    def relay(socket: WebSocketRoute) -> None:
        socket.connect_to_server()
        sockets.append(socket)

    page.route_web_socket("**/socket?*", relay)
    page.goto(address)
    live(page)
    return sockets
