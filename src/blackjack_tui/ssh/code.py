"""The table's code, which guests give as their password."""

import hashlib
import hmac
import secrets

_LENGTH = 5  # Words, of over eight bits each.
WORDS = """
    acorn almond amber anchor angel apple apron arrow atlas attic bacon badge bagel bamboo banana
    banjo barn basket beach beaver bed bench bike biscuit blanket boat bone book boot bottle box
    brick bridge broom brush bubble bucket bus butter button cabin cactus cake camel camera candle
    canoe canyon carpet carrot castle cat cave chair chalk cheese cherry chess circus cliff clock
    cloud clover coat cobra coffee comet cookie copper corn cotton cow crab crayon crown cup daisy
    desk diamond doctor dog dolphin donkey door dragon dream drum duck eagle echo egg elbow elf
    engine falcon farm feather fence fig finger fish flag flute fog forest fork fox frog garden
    garlic ghost giant ginger glass glove goat gold goose grape guitar hammer harp hat hawk helmet
    hill hippo honey hook hotel house ice igloo ink island ivory jacket jam jelly jungle kettle
    king kitchen kite koala ladder lake lamp lantern leaf lemon lily lion lizard lobster magnet
    mango map maple marble melon milk mirror monkey moon moose motor mouse muffin music napkin
    nest noodle north nurse oak ocean olive onion orange orbit otter oven owl oyster paint panda
    paper parrot pasta peach pearl pebble pencil penguin pepper piano pickle pillow pilot pirate
    pizza planet plum pocket pony potato puddle pumpkin puzzle queen rabbit radio ribbon rice
    river robin robot rocket roof rope ruby saddle salad salmon sand scarf shadow shark sheep
    shell silver snail snow sock sofa spider spoon squid star stone storm sugar summer swan table
    tent thunder tiger toast tomato tower tractor train trumpet tulip tunnel turtle valley velvet
    violin wagon walnut walrus water window winter wizard wolf zebra
""".split()  # noqa: SIM905 - a list would take a line for each


def random_code() -> str:
    return "-".join(secrets.choice(WORDS) for _ in range(_LENGTH))


def matches(typed: str, code: str) -> bool:
    """In constant time. A code is passed on by voice, so case, spaces and dashes do not count."""
    return hmac.compare_digest(_digest(typed), _digest(code))


def essence(code: str) -> str:
    return "".join(code.casefold().replace("-", " ").split())


def _digest(code: str) -> bytes:
    return hashlib.sha256(essence(code).encode(errors="replace")).digest()
