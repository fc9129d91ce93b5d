"""The one-shot sounds and the ambience under assets/sounds."""
