import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { CONDA_ELECTRON, CONDA_ELECTRON_VERSION, installCondaElectron } from './conda-electron'
import { isRoot } from './shell'

const ELECTRON_PACKAGE = dirname(createRequire(import.meta.url).resolve('electron/package.json'))
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000

/** Chromium refuses to start as root with its sandbox on. Everyone else keeps it. */
export const SANDBOX_FLAGS = isRoot ? ['--no-sandbox'] : []

/** The path of an Electron program: one already here, else the normal download, else conda-forge's. */
export function ensureElectron(): string {
  const present = chosenElectron() ?? downloadedElectron() ?? (existsSync(CONDA_ELECTRON) && CONDA_ELECTRON)
  if (present) return present

  console.error('Downloading Electron...')
  const download = spawnSync(process.execPath, [join(ELECTRON_PACKAGE, 'install.js')], {
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  })
  const downloaded = downloadedElectron()
  if (downloaded) return downloaded

  const failure = download.error?.message ?? /^.*Error.*$/m.exec(download.stderr)?.[0] ?? 'no reason given'
  console.error(
    `The download failed (${failure}). Trying Electron ${CONDA_ELECTRON_VERSION} from conda-forge...`,
  )
  try {
    installCondaElectron()
    return CONDA_ELECTRON
  } catch (error) {
    const lines = [
      'Could not get Electron.',
      `  Its own download failed: ${failure}`,
      `  The fallback from conda-forge failed: ${(error as Error).message}`,
      'Check the network, set ELECTRON_MIRROR to a mirror that you can reach, or unpack Electron 41 or later',
      'and set ELECTRON_OVERRIDE_DIST_PATH to its folder. The command line works without Electron.',
    ]
    throw new Error(lines.join('\n'), { cause: error })
  }
}

function chosenElectron(): string | null {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (!folder) return null
  const programs = ['electron', 'electron.exe', 'Electron.app/Contents/MacOS/Electron']
  const program = programs.map((name) => join(folder, name)).find(existsSync)
  if (!program) throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is ${folder}, which holds no Electron.`)
  return program
}

function downloadedElectron(): string | null {
  const record = join(ELECTRON_PACKAGE, 'path.txt')
  if (!existsSync(record)) return null
  const program = join(ELECTRON_PACKAGE, 'dist', readFileSync(record, 'utf8'))
  return existsSync(program) ? program : null
}
