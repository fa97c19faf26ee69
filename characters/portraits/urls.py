from django.urls import path

from characters.portraits import views

urlpatterns = [
    path("colour-in/<slug:code>/", views.colour_in, name="colour-in"),
    path("portraits/<slug:code>.svg", views.portrait, name="portrait"),
    path("outlines/<slug:code>.svg", views.portrait, {"outline": True}, name="outline"),
]
