"""Waits for a tunnel's name to exist, which takes some seconds after it is given.

A resolver that is asked too early remembers the miss for half an hour, for the whole house. So the
question goes to the zone's own name servers, which remember nothing.
"""

import asyncio

import dns.asyncquery
import dns.asyncresolver
import dns.exception
import dns.flags
import dns.message

PORT = 53
ANSWER_SECONDS = 2
RETRY_SECONDS = 1
UNANSWERED_SECONDS = 30
"""Some networks let no question out. The name is then given all the time that it usually takes."""


async def until_published(name: str) -> None:
    unanswered_at = asyncio.get_running_loop().time() + UNANSWERED_SECONDS
    while not (answer := await _is_published(name)):
        if answer is None and asyncio.get_running_loop().time() >= unanswered_at:
            return
        await asyncio.sleep(RETRY_SECONDS)


async def _is_published(name: str) -> bool | None:
    """None if the zone's servers could not be asked."""
    # It asks for no recursion, so a router that intercepts it has no miss to remember.
    question = dns.message.make_query(name, "A", flags=0)
    try:
        replies = [
            await dns.asyncquery.udp(question, server, ANSWER_SECONDS, PORT)
            for server in await _servers_of(name.partition(".")[2])
        ]
    except (dns.exception.DNSException, OSError):
        return None
    if not all(reply.flags & dns.flags.AA for reply in replies):
        return None
    return all(reply.answer for reply in replies)


async def _servers_of(zone: str) -> list[str]:
    resolver = dns.asyncresolver.get_default_resolver()
    names = await resolver.resolve(zone, "NS", lifetime=ANSWER_SECONDS)
    found = [await resolver.resolve(each.target, "A", lifetime=ANSWER_SECONDS) for each in names]
    return [addresses[0].address for addresses in found]
