# Tests of cinque-cli's players commands.
