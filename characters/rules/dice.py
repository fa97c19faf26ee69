from random import Random

SIDES = 6


def throw(count: int, chance: Random) -> tuple[int, ...]:
    return tuple(chance.randint(1, SIDES) for _ in range(count))
