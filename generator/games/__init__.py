"""This package holds the games that come with ifprint."""
