"""The colours of a fill are a promise. This works them out afresh, from the manual's definition."""
import itertools
import math
from fractions import Fraction

import pytest

WORD = 2**64


def times(a, b):
    product = 0
    for bit in range(8):
        product ^= a * (b >> bit & 1)
        a = a << 1 ^ 0x11B * (a >> 7)
    return product


def substitution():
    powers = list(itertools.accumulate([3] * 255, times, initial=1))
    inverse = dict(zip(powers, reversed(powers))) | {0: 0}
    spread = [x ^ x << 1 ^ x << 2 ^ x << 3 ^ x << 4 for x in map(inverse.get, range(256))]
    return [(x ^ x >> 8 ^ 0x63) & 255 for x in spread]


SBOX = substitution()
TWICE = [times(x, 2) for x in range(256)]


def ars5(key, counter):
    state = (counter[0] ^ key[0]) + (counter[1] ^ key[1]) * WORD
    for step in range(1, 6):
        s = [SBOX[state >> 8 * (5 * i % 16) & 255] for i in range(16)]
        if step < 5:
            s = [TWICE[s[c + r]] ^ TWICE[s[c + (r + 1) % 4]] ^ s[c + (r + 1) % 4]
                 ^ s[c + (r + 2) % 4] ^ s[c + (r + 3) % 4] for c in (0, 4, 8, 12) for r in range(4)]
        low = (key[0] + step * 0x9E3779B97F4A7C15) % WORD
        high = (key[1] + step * 0xBB67AE8584CAA73B) % WORD
        state = int.from_bytes(bytes(s), "little") ^ (low + high * WORD)
    return state


def splitmix64(seed, number):
    z = (seed + number * 0x9E3779B97F4A7C15) % WORD
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % WORD
    z = (z ^ z >> 27) * 0x94D049BB133111EB % WORD
    return z ^ z >> 31


def owner(seed, weights, a, b, bit):
    key = splitmix64(seed, 1), splitmix64(seed, 2)
    fences = [Fraction(part, sum(weights)) for part in itertools.accumulate(weights)]
    low, digit = Fraction(0), 0
    for j in itertools.count():
        digit ^= ars5(key, (a, b + j * 2**56)) >> bit & 1
        width = Fraction(1, 2 ** (j + 1))
        low += digit * width
        if not any(low < fence < low + width for fence in fences):
            return sum(fence <= low for fence in fences)


def number_of(coordinates, sides):
    return sum(x * math.prod(sides[:axis]) for axis, x in enumerate(coordinates))


def expected_owner(seed, weights, sides, fill, x):
    """`sides` and `x` start with the row, and count from 0."""
    if math.prod(sides) <= 65536:
        return owner(seed, weights, fill // 128, number_of(x, sides), fill % 128)
    tile = [1] * len(sides)
    for axis in list(range(len(sides))) * 6:
        if math.prod(tile) < 64 and tile[axis] < sides[axis]:
            tile[axis] *= 2
    across = [-(-side // t) for side, t in zip(sides, tile)]
    return owner(seed, weights, fill, number_of([c // t for c, t in zip(x, tile)], across),
                 number_of([c % t for c, t in zip(x, tile)], tile))


@pytest.mark.parametrize("sides, weights", [
    ((5, 7), (1, 1)), ((3, 4, 3), (1, 1, 1)), ((2, 3, 2, 3), (2, 3, 0, 5)),
    ((2, 25, 1311), (1, 1, 1))])
def test_colours_follow_the_definition(ndhex, sides, weights):
    seed, fill = 12345678901234567890, 2**40 + 201
    size = "x".join(map(str, (sides[1], sides[0], *sides[2:])))
    ndhex("fill", "--size", size, "--weights", ",".join(map(str, weights)), "--seed", seed,
          "--first", fill, "--fills", 1, "--save-fill", "fill.txt")
    for player, stones in enumerate(ndhex.json("check", "fill.txt")["stones"]):
        for name in stones[::1 + len(stones) // 30]:
            row, *further = (int(part) - 1 for part in name[1:].split("."))
            x = (row, ord(name[0]) - ord("a"), *further)
            assert expected_owner(seed, weights, sides, fill, x) == player, name
