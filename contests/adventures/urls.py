from django.urls import include, path

from contests.adventures import actions, views

prepared = [
    path("start/", views.start, name="start-prepared"),
    path("outcome/", views.pick_outcome, name="pick-outcome"),
    path("finish/", views.turn_to, {"act": actions.finish}, name="finish-scene"),
    path("return/", views.turn_to, {"act": actions.return_to}, name="return-to-scene"),
    path("remove/", views.remove, name="remove-prepared"),
]
adventure = [
    path("load/", views.load_adventure, name="load-adventure"),
    path("put-away/", views.put_adventure_away, name="put-adventure-away"),
]
urlpatterns = [
    path("tables/<slug:key>/prepared/<int:pk>/", include(prepared)),
    path("tables/<slug:key>/adventure/", include(adventure)),
]
