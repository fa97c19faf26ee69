from django.urls import path

from contests.evenings import views

urlpatterns = [
    path("seats/<slug:key>/here/", views.arrive, name="arrive"),
    path("tables/<slug:key>/seats/<slug:seat>/absent/", views.mark_absent, name="mark-absent"),
    path("tables/<slug:key>/evening/end/", views.end_evening, name="celebrate"),
    path("tables/<slug:key>/evening/play-on/", views.play_on, name="play-on"),
]
