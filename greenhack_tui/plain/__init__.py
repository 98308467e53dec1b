"""Line mode: the whole game as text and numbered choices, with no colour and no moving of the cursor."""
