from django.urls import URLPattern, URLResolver, include, path, re_path

from contests.games.distant import views
from contests.games.distant.world import views as world

_OWN = r"(?P<content>own-[a-z0-9]{1,12})"

contest = [
    path("skip/<slug:seat>/", views.skip, name="skip-turn"),
    path("up/<slug:seat>/<int:place>/", views.move_up, name="move-up"),
    path("add/<slug:seat>/", views.join, name="join-contest"),
    path("end/", views.end, name="end-contest"),
]
own_world = [
    path("", world.offer, name="world"),
    re_path(rf"^archetype/{_OWN}/$", world.write, {"kind": "archetype"}, name="write-archetype"),
    re_path(
        rf"^inheritance/{_OWN}/$", world.write, {"kind": "inheritance"}, name="write-inheritance"
    ),
    re_path(rf"^delete/{_OWN}/$", world.delete, name="delete-content"),
]
urlpatterns: list[URLPattern | URLResolver] = [
    path("seats/<slug:key>/rolls/<int:roll>/complicate/", views.complicate, name="complicate"),
    path("tables/<slug:key>/contests/<int:contest>/", include(contest)),
    path("tables/<slug:key>/contests/put-away/", views.put_away, name="put-away"),
    # The desk posts to "celebrate", which asks the same. This is for older programs.
    path("tables/<slug:key>/mending/", views.end_evening, name="end-evening"),
    path("tables/<slug:key>/mending/not-yet/", views.leave_unmended, name="not-mended"),
    path("tables/<slug:key>/world/", include(own_world)),
]
