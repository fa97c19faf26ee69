from django.db import migrations, models

INTERLUDES = [("last-time", "Last Time"), ("celebration", "Celebration")]


class Migration(migrations.Migration):
    dependencies = [("contests", "0005_presents")]

    operations = [
        migrations.AddField("table", "picture", models.JSONField(null=True)),
        migrations.AddField(
            "table",
            "interlude",
            models.CharField(blank=True, choices=INTERLUDES, default="", max_length=12),
        ),
        migrations.AddField("table", "scene", models.JSONField(null=True)),
        migrations.AddField("table", "vote", models.JSONField(null=True)),
        migrations.AddField("table", "own_foes", models.JSONField(default=list)),
        migrations.AddField("seat", "absent", models.BooleanField(default=False)),
        migrations.AddField(
            "seat", "ballot", models.CharField(blank=True, default="", max_length=60)
        ),
        migrations.AddField("seat", "past_roll", models.BigIntegerField(null=True)),
    ]
