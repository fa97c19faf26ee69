from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("contests", "0004_steps_ahead")]

    operations = [
        migrations.AddField("seat", "first_wrapped", models.PositiveIntegerField(null=True)),
    ]
