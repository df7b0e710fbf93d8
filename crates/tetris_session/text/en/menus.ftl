# The window's menus and screens.
