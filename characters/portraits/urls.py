from django.urls import path, re_path

from characters.portraits import views

urlpatterns = [
    path("colour-in/<slug:code>/", views.colour_in, name="colour-in"),
    path("portraits/<slug:code>.svg", views.portrait, name="portrait"),
    path("outlines/<slug:code>.svg", views.portrait, {"outline": True}, name="outline"),
    re_path(
        r"^figures/(?P<code>[-\w]+)/(?P<pose>stand|cheer|oops|outline)\.svg$",
        views.figure,
        name="figure",
    ),
    path("things/<slug:key>.svg", views.thing, name="thing"),
]
