from django.urls import include, path

from contests.views import distant

contest = [
    path("skip/<slug:seat>/", distant.skip, name="skip-turn"),
    path("up/<slug:seat>/<int:place>/", distant.move_up, name="move-up"),
    path("end/", distant.end, name="end-contest"),
]

urlpatterns = [
    path("seats/<slug:key>/rolls/<int:roll>/complicate/", distant.complicate, name="complicate"),
    path("tables/<slug:key>/contests/<int:contest>/", include(contest)),
    path("tables/<slug:key>/contests/put-away/", distant.put_away, name="put-away"),
]
