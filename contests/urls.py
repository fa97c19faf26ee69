from django.urls import path
from django.views.generic import TemplateView

urlpatterns = [
    path(route, TemplateView.as_view(template_name="404.html"), name=name)
    for name, route in [
        ("home", ""),
        ("join", "join/"),
        ("have-card", "card/"),
        ("forget", "forget/"),
        ("privacy", "privacy/"),
        ("parents", "parents/"),
        ("credits", "credits/"),
        ("rules", "rules/"),
        ("seat", "seats/<slug:key>/"),
    ]
]
