from django.urls import include, path

from contests.lobby import actions, invites, views

invite = [
    path("", invites.invite, name="invite"),
    path("make/", invites.make_hero, name="invite-make"),
    path("ask/", invites.ask, name="invite-ask"),
    path("knock/", invites.knock, name="invite-knock"),
]
gm_about_seat = [
    path("let-in/", views.let_in, name="let-in"),
    path("turn-away/", views.move_hero, {"move": actions.turn_away}, name="turn-away"),
    path("remove/", views.move_hero, {"move": actions.remove_hero}, name="remove"),
    path("let-back/", views.move_hero, {"move": actions.let_back}, name="let-back"),
    path("bar/", views.move_hero, {"move": actions.bar}, name="bar"),
    path("lift-bar/", views.move_hero, {"move": actions.lift_bar}, name="lift-bar"),
    path("words/", views.judge_words, name="judge-words"),
    path("name/", views.judge_name, name="judge-name"),
    path("change/", views.judge_change, name="judge-change"),
]
gm_about_knock = [
    path("", views.answer_knock, name="answer-knock"),
    path("hand-over/", views.confirm_hand_over, name="confirm-hand-over"),
    path("take-back/", views.take_back_hero, name="take-back-hero"),
]
urlpatterns = [
    path("join/<str:code>/", include(invite)),
    path("knocks/<slug:key>/", views.knocking, name="knock"),
    path("seats/<slug:key>/leave/", views.leave, name="seat-leave"),
    path("seats/<slug:key>/mend/", views.mend, name="seat-mend"),
    path("seats/<slug:key>/ask-again/", views.ask_again, name="seat-ask-again"),
    path("tables/<slug:key>/seats/<slug:seat>/", include(gm_about_seat)),
    path("tables/<slug:key>/knocks/<slug:knock>/", include(gm_about_knock)),
]
