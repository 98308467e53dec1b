"""The map screen: exploring, meetings, fights and the questions that come in them."""
