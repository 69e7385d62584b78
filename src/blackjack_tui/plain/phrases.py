"""The phrases that people say at a table are matched here to the answers that they mean."""

import re

_PHRASES = {
    "hit": ("hit me", "hit it", "card", "another card", "twist"),
    "stand": ("hold", "stay", "stick", "stand pat", "i'm good", "im good", "am good"),
    "double": ("double down", "doubledown", "double it", "dd"),
    "split": ("split them", "split em", "split 'em", "split it"),
    "surrender": ("give up",),
    "rescue": ("rescue it",),
    "yes": ("y", "yeah", "yea", "yep", "yup", "ok", "okay", "sure", "alright", "all right"),
    "no": ("n", "nope", "nah", "no way"),
    "min": ("minimum", "min bet", "minimum bet"),
    "max": ("maximum", "max bet", "maximum bet", "all", "all in", "it all", "everything"),
    "walk": ("walk away", "new shoe", "change tables"),
    "skip": ("sit out",),
    "same": ("same bet", "same bets", "same again", "same as before"),
    "again": ("play again", "deal", "deal me in", "deal again"),
    "pass": ("dunno", "don't know", "dont know", "no idea"),
    "chips": ("balance", "my balance"),
    "hint": ("what should i do", "what should i do?", "what do i do", "what do i do?"),
    "help": ("?",),
    "quit": ("q", "exit", "bye", "goodbye", "bye bye"),
}
_MEANINGS = {phrase: word for word, phrases in _PHRASES.items() for phrase in phrases}
_MANNERS = re.compile(r"^(please,? )?(i('ll| will)? )?|,? (please|thanks|thank you)$")


def meaning(text: str) -> str:
    """The usual word for a line in lower case; failing that, the line less its manners."""
    text = " ".join(text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())
    text = _MANNERS.sub("", text.rstrip(".! ")) or text
    return _MEANINGS.get(text.replace("-", " "), text)
