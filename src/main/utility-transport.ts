import { utilityProcess } from 'electron'
import type { Spawn } from '../runtime/transport'
import entry from '../worker/utility-entry?modulePath'

export const spawnUtilityProcess: Spawn = ({ onMessage, onExit }) => {
  const child = utilityProcess.fork(entry, [], { serviceName: 'Counterweight solver' })
  let reason: string | undefined
  child.on('message', onMessage)
  // Running out of memory raises this before the exit. Without a listener it would be an uncaught error of this process.
  child.on('error', (_, location) => (reason = `a fatal error in ${location}`))
  child.on('exit', (code) => onExit(reason ?? `exit code ${code}`))
  return {
    send: (message) => child.postMessage(message),
    kill: () => {
      if (!child.kill()) child.once('spawn', () => child.kill())
    },
  }
}
