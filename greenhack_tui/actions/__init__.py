"""What a player may do. Menus, keys, the pipe and the bots all read these offers."""
