"""The numbers of obstacles, fights and marches. All are ours but REST_TOKENS and FAINT_TOKENS."""

from characters.rules.gold_glory.rolls import Result

# A foe.
MOST_THREAT = 6
ENDURANCE_PER_THREAT = 3
THREAT_PER_GUARD = 2
DAMAGE_OVER_THREAT = 1

# An obstacle. The loss is the total Threat times its multiplier.
MOST_SUGGESTED_BASE = 5
AMBUSH_DICE = 1
ROUT_DICE = 1
LOSS_MULTIPLIER = {
    Result.CRITICAL_SUCCESS: 0,
    Result.SUCCESS: 1,
    Result.MISS: 2,
    Result.CRITICAL_MISS: 3,
}
LEAST_MULTIPLIER_AFTER_MISS = 1

# A resource.
RESOURCE_MANA = 2
INTENTION_DICE = 2
DECLARATION_DROP = 2
HINDSIGHT_DROP = 1

# A fight.
CRITICAL_DAMAGE_TIMES = 2
CRITICAL_MISS_HARM = 1
FLEE_NEED = 2
TEND_NEED = 1

# A march.
MINUTES_PER_TURN = 10
REST_TOKENS = 10
FAINT_TOKENS = 1

# Limits, far above real play.
MOST_FOES = 40
MOST_TURNS_AT_ONCE = 144
