"""What every table shares. A game subclasses `table.Table` and arranges sprites."""
