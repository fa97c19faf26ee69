from django.urls import path

from characters.builder import views

urlpatterns = [
    path("heroes/new/", views.new, name="new-hero"),
    path("heroes/<slug:key>/build/", views.resume, name="build"),
    path("heroes/<slug:key>/build/<slug:slug>/", views.step, name="build-step"),
    path("heroes/<slug:key>/surprise/", views.surprise, name="hero-surprise"),
    path("heroes/<slug:key>/finish/", views.finish, name="hero-finish"),
    path("heroes/<slug:key>/edit/", views.edit, name="hero-edit"),
    path("heroes/<slug:key>/drop-edits/", views.drop_edits, name="hero-drop-edits"),
]
