from django.urls import include, path

from contests.views import history, home, invites, screens, tables

urlpatterns = [
    # Routes are tried in order, so those of a roll come first.
    path("", include("contests.urls.table")),
    path("", home.home, name="home"),
    path("host/", tables.host, name="host"),
    path("forget/", home.forget, name="forget"),
    path("join/", home.type_code, {"template": "contests/join.html"}, name="join"),
    path("card/", home.type_code, {"template": "contests/have_card.html"}, name="have-card"),
    path("gm/<str:code>/", home.secret_link, {"is_gm": True}, name="gm-link"),
    path("screen/<str:code>/", home.secret_link, {"is_gm": False}, name="screen-link"),
    path("join/<str:code>/", invites.show, name="invite"),
    path("join/<str:code>/make/", invites.make, name="invite-make"),
    path("join/<str:code>/ask/", invites.ask, name="invite-ask"),
    path("join/<str:code>/knock/", invites.knock, name="invite-knock"),
    path("knocks/<slug:key>/", screens.knock, name="knock"),
    path("live/<slug:kind>/<slug:key>/<slug:page>/<int:seen>/", screens.poll, name="poll"),
    path("log/<slug:kind>/<slug:key>/<int:before>/", history.older, name="older"),
    path("", include("contests.urls.distant")),
    path("", include("contests.urls.gold_glory")),
    path("", include("contests.urls.encounters")),
    path("", include("contests.urls.campaign")),
]
