# One libFuzzer target for each reader of outside text.
