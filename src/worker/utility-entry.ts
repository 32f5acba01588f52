import type { ToWorker } from './protocol'
import { serve } from './serve'

const receive = serve((message) => process.parentPort.postMessage(message))
process.parentPort.on('message', ({ data }) => receive(data as ToWorker))

// Electron only warns of these. Dying has the pool replace this process and redo its work.
process.on('unhandledRejection', (error) => {
  console.error(error)
  process.exit(1)
})
