import { constants, setPriority } from 'node:os'
import type { ToWorker } from './protocol'
import { serve } from './serve'

// There is a solver on every core. On equal terms with them, the window takes twice as long to draw.
try {
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL)
} catch {
  // The app was started at a lower priority still, and may not raise it.
}

const receive = serve((message) => process.parentPort.postMessage(message))
process.parentPort.on('message', ({ data }) => receive(data as ToWorker))

// Electron only warns of these. Dying has the pool replace this process and redo its work.
process.on('unhandledRejection', (error) => {
  console.error(error)
  process.exit(1)
})
