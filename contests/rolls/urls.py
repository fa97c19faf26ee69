from django.urls import include, path

from contests.rolls import views

player = [
    path("throw/", views.throw, name="throw"),
    path("pick/", views.pick, name="pick"),
    path("keep/", views.keep, name="keep"),
    path("real-dice/", views.real_dice, name="real-dice"),
    path("answer/", views.answer, name="answer"),
    path("reveal/", views.reveal, name="reveal"),
]
gm = [
    path("cancel/", views.cancel, name="cancel"),
    path("strike/", views.strike, name="strike"),
]
urlpatterns = [
    path("seats/<slug:key>/rolls/<int:roll>/", include(player)),
    path("tables/<slug:key>/seats/<slug:seat>/rolls/<int:roll>/", include(gm)),
]
