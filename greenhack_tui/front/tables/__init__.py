"""A shared table as the screens and line mode both show it. Solo play imports none of this."""
