"""The SSH server. Each connection plays in a process of its own, on its own pseudo-terminal."""
