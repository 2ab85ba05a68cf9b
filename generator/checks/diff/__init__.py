"""The `diff` command, which compares how two scripts play."""
