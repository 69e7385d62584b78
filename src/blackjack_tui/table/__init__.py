"""The one game loop. Front ends sit down through a `House`, and then only hold a `Viewer`."""
