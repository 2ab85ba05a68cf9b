"""The game tree as SVG, as Graphviz source and as a page."""
