import { reportFailure } from './exit'
import { buildProgram } from './program'

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return
    if (stream === process.stdout) reportFailure(error)
  })
}

// Exiting any sooner would cut off output still queued for a pipe. Exiting now spares Node freeing its memory.
process.once('beforeExit', () => process.exit())

const args = process.argv.slice(2)
buildProgram(args[0])
  .then((program) => program.parseAsync(args, { from: 'user' }))
  .catch(reportFailure)
