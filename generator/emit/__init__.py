"""From a collapsed tree to the text of a script."""
