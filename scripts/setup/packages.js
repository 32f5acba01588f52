// Installs the npm packages if they are missing or behind the lockfile.
// Plain JavaScript with no dependencies, because it runs first in a fresh clone.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import process from 'node:process'

const packagesIn = (lockfile) =>
  existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {}

const installed = packagesIn('node_modules/.package-lock.json')
const upToDate = Object.entries(packagesIn('package-lock.json')).every(
  ([path, wanted]) => path === '' || wanted.optional || installed[path]?.version === wanted.version,
)

if (!upToDate) {
  process.exitCode = spawnSync('npm ci --include=dev', { stdio: 'inherit', shell: true }).status ?? 1
}
