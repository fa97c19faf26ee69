from django.urls import path

from characters.files import views

urlpatterns = [
    path("heroes/load/", views.load, name="load-hero"),
    path("heroes/load/again/", views.load_again, name="load-hero-again"),
    path("heroes/<slug:key>/copy/", views.copy, name="hero-copy"),
]
