"""From the user's targets to the sources and settings to compile."""
