"""The command line. Qt is imported only to open a window."""
