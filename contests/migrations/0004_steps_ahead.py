from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("contests", "0003_door")]

    operations = [
        migrations.AlterField(
            "event",
            "undo",
            models.PositiveSmallIntegerField(
                choices=[(0, "Never"), (1, "Along"), (2, "Step"), (3, "Undone"), (4, "Ahead")],
                default=0,
            ),
        ),
    ]
