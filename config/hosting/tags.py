"""Lets any page show the gate, as the invite does."""

from typing import Any

from django import template
from django.conf import settings
from django.http import HttpRequest

from characters.site import hosts
from config.hosting import words
from config.hosting.gate import Who, gate
from config.hosting.tunnel import Phase

register = template.Library()


@register.simple_tag
def gate_for(request: HttpRequest) -> dict[str, Any]:
    # The stamp is read first, so that a page is never older than the stamp that it claims.
    stamp, status, is_host = gate.stamp, gate.status, hosts.is_host(request)
    may_vary = gate.can_change or status
    shown = {
        "stamp": stamp,
        "is_watched": may_vary and (is_host or gate.who != Who.COMPUTER),
        "who": gate.who,
        "is_host": is_host,
        "can_change": gate.can_change,
        "public_url": settings.PUBLIC_URL,
        "share_url": settings.SHARE_URL,
    }
    if not status:
        return shown
    return shown | {
        "tunnel": status,
        "is_in_trouble": status.has_ended or status.phase == Phase.INTERRUPTED,
        "headline": words.headline(status),
        "advice": words.advice(status),
        "install_with": words.install_with(),
    }
