"""Where an episode's tools are served. An agent may show these to its model."""

HOST = "127.0.0.1"
SERVER_NAME = "office"
