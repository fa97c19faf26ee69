from django.urls import path

from contests.live.consumer import ScreenConsumer

socket_routes = [path("live/<slug:kind>/<slug:key>/<slug:page>/", ScreenConsumer.as_asgi())]
