import { homedir } from 'node:os'
import { join } from 'node:path'

/** Where the app and the command line share their results. */
export function cacheFolder(): string {
  const { COUNTERWEIGHT_CACHE_DIR, LOCALAPPDATA, XDG_CACHE_HOME } = process.env
  if (COUNTERWEIGHT_CACHE_DIR) return COUNTERWEIGHT_CACHE_DIR
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'Counterweight')
  if (process.platform === 'win32')
    return join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'Counterweight', 'Cache')
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'counterweight')
}
