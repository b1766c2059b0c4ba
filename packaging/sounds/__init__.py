"""How the sounds in assets/sounds are made."""
