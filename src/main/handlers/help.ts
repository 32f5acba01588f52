import { openHelp } from '../../ipc/commands/help'
import { handle } from '../handler'
import { showHelp } from '../help-window'

export default [handle(openHelp, (topic, { workbench }) => showHelp(workbench.window, topic))]
