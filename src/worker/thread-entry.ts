import { setFlagsFromString } from 'node:v8'
import { parentPort } from 'node:worker_threads'
import { serve } from './serve'

// With a solver on every core, the optimising compiler competes with them. Less inlining costs the
// solvers nothing that we could measure, and takes about a third off a short sweep's CPU time.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=150')

const port = parentPort!
port.on(
  'message',
  serve((message) => port.postMessage(message)),
)
