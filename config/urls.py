from django.urls import include, path
from django.views.generic import TemplateView

from config.views import healthz

urlpatterns = [
    path("", include("contests.urls")),
    path("healthz", healthz),
    path("robots.txt", TemplateView.as_view(template_name="robots.txt", content_type="text/plain")),
    path("", include("characters.urls")),
    path("rules/", include("contests.rulebook_urls")),
]
