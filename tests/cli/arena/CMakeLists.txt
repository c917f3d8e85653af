# Tests of cinque-cli's arena commands.
