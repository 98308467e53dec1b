"""What the screens and line mode share: the lobby, its menus, and pages of text."""
