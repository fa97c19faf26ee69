from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("contests", "0001_initial")]

    operations = [
        migrations.CreateModel(
            "Quote",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("words", models.CharField(max_length=120)),
                (
                    "author",
                    models.ForeignKey("contests.seat", models.CASCADE, related_name="quotes"),
                ),
            ],
        ),
        *(
            migrations.AddField(
                model,
                "quote",
                models.ForeignKey("contests.quote", models.SET_NULL, null=True, related_name="+"),
            )
            for model in ("contest", "prepared", "roll")
        ),
    ]
