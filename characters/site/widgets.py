"""Widgets that draw choices as picture cards or pills. A choice's label may be a `Card`."""

from django import forms


class CardButtons(forms.RadioSelect):
    """Picture cards. One tap chooses and sends."""

    template_name = "forms/widgets/card_buttons.html"
    speaks_for_itself = True


class Cards(forms.RadioSelect):
    template_name = "forms/widgets/cards.html"


class ManyCards(forms.CheckboxSelectMultiple):
    template_name = "forms/widgets/cards.html"


class ChipButtons(forms.RadioSelect):
    """Pills. One tap chooses and sends."""

    template_name = "forms/widgets/chip_buttons.html"
    speaks_for_itself = True


class Chips(forms.RadioSelect):
    template_name = "forms/widgets/chips.html"


class Swatches(forms.RadioSelect):
    """Colours or pictures, with no words in view."""

    template_name = "forms/widgets/swatches.html"


class ManyChips(forms.CheckboxSelectMultiple):
    template_name = "forms/widgets/chips.html"
