from django.urls import path

from characters.sheets import views

urlpatterns = [
    path("heroes/<slug:key>/", views.page, name="hero-sheet"),
    path("heroes/<slug:key>/sheet/<slug:slug>/", views.page, name="hero-page"),
    path("heroes/<slug:key>/do/<slug:slug>/", views.act, name="hero-deed"),
]
