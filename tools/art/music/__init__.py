"""The music of the menu and of the race: scores, modelled instruments and the mix."""
