from django.urls import include, path

from contests.views import gold_glory
from contests.views import gold_glory_goals as goals

seat = [
    path("rolls/<int:roll>/again/", gold_glory.reroll, name="reroll"),
    path("rolls/<int:roll>/again/real-dice/", gold_glory.reroll_real_dice, name="reroll-real-dice"),
    path("goals/propose/", goals.propose, name="propose-goal"),
    path("goals/<int:goal>/withdraw/", goals.withdraw, name="withdraw-goal"),
    path("goals/<int:goal>/take-up/", goals.take_up, name="take-up-goal"),
    path("goals/<int:goal>/give-up/", goals.give_up, name="give-up-goal"),
    path("feast/", goals.feast, name="feast"),
]

gm = [
    path("goals/<int:goal>/take-up/", goals.take_up_for_them, name="gm-take-up-goal"),
    path("goals/<int:goal>/give-up/", goals.give_up_for_them, name="gm-give-up-goal"),
    path("goals/<int:goal>/drop/", goals.drop, name="drop-goal"),
    path("feast/call/", goals.call_feast, name="call-feast"),
    path("feast/end/", goals.end_feast, name="end-feast"),
]

urlpatterns = [
    path("seats/<slug:key>/", include(seat)),
    path("tables/<slug:key>/", include(gm)),
]
