"""Words for what the rules report, filed by the folder of `bot.rules` that reports it."""
