import { parentPort } from 'node:worker_threads'
import { serve } from './serve'

const port = parentPort!

// Every command that starts threads sweeps, so they load the engine while it still reads the project.
void import('./jobs/sweep').then(() => {
  port.postMessage('loaded')
  port.on(
    'message',
    serve((message) => port.postMessage(message)),
  )
})
