"""The routes of obstacles, fights and marches: a seat's, and the GM's."""

from django.urls import include, path

from contests.views.encounters import exploring, fights, obstacles

hero = [
    path("approach/", obstacles.choose, name="approach"),
    path("lead/", obstacles.lead, name="lead"),
    path("help/", obstacles.help_out, name="help-out"),
    path("step-back/", obstacles.step_back, name="step-back"),
    path("offer/", obstacles.offer, name="offer"),
    path("withdraw/", obstacles.withdraw, name="withdraw-offer"),
    path("share/", obstacles.share, name="share-loss"),
    path("take-loss/", obstacles.take_loss, name="take-loss"),
    path("rounds/<int:round_seen>/act/", fights.act, name="act"),
]

gm = [
    path("approach/", obstacles.gm_choose, name="gm-approach"),
    path("base/", obstacles.set_base, name="set-base"),
    path("idea/", obstacles.grant_idea, name="grant-idea"),
    path("spell/<slug:seat>/", obstacles.end_with_spell, name="end-with-spell"),
    path("take-loss/", obstacles.gm_take_loss, name="gm-take-loss"),
    path("fight/", obstacles.to_fight, name="to-fight"),
    path("rounds/<int:round_seen>/aim/", fights.aim, name="aim"),
    path("rounds/<int:round_seen>/end-turn/", fights.end_turn, name="end-turn"),
    path("foes/<int:foe>/dismiss/", fights.dismiss, name="dismiss-foe"),
    path("call-off/", fights.call_off, name="call-off"),
    path("put-away/", fights.put_away, name="put-away-encounter"),
]

urlpatterns = [
    path("seats/<slug:key>/encounters/<int:encounter>/", include(hero)),
    path("seats/<slug:key>/rolls/<int:roll>/think-again/", fights.think_again, name="think-again"),
    path("seats/<slug:key>/cast/<int:version>/", exploring.cast, name="seat-cast"),
    path("seats/<slug:key>/aid/", exploring.aid_cards, name="aid-cards"),
    path("seats/<slug:key>/aid/<int:version>/", exploring.aid, name="aid"),
    path("seats/<slug:key>/clock/<int:turn>/halt/", exploring.halt, name="halt"),
    path("tables/<slug:key>/encounters/<int:encounter>/", include(gm)),
    path("tables/<slug:key>/clock/<int:turn>/march/", exploring.march, name="march"),
    path("tables/<slug:key>/clock/<int:turn>/halt/", exploring.gm_halt, name="gm-halt"),
]
