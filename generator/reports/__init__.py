"""Figures and pictures that read from the compiler and change nothing in it."""
