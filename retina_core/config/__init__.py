"""The typed, closed model of config.yaml."""
