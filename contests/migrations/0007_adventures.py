import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import characters.codes


class Migration(migrations.Migration):
    dependencies = [
        ("contests", "0006_stage"),
    ]

    operations = [
        migrations.CreateModel(
            name="OwnAdventure",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(default=characters.codes.new_key, max_length=12, unique=True),
                ),
                ("device", models.CharField(blank=True, db_index=True, max_length=64)),
                (
                    "game",
                    models.CharField(
                        choices=[("distant", "A Distant Inheritance"), ("gold", "Gold & Glory")],
                        max_length=10,
                    ),
                ),
                ("data", models.JSONField()),
                ("deleted_scenes", models.JSONField(default=list)),
                ("opened_on", models.DateField(default=django.utils.timezone.localdate)),
                ("deleted_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.AddField(
            model_name="prepared",
            name="found",
            field=models.JSONField(default=list),
        ),
        migrations.CreateModel(
            name="Playthrough",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("cover", models.JSONField()),
                ("finished", models.BooleanField(default=False)),
                (
                    "source",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="playthroughs",
                        to="contests.ownadventure",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="playthroughs",
                        to="contests.table",
                    ),
                ),
            ],
        ),
    ]
