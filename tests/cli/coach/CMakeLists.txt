# Tests of cinque-cli's coach commands.
