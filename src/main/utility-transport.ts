import { utilityProcess } from 'electron'
import type { Spawn } from '../runtime/transport'
import entry from '../worker/utility-entry?modulePath'

export const spawnUtilityProcess: Spawn = ({ onMessage, onExit }) => {
  const child = utilityProcess.fork(entry, [], { serviceName: 'Counterweight solver' })
  child.on('message', onMessage)
  child.on('exit', (code) => onExit(`exit code ${code}`))
  return {
    send: (message) => child.postMessage(message),
    kill: () => {
      if (!child.kill()) child.once('spawn', () => child.kill())
    },
  }
}
