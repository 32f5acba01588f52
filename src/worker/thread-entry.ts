import { setFlagsFromString } from 'node:v8'
import { parentPort } from 'node:worker_threads'
import { serve } from './serve'

// With a solver on every core, the optimising compiler competes with them. Inlining less and, on Node 20,
// starting later costs the solvers nothing that we could measure, and takes a third off a short sweep's CPU time.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=150')
if (process.versions.v8.startsWith('11.3.')) setFlagsFromString('--interrupt-budget=600000')

const port = parentPort!
port.on(
  'message',
  serve((message) => port.postMessage(message)),
)
