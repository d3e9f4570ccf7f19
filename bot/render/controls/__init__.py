"""The words on buttons, menus and the private panels."""
