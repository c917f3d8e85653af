# Tests of cinque-cli's records commands.
