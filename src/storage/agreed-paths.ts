/**
 * The files outside a project that this user has let it read and write. They are kept in the user's own
 * settings, where no project can add to them, as one small file each, so that two programs never race.
 */
import { homedir } from 'node:os'
import { join } from 'node:path'
import { digest } from './digest'
import { kindOf, writeAtomically } from './files'

function settingsFolder(): string {
  const { COUNTERWEIGHT_USER_DATA, APPDATA, XDG_CONFIG_HOME } = process.env
  if (COUNTERWEIGHT_USER_DATA) return COUNTERWEIGHT_USER_DATA
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Counterweight')
  if (process.platform === 'win32')
    return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Counterweight')
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'Counterweight')
}

function recordOf(project: string, file: string): { path: string; text: string } {
  const text = `${JSON.stringify({ project, file })}\n`
  return { text, path: join(settingsFolder(), 'agreed-paths', `${digest(text)}.json`) }
}

export async function hasAgreed(project: string, file: string): Promise<boolean> {
  return (await kindOf(recordOf(project, file).path)) === 'file'
}

export async function rememberAgreement(project: string, file: string): Promise<void> {
  const { path, text } = recordOf(project, file)
  if (!(await hasAgreed(project, file))) await writeAtomically(path, text)
}
