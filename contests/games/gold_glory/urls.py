from django.urls import URLPattern, URLResolver, include, path

from contests.games.gold_glory.encounters import views as encounters
from contests.games.gold_glory.goals import views as goals
from contests.games.gold_glory.rolls import views as rolls

seat_encounter = [
    path("approach/", encounters.choose, name="approach"),
    path("vote/", encounters.vote, name="vote-approach"),
    path("lead/", encounters.lead, name="lead"),
    path("help/", encounters.help_out, name="help-out"),
    path("step-back/", encounters.step_back, name="step-back"),
    path("offer/", encounters.offer, name="offer"),
    path("withdraw/", encounters.withdraw, name="withdraw-offer"),
    path("share/", encounters.share, name="share-loss"),
    path("take-loss/", encounters.take_loss, name="take-loss"),
    path("rounds/<int:round_seen>/act/", encounters.act, name="act"),
]
gm_encounter = [
    path("approach/", encounters.gm_choose, name="gm-approach"),
    path("base/", encounters.set_base, name="set-base"),
    path("idea/", encounters.grant_idea, name="grant-idea"),
    path("spell/<slug:seat>/", encounters.end_with_spell, name="end-with-spell"),
    path("take-loss/", encounters.gm_take_loss, name="gm-take-loss"),
    path("fight/", encounters.to_fight, name="to-fight"),
    path("rounds/<int:round_seen>/aim/", encounters.aim, name="aim"),
    path("rounds/<int:round_seen>/end-turn/", encounters.end_turn, name="end-turn"),
    path("foes/<int:foe>/dismiss/", encounters.dismiss, name="dismiss-foe"),
    path("call-off/", encounters.call_off, name="call-off"),
    path("put-away/", encounters.put_away, name="put-away-encounter"),
]
seat: list[URLPattern | URLResolver] = [
    path("rolls/<int:roll>/again/", rolls.reroll, name="reroll"),
    path("rolls/<int:roll>/again/real-dice/", rolls.reroll_real_dice, name="reroll-real-dice"),
    path("goals/propose/", goals.propose, name="propose-goal"),
    path("goals/<int:goal>/withdraw/", goals.withdraw, name="withdraw-goal"),
    path("goals/<int:goal>/take-up/", goals.take_up, name="take-up-goal"),
    path("goals/<int:goal>/give-up/", goals.give_up, name="give-up-goal"),
    path("feast/", goals.feast, name="feast"),
    path("encounters/<int:encounter>/", include(seat_encounter)),
    path("rolls/<int:roll>/think-again/", encounters.think_again, name="think-again"),
    path("cast/<int:version>/", encounters.cast, name="seat-cast"),
    path("aid/", encounters.aid_cards, name="aid-cards"),
    path("aid/<int:version>/", encounters.aid, name="aid"),
    path("clock/<int:turn>/halt/", encounters.halt, name="halt"),
]
gm: list[URLPattern | URLResolver] = [
    path("goals/<int:goal>/take-up/", goals.gm_take_up, name="gm-take-up-goal"),
    path("goals/<int:goal>/give-up/", goals.gm_give_up, name="gm-give-up-goal"),
    path("goals/<int:goal>/drop/", goals.drop, name="drop-goal"),
    path("feast/call/", goals.call_feast, name="call-feast"),
    path("feast/end/", goals.end_feast, name="end-feast"),
    path("encounters/<int:encounter>/", include(gm_encounter)),
    path("clock/<int:turn>/march/", encounters.march, name="march"),
    path("clock/<int:turn>/halt/", encounters.gm_halt, name="gm-halt"),
]
urlpatterns = [path("seats/<slug:key>/", include(seat)), path("tables/<slug:key>/", include(gm))]
