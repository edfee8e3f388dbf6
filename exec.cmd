@rem Stands in for the Unix shell's `exec` in npm scripts, which use it so that signals reach the server.
@%*
