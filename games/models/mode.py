"""The two ways to play a match."""

from django.db import models


class Mode(models.TextChoices):
    PAD = "pad", "Keep score"
    SCREEN = "screen", "Play on screen"
