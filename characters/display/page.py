from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils.functional import Promise

from characters.models import Hero
from characters.setting import Setting


@dataclass(frozen=True)
class Page:
    """One page of a hero's sheet."""

    title: str | Promise
    icon: str
    template: str
    context: Callable[[Hero, Setting], dict[str, Any]]
