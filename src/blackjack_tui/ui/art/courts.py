"""These are the portraits on the Jack, the Queen and the King, with a letter for each dot."""

from blackjack_tui.ui.art import palette as colours

_COLOURS = {
    ".": colours.PAPER,
    "g": "#e0a800",
    "s": "#f3c9a0",
    "k": colours.BLACK,
    "w": "#b9b9b4",
    "h": "#8a4b1c",
    "p": colours.RED,
    "b": "#2f5fc4",
}

# By width; each line holds a row of the Jack, the Queen and the King. `r` is the suit's colour.
_PORTRAITS = {
    3: """
        ..p .g. g.g
        bbb ggg ggg
        sss hsh sss
        .s. hsh www
        rbr hrh rwr
        rbr rrr rrr
    """,
    5: """
        ...pp ..g.. g.g.g
        .bbp. .ggg. ggggg
        bbbbb hhhhh gpgpg
        sssss hsssh sssss
        sksks hkskh sksks
        sssss hsssh wsssw
        .sss. hspsh wwwww
        rwswr hhshh rwwwr
        rrbrr rrgrr rrwrr
        rrbrr rrrrr rrgrr
    """,
    7: """
        .....pp ...g... g..g..g
        ..bbpp. .g.g.g. gg.g.gg
        .bbbbb. .ggggg. ggggggg
        bbbbbbb hhhhhhh gpgbgpg
        hsssssh hsssssh wsssssw
        hsksksh hsksksh wsksksw
        hsssssh hsssssh wsssssw
        .sshss. hsspssh wwwswww
        ..sss.. hhssshh .wwwww.
        rwwswwr hh.s.hh rrwwwrr
        rrwbwrr hrsssrh rrrwrrr
        rrrbrrr rrgsgrr rbrgrbr
        rgrbrgr rrrgrrr rbrgrbr
        rrrbrrr rbrrrbr rbrgrbr
    """,
}
_JACK = 11


def portrait(value: int, width: int, robe: str) -> list[list[str]]:
    """Return the colours of a court card's dots, for `Canvas.dots`."""
    rows = _PORTRAITS[width].split()[value - _JACK :: 3]
    return [[_COLOURS.get(letter, robe) for letter in row] for row in rows]
