from django.urls import include, path

from contests.views import gold_glory

seat = [
    path("rolls/<int:roll>/again/", gold_glory.reroll, name="reroll"),
    path("rolls/<int:roll>/again/real-dice/", gold_glory.reroll_real_dice, name="reroll-real-dice"),
]

urlpatterns = [path("seats/<slug:key>/", include(seat))]
