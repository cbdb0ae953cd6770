"""What can be set, and how a typed value is read. Every pytest run loads this, so it is light."""
