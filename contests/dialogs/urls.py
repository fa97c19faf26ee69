from django.urls import path

from contests.dialogs import views

urlpatterns = [
    path("tables/<slug:key>/ask/<slug:slug>/", views.dialog, name="dialog"),
    path("tables/<slug:key>/ask/<slug:slug>/preview/", views.preview, name="dialog-preview"),
]
