from random import Random, SystemRandom

# Every die in the product is thrown with this: the operating system's randomness.
source: Random = SystemRandom()
