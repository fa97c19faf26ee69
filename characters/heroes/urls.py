from django.urls import path

from characters.heroes import views

urlpatterns = [
    path("heroes/", views.index, name="heroes"),
    path("heroes/<slug:key>/rename/", views.rename, name="hero-rename"),
    path("heroes/<slug:key>/delete/", views.delete, name="hero-delete"),
    path("heroes/<slug:key>/bring-back/", views.bring_back, name="hero-bring-back"),
    path("heroes/<slug:key>/mend/", views.mend, name="hero-mend"),
]
