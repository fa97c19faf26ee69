from django.urls import path

from characters.site import views

urlpatterns = [
    path("privacy/", views.about, {"name": "privacy"}, name="privacy"),
    path("parents/", views.about, {"name": "parents"}, name="parents"),
    path("credits/", views.about, {"name": "credits"}, name="credits"),
]
