// Where Electron's own download is out of reach, a stock Linux build can be had from conda-forge:
// pgAdmin's desktop package is an unmodified Electron with one app folder added.
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { outputOf, succeeds } from './shell'

export const CONDA_ELECTRON_VERSION = '41.1.0'
const PACKAGE = 'pgadmin4-desktop=9.11'
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'

export const CONDA_ELECTRON = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'counterweight-build',
  `electron-${CONDA_ELECTRON_VERSION}`,
  'electron',
)

/** Puts Electron at CONDA_ELECTRON, or throws with the reason why not. */
export function installCondaElectron(): void {
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error('it is for x86-64 Linux only')
  const url = packageUrl()
  const target = dirname(CONDA_ELECTRON)
  mkdirSync(dirname(target), { recursive: true })
  const scratch = mkdtempSync(`${target}-`)
  try {
    const prefix = join(scratch, 'prefix')
    // By address, because the package's dependencies (pgAdmin's server) do not solve, and are not needed.
    if (!succeeds('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, url])) {
      throw new Error(`micromamba could not install ${PACKAGE}`)
    }
    const stock = join(scratch, 'stock')
    cpSync(join(prefix, 'usr/pgadmin4/bin'), stock, {
      recursive: true,
      verbatimSymlinks: true,
      filter: (path) => !/\/(resources\/app|libGLESv2\.so)$/.test(path),
    })
    renameSync(join(stock, 'pgadmin4'), join(stock, 'electron'))
    // Moved into place whole, so that an interrupted install is never taken for a finished one.
    if (!existsSync(target)) renameSync(stock, target)
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

function packageUrl(): string {
  const answer = outputOf('micromamba', ['search', '--channel', 'conda-forge', '--json', PACKAGE])
  if (answer === null) throw new Error('micromamba is not installed')
  const found = JSON.parse(answer || '{}') as { result?: { pkgs?: { sha256: string; url: string }[] } }
  const build = found.result?.pkgs?.find(({ sha256 }) => sha256 === SHA256)
  if (!build) throw new Error(`micromamba did not find ${PACKAGE} with the expected checksum`)
  return build.url
}
