"""Players that are programs. They see the views and offers that a player sees, and nothing else."""
