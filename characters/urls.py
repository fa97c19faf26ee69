from django.urls import include, path

urlpatterns = [
    path("", include("characters.builder.urls")),
    path("", include("characters.files.urls")),
    path("", include("characters.heroes.urls")),
    path("", include("characters.cards.urls")),
    # This follows the builder and files, because "heroes/<key>/" would also match "heroes/new/".
    path("", include("characters.sheets.urls")),
    path("", include("characters.portraits.urls")),
    path("", include("characters.site.urls")),
]
