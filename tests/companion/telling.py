def told(scene, action, **faces):
    """Takes the action, and returns what the player reads of it."""
    before = scene.game.seq
    scene.do(action, **faces)
    text = " ".join(str(message) for message in scene.game.tell(list(scene.log.records(before))))
    assert "{" not in text
    return text
