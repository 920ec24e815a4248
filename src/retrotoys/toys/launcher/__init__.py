"""The menu and the kiosk."""
