from django import forms

from characters.site.forms import Form


class OnceForm(Form):
    """Reads only the token that makes a form good for one send."""

    once = forms.CharField(required=False, max_length=12)
