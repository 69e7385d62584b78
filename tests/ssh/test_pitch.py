import re

from tests.ssh.support import friend, serving

# Ann and Cy have the same cards in both, and only Bo's differ.
STACKS = ("KS KH 7D 9C 6S QH 5D KC", "KS 9H 7D 9C 6S 8H 5D KC")


async def shown_to_each(cards):
    """Ann's screen and Cy's lines while Bo's cards lie face down, and Bo's own lines."""
    with serving("pitch", cards) as host:
        port = host.invitation.port
        async with friend(port, "Ann", (100, 32)) as ann:
            await ann.sees("Ann, you have")
            async with friend(port, "Bo") as bo:
                await bo.sees("Bo, you have")
                async with friend(port, "Cy") as cy:
                    for guest, name in ((cy, "Cy"), (bo, "Bo")):
                        await guest.sees(f"{name}, you have")
                        guest.type("10\nno\nno\n")
                        await ann.sees(f"{name}  $490")
                    ann.type("\r")
                    await ann.sees("Stand")
                    ann.type("ks")
                    await bo.sees("Bo: ")
                    bo.type("stand\n")
                    await cy.sees("Cy: Seven")
                    await ann.sees("Cy: 2 cards face down")
                    cy.type("say ready\n")  # It reaches Ann after the rest of that frame.
                    screen = await ann.sees("Cy says: ready")
                    cy.type("count\nstand\n")
                    lines, _ = (await cy.sees("Bo turns up")).split("Bo turns up")
                    # Whether a guest is told of a wait depends on how long the wait was.
                    told = re.sub(
                        r"(?m)^.*[Ww]aiting.*\n", "", lines[lines.index("Ann is dealt") :]
                    )
                    return screen, told, bo.output


async def test_each_guest_is_shown_their_own_cards_and_nothing_of_a_neighbour_s():
    screen, lines, own = await shown_to_each(STACKS[0])
    other_screen, other_lines, other_own = await shown_to_each(STACKS[1])
    assert "16 in hand" in screen
    assert "Running count -1" in screen
    assert "Running count 0" in lines
    # The clock's seconds are in the prompt's row, and may differ.
    assert screen.splitlines()[1:-3] == other_screen.splitlines()[1:-3]
    assert lines == other_lines
    assert "Bo: King of Hearts, Queen of Hearts (20)" in own
    assert "Bo: Nine of Hearts, Eight of Hearts (17)" in other_own
