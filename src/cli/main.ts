import { startThreadEarly } from '../runtime/thread-transport'
import { WORKER_ENTRY } from './worker-entry'

// A worker takes as long to load the engine as this thread does, so the two do it side by side.
if (process.argv[2] === 'run') startThreadEarly(WORKER_ENTRY)

void import('./command-line')
