#!/usr/bin/env node
import { main } from './main'
import { openTerminal } from './terminal'

// A reader that has seen enough, such as `head`, closes the pipe. That is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0)
  console.error(`hangman: The output could not be written (${error.code}).`)
  process.exit(1)
})

// Setting the status, rather than exiting, lets long output drain into a slow pipe.
const errors = openTerminal(process.stdin, process.stderr)
process.exitCode = await main(process.argv.slice(2), openTerminal(), errors)
