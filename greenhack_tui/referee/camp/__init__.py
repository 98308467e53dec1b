"""The referee's part in a delve's camp and shop."""
