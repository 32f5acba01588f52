import { execFileSync } from 'node:child_process'
import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readJson, ROOT, scratchFolder } from '../../tests/support/files'

/** The last release that worked out win rates alone. */
const RELEASE = 'c4f3be8'

/** Builds that release's command line from the repository's history, with today's packages, and gives its path. */
export function buildRelease(): string {
  const folder = scratchFolder()
  const archive = execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: 1 << 30 })
  execFileSync('tar', ['-x'], { cwd: folder, input: archive })
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction')

  // A package that has since been dropped is left out of the build. If `run` needs it, that fails by name.
  const packagesOf = (root: string): string[] => Object.keys(readJson(root, 'package.json').devDependencies)
  const external = packagesOf(folder).filter((name) => !packagesOf(ROOT).includes(name))
  const config = `import { mergeConfig } from 'vite'
    import own from './vite.cli.config.ts'
    export default mergeConfig(own, ${JSON.stringify({ build: { rolldownOptions: { external } } })})`
  writeFileSync(join(folder, 'bench.config.ts'), config)
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js')
  execFileSync(process.execPath, [vite, 'build', '--config', 'bench.config.ts'], { cwd: folder })
  return join(folder, 'dist/cli/counterweight.js')
}
