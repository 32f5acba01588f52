import { isRoot, outputOf, succeeds } from './shell'

/** Electron's libraries and a fallback font. */
export const APP_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'fonts-dejavu-core']

/** The tests also draw Chinese and Japanese names. */
export const TEST_PACKAGES = [...APP_PACKAGES, 'fonts-noto-cjk']

export const DISPLAY_PACKAGES = ['xvfb', 'xauth']

/** On Debian and its relatives, installs what is missing when run as root, and otherwise says how to. */
export function ensureSystemPackages(names: string[]): void {
  const installed = installedPackages()
  if (!installed) return
  const missing = names.filter((name) => !installed.has(name)).map(installableName)
  if (missing.length === 0) return
  if (isRoot && install(missing)) return
  console.warn(
    `Some system packages are missing. Install them with:\n  sudo apt-get install ${missing.join(' ')}`,
  )
}

/** Debian 13 and Ubuntu 24.04 added "t64" to the names of some libraries. */
const T64 = 't64'

function installedPackages(): Set<string> | null {
  const listing = outputOf('dpkg-query', ['--show', '--showformat=${db:Status-Status} ${Package}\n'])
  if (!listing) return null
  const names = [...listing.matchAll(/^installed (\S+)$/gm)].map(([, name]) => name)
  return new Set(names.map((name) => (name.endsWith(T64) ? name.slice(0, -T64.length) : name)))
}

function installableName(name: string): string {
  return outputOf('apt-cache', ['show', name + T64]) ? name + T64 : name
}

function install(names: string[]): boolean {
  // One unreachable source fails the update, though the others may well have these packages.
  succeeds('apt-get', ['update', '-qq'])
  return succeeds(
    'apt-get',
    ['install', '-y', '-qq', '--no-install-recommends', ...names.map(installableName)],
    {
      DEBIAN_FRONTEND: 'noninteractive',
    },
  )
}
