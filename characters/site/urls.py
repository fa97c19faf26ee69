from django.urls import path
from django.views.i18n import set_language

from characters.site import views

urlpatterns = [
    path("privacy/", views.about, {"name": "privacy"}, name="privacy"),
    path("parents/", views.about, {"name": "parents"}, name="parents"),
    path("credits/", views.about, {"name": "credits"}, name="credits"),
    path("language/", set_language, name="set_language"),
]
